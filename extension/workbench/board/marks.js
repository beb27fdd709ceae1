// What is drawn over a board: tube numbers, moves as arrows, and what was read in a picture.

import { h } from "../views/dom.js";
import { centerOf, grown, mix, rectProps } from "./geometry.js";
import { symbolView } from "./symbols.js";

/** @import { Level, Rect } from "../../shared/messages.js" */
/** @import { Spot, Step } from "../store/records.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Look } from "./symbols.js" */

/**
 * @param {Rect[]} boxes
 * @param {(tube: number) => (string | false)[]} statesOf
 */
export function tubeNumbers(boxes, statesOf) {
  return boxes.map(([x, y, width, height], tube) =>
    h(
      "g.number",
      { class: statesOf(tube), transform: `translate(${x + width / 2} ${y + height + 14})` },
      h("rect", { x: -14, y: -10, width: 28, height: 20, rx: 10 }),
      h("text", {}, tube + 1),
    ),
  );
}

/**
 * @param {Level} level
 * @param {Rect[]} boxes
 * @param {Step} step
 * @param {number} [number]
 * @param {number} [rank] 0 for the move to make, 1 for the one after it, and so on.
 */
export function arrowView(level, boxes, step, number, rank = 0) {
  const curve =
    "tile" in step
      ? slideCurve(cellOf(level, boxes, step.tile), cellOf(level, boxes, 0))
      : pourCurve(boxes[step.from - 1], boxes[step.to - 1], rank);
  const [start, out, back, end] = curve;
  const d = `M${start}C${out} ${back} ${end}`;
  const angle = (Math.atan2(end[1] - back[1], end[0] - back[0]) * 180) / Math.PI;
  const head = { d: "M-6-7L6 0-6 7z", transform: `translate(${end}) rotate(${angle})` };
  const half = Math.max(11, String(number).length * 4.5 + 3);
  return h(
    "g.arrow",
    { class: rank > 0 && "later" },
    h("path.casing", { d }),
    h("path.casing", head),
    h("path.line", { d }),
    h("path.head", head),
    // On the tail, where it hides no colour. Among tiles, a number would be taken for one of them.
    number !== undefined &&
      "from" in step &&
      h(
        "g.badge",
        { transform: `translate(${start[0]} ${start[1] - 6})` },
        h("rect", { x: -half, y: -11, width: 2 * half, height: 22, rx: 11 }),
        h("text", {}, number),
      ),
  );
}

/** @type {(from: Rect, to: Rect, rank: number) => Point[]} */
function pourCurve(from, to, rank) {
  const shift = [0, -19, 19][rank];
  const [startX, endX] = [centerOf(from)[0] + shift, centerOf(to)[0] + shift * 0.7];
  const [startY, endY] = [from[1] - 9, to[1] - 13];
  if (Math.abs(startY - endY) < from[3] / 2) {
    const top = Math.min(startY, endY) - 30 + rank * 7;
    return [
      [startX, startY],
      [startX, top],
      [endX, top],
      [endX, endY],
    ];
  }
  // Between rows it swings out sideways, so that it does not hide behind its own tube.
  const swing = Math.abs(endX - startX) < 40 ? 44 : 0;
  const towards = Math.sign(endX - startX || 1) * 44;
  const isDown = endY > startY;
  return [
    [startX, startY],
    isDown ? [startX + towards + swing * Math.sign(towards), startY - 60] : [startX + swing, startY - 50],
    isDown
      ? [endX + swing * Math.sign(towards) * 0.6, endY - 70]
      : [endX + (swing ? 80 : -towards * 1.2), endY - 70],
    [endX, endY],
  ];
}

/** @type {(level: Level, boxes: Rect[], tile: number) => Rect} */
const cellOf = (level, boxes, tile) => boxes["tiles" in level ? level.tiles.indexOf(tile) : 0];

/** @type {(from: Rect, to: Rect) => Point[]} */
function slideCurve(from, to) {
  const [[fromX, fromY], [toX, toY]] = [centerOf(from), centerOf(to)];
  return [0.52, 0.7, 0.85, 1.05].map((share) => [mix(fromX, toX, share), mix(fromY, toY, share)]);
}

/**
 * A small chip on each unit or tile of a picture, showing how it was read.
 * @param {Level} level
 * @param {Rect[][]} slots
 * @param {Look} look
 */
export function readingView(level, slots, look) {
  if ("tiles" in level) {
    return level.tiles.map((tile, cell) => {
      const [x, y] = slots[cell][0];
      return h(
        "g.number",
        { transform: `translate(${x + 14} ${y + 11}) scale(.8)` },
        h("rect", { x: -14, y: -10, width: 28, height: 20, rx: 10 }),
        h("text", {}, tile || "–"),
      );
    });
  }
  return level.tubes.flatMap((units, tube) =>
    units.map((color, unit) => {
      const slot = slots[tube][unit];
      const [cx, cy] = centerOf(slot);
      const r = Math.min(9, slot[3] * 0.36);
      return h(
        "g",
        {},
        h("circle.read", { cx, cy, r, fill: look.paint(color).fill }),
        symbolView(color, look, [cx, cy], r * 1.3),
      );
    }),
  );
}

/** @param {Rect[]} boxes Tubes that the user added, which the picture lacks. */
export const addedView = (boxes) => boxes.map((box) => h("rect.added", { ...rectProps(box), rx: 12 }));

/** @param {Rect} slot */
export const selectionView = (slot) => h("rect.selection", { ...rectProps(grown(slot, 4, 1)), rx: 8 });

/**
 * @param {Spot[]} doubts
 * @param {Rect[][]} slots
 */
export function doubtsView(doubts, slots) {
  return doubts.map(([part, unit]) => {
    const slot = slots[part]?.[unit];
    if (!slot) return undefined;
    const ring = { ...rectProps(grown(slot, 1.5)), rx: 7 };
    return h(
      "g.doubt",
      {},
      h("rect.casing", ring),
      h("rect.line", ring),
      h(
        "g.badge",
        { transform: `translate(${slot[0] + slot[2]} ${slot[1] + 3})` },
        h("circle", { r: 7.5 }),
        h("text", {}, "!"),
      ),
    );
  });
}
