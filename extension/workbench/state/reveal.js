// A new screenshot of a level with hidden units carries on from the last one.

import { capacitiesOf, colorsOf, HIDDEN } from "./levels.js";

/** @import { ColorName, Level } from "../../shared/messages.js" */
/** @import { Puzzle } from "../store/records.js" */

/**
 * @param {Puzzle | undefined} previous
 * @param {Level} level
 * @returns {Partial<Puzzle>}
 */
export function continuation(previous, level) {
  return {};
}
