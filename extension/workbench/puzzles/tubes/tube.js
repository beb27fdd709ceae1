// One tube and what it holds, drawn around the middle of its lip.

import { HIDDEN } from "../../board/palette.js";
import { ballView, symbolView } from "../../board/symbols.js";
import { h } from "../../views/dom.js";
import { HEADROOM } from "./layout.js";

/** @import { ColorName } from "../../../shared/messages.js" */
/** @import { Point } from "../../board/geometry.js" */
/** @import { Palette } from "../../board/palette.js" */

/**
 * @typedef {object} Tube
 * @property {string} id
 * @property {Point} lip
 * @property {number} width
 * @property {number} height
 * @property {number} capacity
 * @property {ColorName[]} units
 * @property {boolean} hasBalls
 * @property {number} [fill] How much of `units` is there, while some is flowing.
 * @property {number} [drained] How much has left by the bottom.
 * @property {number} [tilt] In radians, clockwise.
 * @property {(string | false)[]} [states]
 */

const WALL = 2.5;

/** @param {Tube} tube */
export const unitHeight = ({ height, capacity }) => height / (capacity + HEADROOM);

/** @param {Tube} tube */
export const ballRadius = (tube) => Math.min(tube.width / 2 - WALL - 1, unitHeight(tube) / 2 - 0.5);

/** @type {(tube: Tube, unit: number) => number} Below the lip. */
export const unitDepth = (tube, unit) => tube.height - WALL - unitHeight(tube) * (unit + 0.5);

/**
 * @param {Tube} tube
 * @param {Palette} palette
 */
export function tubeView(tube, palette) {
  const { id, lip, width, height, capacity, units, tilt = 0, states = [] } = tube;
  const isSorted =
    units.length === capacity && units.every((color) => color === units[0] && color !== HIDDEN);
  const half = width / 2;
  return h(
    "g",
    { transform: `translate(${lip}) rotate(${(tilt * 180) / Math.PI})` },
    h(
      "g.tube",
      { class: states },
      h("path.glass", { d: outline(half, height) }),
      h("clipPath", { id }, h("path", { d: outline(half - WALL, height - WALL) })),
      tube.hasBalls ? h("g.balls", {}, balls(tube, palette)) : liquid(tube, palette),
      h("path.shine", { d: `M${-half * 0.56} 10V${Math.max(10, height - half)}` }),
      isSorted && capacity > 1 && tube.fill === undefined
        ? h("rect.cork", { x: 5 - half, y: -10, width: width - 10, height: 17, rx: 4 })
        : undefined,
      h("rect.lip", { x: -half - 3, y: -2.5, width: width + 6, height: 5, rx: 2.5 }),
    ),
  );
}

/**
 * @param {number} half
 * @param {number} height
 */
function outline(half, height) {
  const radius = Math.min(half, height / 2);
  const corner = `a${radius} ${radius} 0 0 0 ${radius}`;
  return `M${-half} 0V${height - radius}${corner} ${radius}H${half - radius}${corner} ${-radius}V0`;
}

/**
 * @param {Tube} tube
 * @param {Palette} palette
 */
function liquid(tube, palette) {
  const { units, fill = units.length, drained = 0, tilt = 0 } = tube;
  const unit = unitHeight(tube);
  const tops = units.map((_, index) => Math.max(0, Math.min(index + 1, fill) - drained));
  // Each run covers all below its surface, so the top one is drawn first and no seam shows.
  const runs = units
    .map((color, index) => ({ color, top: tops[index], isTop: color !== units[index + 1] }))
    .filter(({ top, isTop }, index) => isTop && top > 0 && index - runLength(units, index) + 1 < fill)
    .reverse();
  const isStill = tilt === 0 && drained === 0;
  return h(
    "g.liquid",
    { "clip-path": `url(#${tube.id})` },
    runs.map(({ color, top }) => h("path", { d: below(tube, top * unit), fill: palette.paint(color).fill })),
    isStill &&
      units.slice(0, Math.floor(fill)).map((color, index) => {
        const notch = `M${tube.width / 2} ${unitDepth(tube, index) - unit / 2}h-9`;
        return h(
          "g",
          {},
          color === units[index + 1] && h("path.notch", { d: notch, stroke: palette.paint(color).ink }),
          symbolView(color, palette, [0, unitDepth(tube, index)], Math.min(16, unit * 0.7)),
        );
      }),
    isStill &&
      fill > drained &&
      h("path.surface", { d: `M${-tube.width / 2} ${tube.height - WALL - fill * unit + 1.5}h${tube.width}` }),
  );
}

/** @type {(units: ColorName[], top: number) => number} */
const runLength = (units, top) =>
  top - units.findLastIndex((color, index) => index < top && color !== units[top]);

/**
 * The space under a level surface, in a tube that may be tilted.
 * @param {Tube} tube
 * @param {number} depth How high the liquid would stand if the tube were upright.
 */
function below({ width, height, tilt = 0 }, depth) {
  const rise = width * Math.tan(Math.abs(tilt));
  // On the low wall; once the floor is partly dry, the liquid is a wedge.
  const reach = depth >= rise / 2 ? depth + rise / 2 : Math.sqrt(2 * depth * rise);
  const low = (tilt < 0 ? -width : width) / 2;
  const surface = height - WALL - reach;
  return `M${low} ${surface}L${-low} ${surface + rise}V${height + rise}H${low}z`;
}

/**
 * @param {Tube} tube
 * @param {number} fill
 * @returns {number} The tilt at which that much liquid reaches the lip.
 */
export function spillAngle(tube, fill) {
  const [depth, height] = [fill * unitHeight(tube), tube.height];
  const rise = depth >= height / 2 ? 2 * (height - depth) : (height * height) / (2 * depth);
  return Math.min(Math.atan(rise / tube.width), 1.5);
}

/**
 * @param {Tube} tube
 * @param {Palette} palette
 */
function balls(tube, palette) {
  const { units, drained = 0 } = tube;
  return units.map((color, index) => {
    const depth = unitDepth(tube, index - drained);
    return h(
      "g",
      { style: `--rise: ${-depth - ballRadius(tube)}px` },
      ballView(color, palette, [0, depth], ballRadius(tube)),
    );
  });
}
