// Sets of boxes that could be a game's tubes: like elements that stand tall or lie flat, or columns of like cells.

import { area, around, bottom, centre, clusters, isNear, median, overlap } from "../base/geometry.js";
import { isVisible } from "./scan.js";
import { lying } from "./sideways.js";

/** @import { Rect } from "../../shared/messages.js" */
/** @import { Part, Tube } from "./scan.js" */
/** @typedef {{path: string, form: "standing" | "lying" | "columns", tubes: Tube[]}} Rack */

const MIN_WIDTH = 10;
const MAX_TUBES = 80;
const MAX_CELLS = 1200;

/** @type {(parts: Part[]) => Rack[]} */
export function findRacks(parts) {
  const sized = parts.filter(
    ({ box }) =>
      box[2] >= MIN_WIDTH && box[3] >= MIN_WIDTH && (box[2] < innerWidth / 2 || box[2] > 2 * box[3]),
  );
  /** @type {Rack[]} */
  const racks = [];
  for (const [path, siblings] of Map.groupBy(sized, (part) => part.path)) {
    if (siblings.length < 2 || siblings.length > MAX_CELLS) continue;
    for (const alike of clusters(
      siblings,
      ({ box }) => box[2],
      (first, width) => isNear(first, width, 0.2),
    )) {
      const shown = alike.filter(isVisible);
      racks.push(
        { path, form: "standing", tubes: standing(shown) },
        { path, form: "lying", tubes: shown.length <= MAX_TUBES ? lying(shown) : [] },
        { path, form: "columns", tubes: columns(shown) },
      );
    }
  }
  return racks.filter(({ tubes }) => tubes.length >= 2 && tubes.length <= MAX_TUBES);
}

/** @type {(parts: Part[]) => Tube[]} */
function standing(parts) {
  /** @type {Part[]} */
  const outer = [];
  // A tube's glass, gloss and units may all be siblings; the largest stands for them.
  for (const part of parts.toSorted((a, b) => area(b.box) - area(a.box))) {
    if (outer.length > MAX_TUBES) return [];
    if (!outer.some(({ box }) => overlap(box, part.box) > 0.6 * area(part.box))) outer.push(part);
  }
  const tall = outer.filter(({ box }) => box[3] > 1.15 * box[2]);
  const height = median(tall.map(({ box }) => box[3]));
  // A short bonus tube stands level with a tall one; a button or a lifted ball does not.
  const isTube = (/** @type {Part} */ { box }) =>
    (box[3] > 1.15 * box[2] && box[3] > 0.45 * height) ||
    tall.some((other) => Math.abs(bottom(other.box) - bottom(box)) < 4 && box[3] > 0.2 * height);
  return tall.length < 2 ? [] : outer.filter(isTube).map((part) => ({ box: part.box, parts: [part] }));
}

/** @type {(parts: Part[]) => Tube[]} */
function columns(parts) {
  const height = median(parts.map(({ box }) => box[3]));
  const cells = parts.filter(({ box }) => isNear(box[3], height, 0.25) && box[3] < 1.6 * box[2]);
  /** @type {Part[][]} */
  const stacks = [];
  for (const column of clusters(
    cells,
    ({ box }) => centre(box)[0],
    (first, x) => x - first < MIN_WIDTH / 2,
  )) {
    column.sort((a, b) => a.box[1] - b.box[1]);
    for (const [index, cell] of column.entries()) {
      if (index === 0 || cell.box[1] - bottom(column[index - 1].box) > 0.6 * height) stacks.push([]);
      stacks.at(-1)?.push(cell);
    }
  }
  // Uneven stacks are units without their tubes, and would leave the empty tubes out.
  const tall = stacks.filter((stack) => stack.length > 1);
  if (tall.length < 3 || tall.some((stack) => stack.length !== tall[0].length)) return [];
  return tall.map((stack) => ({ box: around(stack.map(({ box }) => box)), parts: stack }));
}
