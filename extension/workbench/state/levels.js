// Small facts about a level as JSON has it.

import { afterMove } from "../../shared/moves.js";

/** @import { ColorName, Level, TubeLevel } from "../../shared/messages.js" */
/** @import { Spot, Step } from "../store/records.js" */

export const HIDDEN = "?";

/**
 * @param {TubeLevel} level
 * @returns {number[]} One for each tube, and never less than it holds.
 */
export function capacitiesOf({ tubes, capacity, capacities }) {
  const usual = capacity ?? Math.max(1, ...tubes.map((tube) => tube.length));
  return tubes.map((tube, index) => Math.max(capacities?.[index] ?? usual, tube.length));
}

/**
 * @param {Level} level
 * @returns {ColorName[]} The known colours, each once.
 */
export function colorsOf(level) {
  return "tubes" in level ? [...new Set(level.tubes.flat())].filter((color) => color !== HIDDEN) : [];
}

/**
 * @template {Level} L
 * @param {L} level
 * @param {Step[]} steps
 * @returns {L}
 */
export function afterMoves(level, steps) {
  return steps.reduce(afterMove, level);
}

/**
 * @param {Level} level
 * @returns {Spot | undefined} A hidden unit on top of its tube, which the game is now showing.
 */
export function uncoveredSpot(level) {
  if (!("tubes" in level)) return undefined;
  const tube = level.tubes.findIndex((units) => units.at(-1) === HIDDEN);
  return tube < 0 ? undefined : [tube, level.tubes[tube].length - 1];
}

/**
 * @param {TubeLevel} level
 * @param {Spot} spot The topmost of the units to fill in.
 * @param {ColorName} color
 * @param {number} depth
 * @returns {TubeLevel}
 */
export function withRevealed(level, [tube, unit], color, depth) {
  const units = [...level.tubes[tube]].fill(color, unit + 1 - depth, unit + 1);
  return { ...level, tubes: level.tubes.with(tube, units) };
}

/** @returns {TubeLevel} */
export const blankTubes = () => ({ capacity: 4, tubes: Array.from({ length: 7 }, () => []) });

export const blankTiles = (width = 4, height = 4) => ({
  width,
  height,
  tiles: Array.from({ length: width * height }, () => 0),
});
