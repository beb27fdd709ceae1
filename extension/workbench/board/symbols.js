// A shape for each colour, so that none has to be told by colour alone.

import { h } from "../views/dom.js";
import { HIDDEN } from "./palette.js";

/** @import { ColorName } from "../../shared/messages.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Point } from "./geometry.js" */

/** Each fits a square from -8 to 8. Later colours get a number. */
const SHAPES = [
  "M0 7C-11 0-7-10 0-4C7-10 11 0 0 7z",
  "M0-8C3-3 6-1 6 2A6 6 0 0 1-6 2C-6-1-3-3 0-8z",
  "M0-8l2.3 5.2 5.7.6-4.3 3.8L5 7.2 0 4.3l-5 2.9 1.3-5.6L-8-2.2l5.7-.6z",
  "M0-7l8 13H-8z",
  "M0-8l7 8-7 8-7-8z",
  "M-6-6H6V6H-6z",
  "M-2-7h4v5h5v4H2v5h-4V2h-5v-4h5z",
  "M0-7A7 7 0 0 0 0 7 7 7 0 0 0 0-7zm0 3.5a3.5 3.5 0 0 1 0 7 3.5 3.5 0 0 1 0-7z",
  "M-7-5.5H7v4H-7zm0 7H7v4H-7z",
  "M3-8l-9 9h5l-2 7 9-10H1z",
  "M2-7A7 7 0 1 0 7 3 7 7 0 0 1 2-7z",
  "M-4-7l4 4 4-4 3 3-4 4 4 4-3 3-4-4-4 4-3-3 4-4-4-4z",
  "M-8-5l4.5 4L0-7l3.5 6L8-5 6 6H-6z",
  "M-6-7H6L1 0l5 7H-6l5-7z",
  "M0-7l8 8-3 3.5-5-5-5 5L-8 1z",
  "M0-5.5a5.5 5.5 0 0 0 0 11 5.5 5.5 0 0 0 0-11z",
];

/**
 * @param {ColorName} color
 * @param {Palette} palette
 * @param {Point} center
 * @param {number} size
 */
export function symbolView(color, palette, [x, y], size = 16) {
  const { symbol, ink, hasTwin } = palette.paint(color);
  if (!palette.symbols && !hasTwin && color !== HIDDEN) return undefined;
  const props = { fill: ink, transform: `translate(${x} ${y}) scale(${size / 16})` };
  if (SHAPES[symbol]) return h("path.symbol", { ...props, d: SHAPES[symbol] });
  return h("text.symbol", props, color === HIDDEN ? HIDDEN : symbol + 1);
}

/**
 * @param {ColorName} color
 * @param {Palette} palette
 * @param {Point} center
 * @param {number} radius
 */
export function ballView(color, palette, [cx, cy], radius) {
  return h(
    "g",
    {},
    h("circle", { cx, cy, r: radius, fill: palette.paint(color).fill }),
    h("circle", { cx, cy, r: radius, fill: "url(#sphere)" }),
    symbolView(color, palette, [cx, cy], radius),
  );
}

/** The shading that every ball shares. */
export const SPHERE = h(
  "radialGradient",
  { id: "sphere", cx: 0.36, cy: 0.3, r: 0.75 },
  h("stop", { offset: 0, "stop-color": "#fff", "stop-opacity": 0.6 }),
  h("stop", { offset: 0.35, "stop-color": "#fff", "stop-opacity": 0 }),
  h("stop", { offset: 0.6, "stop-color": "#000", "stop-opacity": 0 }),
  h("stop", { offset: 1, "stop-color": "#000", "stop-opacity": 0.3 }),
);
