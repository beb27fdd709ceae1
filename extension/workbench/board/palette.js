// The paint, name and symbol of each colour on the board, which the engine has chosen.

import { localColorName } from "../../shared/colors.js";
import { t } from "../../shared/text/index.js";

/** @import { ColorName, Swatch } from "../../shared/messages.js" */

/**
 * @typedef {object} Paint
 * @property {string} fill
 * @property {string} ink Black or white, whichever reads on the fill.
 * @property {string} name
 * @property {number} symbol
 * @property {boolean} [hasTwin] Another colour looks the same, so this one always bears its symbol.
 *
 * @typedef {object} Palette
 * @property {(color: ColorName) => Paint} paint
 * @property {boolean} symbols
 * @property {import("../store/records.js").Picture} [crop] Of the board, from which the pieces of a picture puzzle are cut.
 */

export const HIDDEN = "?";

/** Paints this near in RGB are hard to tell apart on a small tube. */
const TWIN_DISTANCE = 32;

/**
 * @param {Swatch[]} swatches In the order of their symbols.
 * @param {boolean} symbols
 * @returns {Palette}
 */
export function paletteOf(swatches, symbols) {
  const paints = new Map(swatches.map((swatch, symbol) => [swatch.color, paintOf(swatch, symbol, swatches)]));
  /** @param {ColorName} color */
  const paint = (color) => {
    if (color === HIDDEN) return { fill: "#565c6e", ink: "#fff", name: t.hiddenUnit, symbol: -1 };
    return paints.get(color) ?? { fill: "#9094a6", ink: "#000", name: String(color), symbol: -1 };
  };
  return { paint, symbols };
}

/** @type {(swatch: Swatch, symbol: number, all: Swatch[]) => Paint} */
function paintOf({ name, rgb }, symbol, all) {
  const [red, green, blue] = rgb.map((channel) => (channel / 255) ** 2.2);
  const ink = 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.24 ? "#000" : "#fff";
  const hasTwin = all.some(
    (other, index) =>
      index !== symbol && Math.hypot(...rgb.map((own, channel) => own - other.rgb[channel])) < TWIN_DISTANCE,
  );
  return { fill: `rgb(${rgb.join(" ")})`, ink, name: localColorName(name), symbol, hasTwin };
}

/** @type {(known: Swatch[], more: Swatch[]) => Swatch[]} No known colour changes its paint or its symbol. */
export const joined = (known, more) => [
  ...known,
  ...more.filter(({ color }) => !known.some((own) => own.color === color)),
];
