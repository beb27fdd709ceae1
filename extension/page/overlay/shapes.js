// What the marks on a game are made of. All are outlines and badges that keep off the pieces, so a capture
// reads the same with them as without.

import { centre, grown, viewport } from "../base/geometry.js";
import { svg } from "./elements.js";

/** @import { Rect } from "../../shared/messages.js" */
/** @import { Point } from "../base/geometry.js" */

export const GAP = 4;
/** Half the height of a move's number, and of a tube's. */
export const BADGE = 11;
export const TAG = 10;

/** @type {(box: Rect, attributes: Record<string, string | number>) => SVGElement} */
export const rect = ([x, y, width, height], attributes) =>
  svg("rect", { x, y, width, height, ...attributes });

/** @type {(at: Point, label: string | number, radius: number) => Rect} */
export const badgeBox = ([x, y], label, radius) =>
  grown([x, y, 0, 0], Math.max(radius, 2 + 0.4 * radius * String(label).length), radius);

/** @type {(at: Point, number: number, radius: number) => SVGElement} A move's number is round and bright. */
export const moveBadge = (at, number, radius) => badge(at, number, "step", radius, radius);

/** @type {(at: Point, label: string | number) => SVGElement} A tube's number is square and dark. */
export const tag = (at, label) => badge(at, label, "tube", TAG, 5);

/** @type {(at: Point, label: string | number, kind: string, radius: number, rx: number) => SVGElement} */
const badge = ([x, y], label, kind, radius, rx) =>
  svg(
    "g",
    { class: `badge ${kind}` },
    rect(badgeBox([x, y], label, radius), { rx }),
    svg("text", { x, y }, String(label)),
  );

/** @type {(box: Rect, role: string) => SVGElement[]} */
export const outline = (box, role) => [
  rect(box, { class: `halo ${role}`, rx: 9 }),
  rect(box, { class: "outline", rx: 9, "data-role": role }),
];

/** @type {(tip: Point, heading: Point, size: number) => string} */
export function arrowhead([x, y], [dx, dy], size) {
  const [ux, uy] = [dx, dy].map((part) => (size * part) / Math.hypot(dx, dy));
  return `M${x - ux - 0.7 * uy} ${y - uy + 0.7 * ux}L${x} ${y}L${x - ux + 0.7 * uy} ${y - uy - 0.7 * ux}`;
}

/** @type {(id: string, holes: Rect[], shapes: SVGElement[]) => SVGElement[]} The shapes, but not in the holes. */
export function keptOff(id, holes, shapes) {
  if (holes.length === 0) return shapes;
  const area = { id, maskUnits: "userSpaceOnUse", x: 0, y: 0, width: innerWidth, height: innerHeight };
  const cutOuts = holes.map((hole) => rect(hole, { fill: "black" }));
  return [
    svg("mask", area, rect(viewport(), { fill: "white" }), ...cutOuts),
    svg("g", { mask: `url(#${id})` }, ...shapes),
  ];
}

/** @type {(box: Rect, piece: string) => SVGElement} What was read in a box, at its edge. */
export const readAs = (box, piece) =>
  piece.startsWith("#")
    ? svg("circle", { class: "read", cx: box[0] + box[2], cy: centre(box)[1], r: 6, fill: piece })
    : tag([box[0] + box[2] - TAG / 2, box[1] + TAG], piece);

/** @type {(layer: SVGElement) => Rect[]} The thin boxes that the marks cover. */
export function coveredBy(layer) {
  return [...layer.querySelectorAll("rect.halo, .pointer, .badge, .read")].flatMap((shape) => {
    const { x, y, width, height } = /** @type {SVGGraphicsElement} */ (shape).getBBox();
    /** @type {Rect[]} */
    const sides = [
      [x, y, width, 0],
      [x, y + height, width, 0],
      [x, y, 0, height],
      [x + width, y, 0, height],
    ];
    return shape.matches(".halo") ? sides.map((side) => grown(side, GAP)) : [grown([x, y, width, height], 2)];
  });
}
