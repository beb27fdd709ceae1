// Where tubes stand when no picture shows them: in the game's rows if those are known, else in the
// rows that most games use.

import { centerOf, union } from "../../board/geometry.js";

/** @import { Rect } from "../../../shared/messages.js" */
/** @import { Tubes } from "../index.js" */

export const TUBE_WIDTH = 40;
export const TUBE_PITCH = 58;
/** Of a unit's height, left empty under a tube's lip. */
export const HEADROOM = 0.4;

const UNIT_HEIGHT = 34;
const TALLEST_WATER = 260;
const ROW_GAP = 54;

/**
 * @param {Tubes} level The engine states every capacity; a link or a half-made board may not.
 * @returns {number[]} How many units to draw room for in each tube.
 */
export function capacitiesOf({ tubes, capacity, capacities }) {
  const usual = capacity ?? Math.max(1, ...tubes.map((tube) => tube.length));
  return tubes.map((tube, index) => Math.max(capacities?.[index] ?? usual, tube.length));
}

/**
 * @param {number[]} rows
 * @param {number} count
 * @returns {number[]} Rows that hold just that many tubes. Further ones are as long as the longest.
 */
export function fittedRows(rows, count) {
  const fitted = [];
  for (let left = count; left > 0; left -= fitted[fitted.length - 1])
    fitted.push(Math.min(left, rows[fitted.length] ?? Math.max(1, ...rows)));
  return fitted;
}

/** @type {(boxes: Rect[]) => boolean} As branches do. A short tube is wider than it is tall, so all have to be. */
export const liesOnItsSide = (boxes) => boxes.every(([, , width, height]) => width > 1.5 * height);

/** @type {(boxes: Rect[], tube: number) => number} 1 for the right, -1 for the left, and 0 where it stands upright. */
export const openSideOf = (boxes, tube) =>
  liesOnItsSide(boxes) ? Math.sign(centerOf(union(boxes))[0] - centerOf(boxes[tube])[0]) || 1 : 0;

/** @type {(level: Tubes, rows?: number[]) => Rect[]} */
export function tubeBoxes(level, rows) {
  const capacities = capacitiesOf(level);
  const [count, tallest] = [capacities.length, Math.max(...capacities)];
  const unit = level.rules === "ball" ? UNIT_HEIGHT : Math.min(UNIT_HEIGHT, TALLEST_WATER / tallest);
  const rowHeight = unit * (tallest + HEADROOM);
  const squareRows = Math.sqrt((count * TUBE_PITCH) / (rowHeight + ROW_GAP));
  const usualRow = Math.ceil(count / (count <= 5 ? 1 : Math.max(2, Math.round(squareRows))));
  const feet = fittedRows(rows ?? [usualRow], count).flatMap((length, row) =>
    Array.from({ length }, (_, place) => [
      (place - length / 2) * TUBE_PITCH,
      row * (rowHeight + ROW_GAP) + rowHeight,
    ]),
  );
  return feet.map(([x, floor], tube) => {
    const height = unit * (capacities[tube] + HEADROOM);
    return [x, floor - height, TUBE_WIDTH, height];
  });
}

/**
 * @param {Tubes} level
 * @param {Rect[]} boxes
 * @param {Rect[][]} [seen] Where the picture has the units, when that is what shows.
 * @returns {Rect[][]} Each tube's, bottom to top.
 */
export const tubeSlots = (level, boxes, seen) =>
  capacitiesOf(level).map((capacity, tube) => {
    if (seen?.[tube]?.length === capacity) return seen[tube];
    const [x, y, width, height] = boxes[tube];
    const way = openSideOf(boxes, tube);
    if (way) {
      const unit = width / (capacity + HEADROOM);
      const left = (/** @type {number} */ slot) =>
        way > 0 ? x + unit * slot : x + width - unit * (slot + 1);
      return Array.from({ length: capacity }, (_, slot) => [left(slot), y, unit, height]);
    }
    const unit = height / (capacity + HEADROOM);
    return Array.from({ length: capacity }, (_, slot) => [x, y + height - unit * (slot + 1), width, unit]);
  });
