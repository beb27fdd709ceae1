// Carries out moves that the engine gave. Whether a move is legal is for the engine to say.

/** @import { Level, TileStep, TubeStep } from "./messages.js" */

/**
 * @template {Level} L
 * @param {L} level
 * @param {TubeStep | TileStep} step A move of the same puzzle.
 * @returns {L} A new level.
 */
export function afterMove(level, step) {
  if ("tiles" in level && "tile" in step) {
    const tiles = level.tiles.map((tile) => (tile === 0 ? step.tile : tile === step.tile ? 0 : tile));
    return { ...level, tiles };
  }
  if ("tubes" in level && "from" in step) {
    const tubes = level.tubes.map((tube) => [...tube]);
    const outlet = level.pour_from === "bottom" ? 0 : -step.amount;
    tubes[step.to - 1].push(...tubes[step.from - 1].splice(outlet, step.amount));
    return { ...level, tubes };
  }
  throw new TypeError("The move belongs to the other puzzle.");
}
