// Obstacles as games draw them. Each drawing is around the middle of its tube's lip.

import { guiseOf, termsOf } from "../../../shared/obstacles.js";
import { centerOf } from "../../board/geometry.js";
import { HIDDEN } from "../../board/palette.js";
import { symbolView } from "../../board/symbols.js";
import { h } from "../../views/dom.js";
import { tubeSlots } from "./layout.js";
import { obstaclesOn } from "./obstacles.js";

/** @import { Obstacle, Rect } from "../../../shared/messages.js" */
/** @import { Palette } from "../../board/palette.js" */
/** @import { Child } from "../../views/dom.js" */
/** @import { Tubes } from "../index.js" */
/** @import { Guise } from "../../../shared/obstacles.js" */

const KEY = "M-3 0a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0H10v4M5 0v3";

/** @type {(half: number, height: number, rx: number) => Child} */
const sheath = (half, height, rx) =>
  h("rect.cloth", { x: -half, y: -5, width: 2 * half, height: height + 8, rx });

/** @type {Record<Guise, (half: number, height: number, paint?: string) => Child>} */
const DRAWINGS = {
  curtain: (half, height) => [
    h("path.cloth", { d: `M${-half}-4H${half}V${height}${`q${-half / 4} 8 ${-half / 2} 0`.repeat(4)}z` }),
    h("path.grain", { d: [-0.5, 0, 0.5].map((share) => `M${half * share} 0V${height}`).join("") }),
    h("rect.trim", { x: -half - 2, y: -8, width: 2 * half + 4, height: 7, rx: 3.5 }),
  ],
  padlock: (half, height) => [
    sheath(half, height, 12),
    h(
      "g",
      { transform: `translate(0 ${height / 2}) scale(1.5)` },
      h("path.shackle", { d: "M-4-1v-4a4 4 0 0 1 8 0v4" }),
      h("path.lock", { d: "M-7-1h14v11H-7z" }),
    ),
  ],
  plaster: (half, height) => [
    sheath(half, height, 14),
    h("path.grain", { d: `M${-half} 14l14 8 6-7 9 12M${half} ${height - 14}l-13-9-7 8-8-11` }),
  ],
  box: (half, height) => [
    sheath(half, height, 3),
    h("path.grain", {
      d: [0.15, 0.3, 0.7, 0.85].map((share) => `M${-half} ${height * share}H${half}`).join(""),
    }),
  ],
  clay: (half, height) =>
    h("path.cloth", {
      d: `M${-half - 2} ${height + 3}l1-15 8-9 9 5 9-6L${half - 7} ${height - 17}l8-3 1 23z`,
    }),
  ice: (half, height) => [
    sheath(half, height, 7),
    h("path.grain", { d: `M${-half + 5} 22l16-16M${-half + 5} 34l26-26M${half - 21} ${height - 6}l16-16` }),
  ],
  tag: (half, _, fill) => [
    h("path.string", { d: `M${-half + 3} 5H${half - 3}` }),
    h("path.label", { d: `M${half - 6} 4l8 8v15h-16v-15z`, fill }),
  ],
  base: (half, height, fill = "transparent") =>
    h("path.label", { d: `M${-half + 2} ${height - 9}H${half - 2}l5 12H${-half - 3}z`, fill }),
};

/**
 * @param {Obstacle} obstacle
 * @param {Rect} box
 * @param {Palette} palette
 * @param {{isSheer?: boolean, lifted?: number}} [state] A sheer cover lets known units show. `lifted` runs from 0 to 1.
 */
export function coverView(obstacle, [x, y, width, height], palette, { isSheer, lifted = 0 } = {}) {
  const { color } = obstacle;
  const guise = guiseOf(obstacle);
  const half = width / 2 + 4;
  return h(
    "g.cover",
    {
      class: [guise, isSheer && "sheer"],
      opacity: 1 - lifted,
      transform: `translate(${x + width / 2} ${y - lifted * 30}) scale(1 ${1 - lifted * 0.7})`,
    },
    DRAWINGS[guise](half, height, color === undefined ? undefined : palette.paint(color).fill),
    color !== undefined && symbolView(color, palette, guise === "tag" ? [half - 6, 18] : [0, height - 3], 10),
    conditionView(obstacle, isSheer ? 4 : height / 2, palette),
  );
}

/** @type {(obstacle: Obstacle, y: number, palette: Palette) => Child} A medal that shows what lifts it. */
function conditionView({ until }, y, palette) {
  if (!until) return undefined;
  const { color, finished, any_of: tubes, key } = termsOf(until);
  const text = finished ? `×${finished}` : tubes && (tubes.length > 2 ? `${tubes[0]}…` : tubes.join("/"));
  const half = Math.max(12, (text?.length ?? 0) * 3.8 + 3);
  const style = color === undefined ? undefined : `fill: ${palette.paint(color).fill}`;
  return h(
    "g.medal",
    { transform: `translate(0 ${y})` },
    h("rect", { x: -half, y: -12, width: 2 * half, height: 24, rx: 12, style }),
    color !== undefined && symbolView(color, palette, [0, 0], 14),
    text && h("text", {}, text),
    key && h("path.key", { d: KEY, transform: "scale(.8)" }),
  );
}

/**
 * @param {Tubes} level
 * @param {Rect[]} boxes
 * @param {Palette} palette
 * @param {{after: Tubes, share: number}} [lifting] Obstacles that `after` lacks are that far gone.
 */
export function coversView(level, boxes, palette, lifting) {
  if (!level.obstacles) return undefined;
  const covers = boxes.flatMap((box, tube) => {
    const left = lifting && obstaclesOn(lifting.after, tube).map(guiseOf);
    const isSheer = level.tubes[tube].some((color) => color !== HIDDEN);
    return obstaclesOn(level, tube).map((obstacle) =>
      coverView(obstacle, box, palette, {
        isSheer,
        lifted: left?.includes(guiseOf(obstacle)) ? 0 : lifting?.share,
      }),
    );
  });
  const slots = tubeSlots(level, boxes);
  const keys = level.obstacles.map(({ until }) => {
    const { key } = termsOf(until);
    const slot = key && slots[key[0] - 1]?.[key[1] - 1];
    return (
      slot &&
      h(
        "g.loose",
        { transform: `translate(${centerOf(slot)})` },
        h("path.casing", { d: KEY }),
        h("path.key", { d: KEY }),
      )
    );
  });
  return [covers, keys];
}
