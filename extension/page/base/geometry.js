// Boxes are `[x, y, width, height]`, in CSS pixels of the top document's viewport.

/** @import { Rect } from "../../shared/messages.js" */
/** @typedef {[number, number]} Point */

/** @type {(box: Rect) => Point} */
export const centre = ([x, y, width, height]) => [x + width / 2, y + height / 2];

/** @type {(box: Rect) => number} */
export const area = (box) => box[2] * box[3];

/** @type {(box: Rect) => number} */
export const bottom = (box) => box[1] + box[3];

/** @type {(box: Rect, point: Point) => boolean} */
export const holds = ([x, y, width, height], [px, py]) =>
  px >= x && px <= x + width && py >= y && py <= y + height;

/** @type {(box: Rect, dx: number, dy?: number) => Rect} */
export const grown = ([x, y, width, height], dx, dy = dx) => [
  x - dx,
  y - dy,
  width + 2 * dx,
  height + 2 * dy,
];

/** @type {(box: Rect, dx: number, dy: number) => Rect} */
export const shifted = ([x, y, width, height], dx, dy) => [x + dx, y + dy, width, height];

/** @type {(box: Rect, factor: number) => Rect} */
export const scaled = ([x, y, width, height], factor) => [
  x * factor,
  y * factor,
  width * factor,
  height * factor,
];

/** @type {(a: Rect, b: Rect, tolerance?: number) => boolean} */
export const coincide = (a, b, tolerance = 1) => a.every((value, i) => Math.abs(value - b[i]) <= tolerance);

/** @type {(a: Rect, b: Rect) => boolean} Two readings of one tube or cell. */
export const isSamePlace = (a, b) => holds(a, centre(b)) && holds(b, centre(a));

/**
 * Each reading boxes the tubes a little differently, and one may be lifted. Marks should not jump for that.
 * @type {(fresh: Rect[], before: Rect[]) => Rect[]}
 */
export function steadied(fresh, before) {
  const isSame = fresh.length === before.length && fresh.every((box, at) => isSamePlace(box, before[at]));
  const staying = fresh.filter((box, at) => isSame && coincide(box, before[at], box[2] / 8));
  return 2 * staying.length > fresh.length ? before : fresh;
}

/** @type {(a: Rect[], b: Rect[]) => boolean} Two readings of the same boxes, in any order. */
export const lieAlike = (a, b) =>
  a.length === b.length && a.every((box) => b.some((other) => isSamePlace(box, other)));

/** @type {(box: Rect, from: Rect, to: Rect) => Rect} Where a box goes when one that holds it moves and stretches. */
export function mapped([x, y, width, height], from, to) {
  const [across, down] = [to[2] / from[2], to[3] / from[3]];
  return [to[0] + (x - from[0]) * across, to[1] + (y - from[1]) * down, width * across, height * down];
}

/** @type {(boxes: Rect[], point: Point) => number} The index of the box whose middle is nearest. */
export function nearestTo(boxes, [x, y]) {
  const gaps = boxes.map(centre).map(([ownX, ownY]) => Math.hypot(ownX - x, ownY - y));
  return gaps.indexOf(Math.min(...gaps));
}

/** @type {(a: number, b: number, share: number) => boolean} */
export const isNear = (a, b, share) => Math.abs(a - b) <= share * Math.max(a, b);

/** @type {() => Rect} */
export const viewport = () => [0, 0, innerWidth, innerHeight];

/** @type {(values: number[]) => number} */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @type {(a: Rect, b: Rect) => number} The area that both cover. */
export function overlap(a, b) {
  const width = Math.min(a[0] + a[2], b[0] + b[2]) - Math.max(a[0], b[0]);
  const height = Math.min(bottom(a), bottom(b)) - Math.max(a[1], b[1]);
  return Math.max(0, width) * Math.max(0, height);
}

/** @type {(boxes: Rect[]) => Rect} */
export function around(boxes) {
  const left = Math.min(...boxes.map((box) => box[0]));
  const top = Math.min(...boxes.map((box) => box[1]));
  const right = Math.max(...boxes.map((box) => box[0] + box[2]));
  return [left, top, right - left, Math.max(...boxes.map(bottom)) - top];
}

/**
 * Splits items, sorted by `measure`, wherever `belongs` rejects a value for the run's first.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 * @param {(first: number, value: number) => boolean} belongs
 * @returns {T[][]}
 */
export function clusters(items, measure, belongs) {
  /** @type {T[][]} */
  const runs = [];
  for (const item of items.toSorted((a, b) => measure(a) - measure(b))) {
    const run = runs.at(-1);
    if (run && belongs(measure(run[0]), measure(item))) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/**
 * Rows from the top, and each from the left.
 * @template {{box: Rect}} T
 * @param {T[]} items
 * @returns {T[]}
 */
export function inReadingOrder(items) {
  const height = median(items.map(({ box }) => box[3]));
  const rows = clusters(
    items,
    ({ box }) => bottom(box),
    (first, foot) => foot - first < height / 2,
  );
  return rows.flatMap((row) => row.toSorted((a, b) => a.box[0] - b.box[0]));
}
