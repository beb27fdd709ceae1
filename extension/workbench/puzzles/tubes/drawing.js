// Tubes on the stage: the board, its labels, what was read in a picture, and its arrows.

import { t } from "../../../shared/text/index.js";
import { centerOf, grown, rectProps } from "../../board/geometry.js";
import { numberView } from "../../board/marks.js";
import { symbolView } from "../../board/symbols.js";
import { h } from "../../views/dom.js";
import { coversView } from "./covers.js";
import { capacitiesOf, liesOnItsSide, openSideOf, tubeSlots } from "./layout.js";
import { tubesView } from "./pouring.js";

/** @import { Rect } from "../../../shared/messages.js" */
/** @import { Point } from "../../board/geometry.js" */
/** @import { Adapter, Tubes } from "../index.js" */

/** @typedef {Adapter<Tubes>} Own */

/** @type {(level: Tubes) => number} The capacity that most tubes have. */
function usualCapacity(level) {
  const capacities = capacitiesOf(level);
  const often = (/** @type {number} */ capacity) => capacities.filter((own) => own === capacity).length;
  return [...new Set(capacities)].sort((one, other) => often(other) - often(one) || other - one)[0];
}

/** @type {(level: Tubes) => string | undefined} A tube that was read too short still adds up, so it is pointed out. */
export function oddCapacity(level) {
  const [capacities, usual] = [capacitiesOf(level), usualCapacity(level)];
  const odd = capacities.findIndex((own) => own !== usual);
  return odd < 0 ? undefined : t.oddCapacity(odd + 1, capacities[odd], usual);
}

/** @type {(boxes: Rect[], tube: number) => Point} At its closed end. */
function placeOfNumber(boxes, tube) {
  const [[x, y], [, , width, height], way] = [centerOf(boxes[tube]), boxes[tube], openSideOf(boxes, tube)];
  return way ? [x - way * (width / 2 + 8), y] : [x, y + height / 2 + 15];
}

/** @type {Own["labels"]} */
export function labels({ level, isEdited }, boxes, statesOf) {
  const [capacities, usual] = [capacitiesOf(level), usualCapacity(level)];
  return boxes.map(([x, y, width], tube) => [
    numberView(tube + 1, placeOfNumber(boxes, tube), statesOf(tube)),
    isEdited &&
      capacities[tube] !== usual &&
      h(
        "g.odd",
        { transform: `translate(${x + width / 2} ${y - 16})` },
        h("rect", { x: -27, y: -10, width: 54, height: 20, rx: 10 }),
        h("text", {}, t.holds(capacities[tube])),
      ),
  ]);
}

/** @type {Own["pieces"]} */
export function pieces({ level, frame, palette }, boxes, statesOf) {
  // Tubes on their sides have no pour to animate.
  const isMoving = frame && frame.time < 1 && !liesOnItsSide(boxes);
  const tubes = isMoving
    ? tubesView(frame.level, boxes, palette, statesOf, frame)
    : tubesView(level, boxes, palette, statesOf);
  const lifting = frame && { after: level, share: Math.max(0, frame.time - 1) };
  const covers = h("g", {}, coversView(frame?.level ?? level, boxes, palette, lifting));
  // The tube that pours passes in front of the covers.
  return [tubes.slice(0, boxes.length), covers, tubes.slice(boxes.length)];
}

/** @type {Own["reading"]} A ring on each unit holds the colour that was read. */
export function reading({ level, palette, layout }, boxes, slots) {
  const added = boxes.filter((_, tube) => !layout?.slots?.[tube]?.length);
  const rings = level.tubes.flatMap((units, tube) =>
    units.map((color, unit) => {
      const slot = slots[tube][unit];
      const [cx, cy] = centerOf(slot);
      const r = Math.min(9, slot[3] * 0.36);
      return h(
        "g",
        {},
        h("circle.read", { cx, cy, r, fill: palette.paint(color).fill }),
        symbolView(color, palette, [cx, cy], r * 1.3),
      );
    }),
  );
  return [
    h(
      "g",
      {},
      added.map((box) => h("rect.added", { ...rectProps(box), rx: 12 })),
    ),
    h("g", {}, rings),
    coversView(level, boxes, palette),
  ];
}

/** @type {Own["thumbnail"]} */
export function thumbnail(level, boxes, palette) {
  const rx = level.rules === "ball" ? 20 : 0;
  const tubes = tubeSlots(level, boxes).map((slots, tube) => [
    h("rect.glass", { ...rectProps(grown(boxes[tube], 3)), rx: 10 }),
    level.tubes[tube].map((color, unit) =>
      h("rect", { ...rectProps(slots[unit]), rx, fill: palette.paint(color).fill }),
    ),
  ]);
  return [h("g", {}, tubes), coversView(level, boxes, palette)];
}

/** @type {(from: Rect, to: Rect, rank: number) => Point[]} */
export function curve(from, to, rank) {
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
