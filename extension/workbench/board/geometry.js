// Where tubes and cells go on the stage: as in the player's game if a picture showed it, else in
// the rows that most games use.

import { capacitiesOf } from "../state/levels.js";

/** @import { Level, Rect, TileLevel, TubeLevel } from "../../shared/messages.js" */
/** @import { Layout, Puzzle } from "../store/records.js" */
/** @typedef {[number, number]} Point */

export const TUBE_WIDTH = 40;
export const CELL = 60;

const UNIT_HEIGHT = 34;
const TALLEST_WATER = 260;
const TUBE_PITCH = 58;
const ROW_GAP = 54;
const CELL_PITCH = 64;
/** Of a unit's height, left empty under a tube's lip. */
export const HEADROOM = 0.4;

/**
 * @param {Pick<Puzzle, "level" | "layout" | "columns">} puzzle
 * @returns {Rect[]} One for each tube or cell.
 */
export function boxesOf({ level, layout, columns }) {
  return layout?.boxes ?? ("tiles" in level ? cellBoxes(level) : tubeBoxes(level, columns));
}

/**
 * @param {Pick<Puzzle, "level" | "layout" | "columns">} puzzle
 * @returns {number} How many parts stand in the first row.
 */
export function columnsOf(puzzle) {
  const boxes = boxesOf(puzzle);
  const second = boxes.findIndex((box, index) => index > 0 && box[0] < boxes[index - 1][0]);
  return second < 0 ? boxes.length : second;
}

/**
 * @param {TubeLevel} level
 * @param {number} [columns]
 * @returns {Rect[]}
 */
function tubeBoxes(level, columns) {
  const capacities = capacitiesOf(level);
  const [count, tallest] = [capacities.length, Math.max(...capacities)];
  const unit = level.rules === "ball" ? UNIT_HEIGHT : Math.min(UNIT_HEIGHT, TALLEST_WATER / tallest);
  const rowHeight = unit * (tallest + HEADROOM);
  const squareRows = Math.sqrt((count * TUBE_PITCH) / (rowHeight + ROW_GAP));
  const perRow = columns ?? Math.ceil(count / (count <= 5 ? 1 : Math.max(2, Math.round(squareRows))));
  return capacities.map((capacity, index) => {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const height = unit * (capacity + HEADROOM);
    const x = ((index % perRow) - inRow / 2) * TUBE_PITCH;
    return [x, row * (rowHeight + ROW_GAP) + rowHeight - height, TUBE_WIDTH, height];
  });
}

/** @type {(level: TileLevel) => Rect[]} */
const cellBoxes = ({ tiles, width }) =>
  tiles.map((_, cell) => [(cell % width) * CELL_PITCH, Math.floor(cell / width) * CELL_PITCH, CELL, CELL]);

/**
 * @param {Rect} box
 * @param {number} capacity
 * @returns {Rect[]} Where we draw each unit, bottom to top.
 */
export function slotsIn([x, y, width, height], capacity) {
  const unit = height / (capacity + HEADROOM);
  return Array.from({ length: capacity }, (_, slot) => [x, y + height - unit * (slot + 1), width, unit]);
}

/**
 * @param {Level} level
 * @param {Rect[]} boxes
 * @param {Layout["slots"]} [seen] Where the picture has the units, when that is what shows.
 * @returns {Rect[][]} A cell is its own one slot.
 */
export function slotsOf(level, boxes, seen) {
  if ("tiles" in level) return boxes.map((box) => [box]);
  return capacitiesOf(level).map((capacity, tube) =>
    seen?.[tube]?.length === capacity ? seen[tube] : slotsIn(boxes[tube], capacity),
  );
}

/** @type {(level: Level, boxes: Rect[]) => Rect} The board, with room for arrows above and numbers below. */
export const viewOf = (level, boxes) =>
  "tubes" in level ? grown(union(boxes), 16, 46, 32) : grown(union(boxes), 12);

/** @type {(rects: Rect[]) => Rect} */
export function union(rects) {
  const [left, top] = [0, 1].map((axis) => Math.min(...rects.map((rect) => rect[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...rects.map((rect) => rect[axis] + rect[axis + 2])));
  return [left, top, right - left, bottom - top];
}

/** @type {(rect: Rect, side: number, top?: number, bottom?: number) => Rect} */
export const grown = ([x, y, width, height], side, top = side, bottom = top) => [
  x - side,
  y - top,
  width + 2 * side,
  height + top + bottom,
];

/** @type {(rect: Rect) => Point} */
export const centerOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

/** @type {(rect: Rect) => {x: number, y: number, width: number, height: number}} */
export const rectProps = ([x, y, width, height]) => ({ x, y, width, height });

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;

/** @type {(time: number, start: number, end: number) => number} From 0 to 1, easing in and out. */
export function phase(time, start, end) {
  const share = Math.max(0, Math.min(1, (time - start) / (end - start)));
  return share * share * (3 - 2 * share);
}
