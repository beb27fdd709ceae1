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
export function boardNow(watcher, position = watcher.board) {
  const [{ board }, boxes] = [watcher, watcher.boxes()];
  if ("tiles" in board) return { ...board, boxes, ...("tiles" in position && { tiles: position.tiles }) };
  const slots = board.slots.map((tube, t) => tube.map((slot) => moved(slot, board.boxes[t], boxes[t])));
  return { ...board, boxes, slots, ...("tubes" in position && { tubes: position.tubes }) };
}

/** @type {(part: Rect, from: Rect, to: Rect) => Rect} Where a part of one box is, once that has become another. */
function moved([x, y, width, height], from, to) {
  const zoom = to[2] / from[2];
  return [to[0] + (x - from[0]) * zoom, to[1] + (y - from[1]) * zoom, width * zoom, height * zoom];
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
