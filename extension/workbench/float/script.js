// A solution as plain data, for the video and the sheet.

import { t } from "../../shared/text/index.js";

/** @import { Scene } from "../puzzles/stage.js" */
/** @import { Level, RouteStep } from "../../shared/messages.js" */
/** @import { Card } from "./card.js" */

/**
 * @typedef {object} Script
 * @property {Omit<Scene, "level">} stage The layout and the paints.
 * @property {() => Promise<Level[]>} positions Before each step, and after the last.
 * @property {RouteStep[]} steps
 * @property {string} title Its length, and what is known of that.
 * @property {string} ending What to do after the last step.
 */

/** @type {(script: Script, positions: Level[], made: number, last: number) => Card} `last` ends the part. */
export function cardAt({ stage, steps, ending }, positions, made, last) {
  const moves = steps.slice(made, Math.min(made + 1, last));
  const caption =
    moves.length > 0 ? t.stepOf(made + 1, steps.length) : made < steps.length ? t.endOfPart : ending;
  return { scene: { ...stage, level: positions[made], moves }, caption };
}
