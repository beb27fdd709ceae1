// What every way of watching a board gives the session.

/** @import { Board, Level, Rect } from "../../shared/messages.js" */
/** @import { Anchor } from "./anchor.js" */

/**
 * @typedef {object} Look
 * @property {Level} [level] Absent while the board cannot be read.
 * @property {boolean} isHolding Unreadable only because one tube or ball is picked up.
 * @property {boolean} isStill Nothing has moved since the look before.
 * @property {(string | number[])[]} [appearance] For each tube, something that changes when it is selected.
 *
 * @typedef {object} Watcher
 * @property {Board} board The first reading, with boxes as they lay in the viewport then.
 * @property {Anchor} anchor Carries those boxes through scrolling.
 * @property {boolean} usesCaptures
 * @property {() => Rect[]} boxes Where the tubes or cells rest now.
 * @property {(ours: Rect[]) => Promise<Look>} look `ours` is what the overlay covers.
 */

/**
 * @template {Board} B
 * @param {B} board
 * @param {(boxes: Rect[]) => Rect[]} move
 * @returns {B}
 */
export function withBoxes(board, move) {
  return { ...board, boxes: move(board.boxes), ...("slots" in board && { slots: board.slots.map(move) }) };
}

/** @type {(watcher: Watcher, position?: Level) => Board} The board where it now lies, with its present position. */
export function boardNow({ board, anchor }, position = board) {
  const pieces = "tubes" in position ? { tubes: position.tubes } : { tiles: position.tiles };
  return withBoxes({ ...board, ...pieces }, (boxes) => anchor.carry(boxes));
}

/** The change in a sample's brightness, out of 255, that is more than noise. */
const VISIBLE_CHANGE = 20;

/** @type {(a: Look, b: Look, tube: number) => boolean} */
export function looksDifferent(a, b, tube) {
  const [before, after] = [a.appearance?.[tube], b.appearance?.[tube]];
  if (!Array.isArray(before) || !Array.isArray(after)) return before !== after;
  return before.some((sample, index) => Math.abs(sample - after[index]) > VISIBLE_CHANGE);
}

/** @type {(a: Look, b: Look) => boolean} */
export const looksAlike = (a, b) =>
  (a.appearance ?? b.appearance ?? []).every((_, tube) => !looksDifferent(a, b, tube));
