// Colours as buttons, for the editor and for a revealed unit.

import { t } from "../../shared/text/index.js";
import { h } from "../views/dom.js";
import { icon } from "../views/icons.js";
import { paletteOf } from "./palette.js";
import { ballView, symbolView } from "./symbols.js";

/** @import { ColorName, Swatch } from "../../shared/messages.js" */
/** @import { Bench } from "../state/bench.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Child, Props } from "../views/dom.js" */

/** @typedef {{count?: string, props?: Props}} Detail */

/** As many as most levels have. */
const COLORS_AT_FIRST = 12;

/** @type {(color: ColorName, palette: Palette) => Child} */
export const dot = (color, palette) =>
  h(
    "svg.dot",
    { viewBox: "-12 -12 24 24", "aria-hidden": true },
    h("circle", { r: 11, fill: palette.paint(color).fill }),
    symbolView(color, palette, [0, 0], 13),
  );

/** @type {(label: string, onPress: () => unknown, props: Props, ...children: Child[]) => Child} */
export const chip = (label, onPress, props, ...children) =>
  h(
    "button.chip",
    { type: "button", title: label, "aria-label": label, onclick: () => void onPress(), ...props },
    children,
  );

/** @type {(color: ColorName, palette: Palette, onPick: (color: ColorName) => unknown, detail?: Detail) => Child} */
export function colorChip(color, palette, onPick, { count, props } = {}) {
  const { name } = palette.paint(color);
  return chip(
    count ? `${name}${t.comma}${count}` : name,
    () => onPick(color),
    { "data-color": color, ...props },
    h("svg", { viewBox: "-16 -16 32 32", "aria-hidden": true }, ballView(color, palette, [0, 0], 16)),
    count && h("span.count", { "aria-hidden": true }, count),
  );
}

/** The colours on offer: the board's own, and spare ones to add to them. */
export class ColorTray {
  /** @type {Swatch[]} From the engine. None has the name of a colour on the board. */
  spares = [];
  #bench;
  #isOpen = false;
  #isForBlankBoard;
  /** @type {Set<ColorName>} Colours keep their places as they come into use. */
  #order = new Set();

  /** @param {Bench} bench */
  constructor(bench) {
    this.#bench = bench;
    this.#isForBlankBoard = !bench.current.colors?.length;
  }

  /**
   * @param {(color: ColorName) => unknown} onPick
   * @param {(color: ColorName) => Detail} [detailOf]
   */
  chips(onPick, detailOf = () => ({})) {
    const { palette, current } = this.#bench;
    const known = current.colors ?? [];
    const wanted = this.#isOpen ? Infinity : this.#isForBlankBoard ? COLORS_AT_FIRST - known.length : 0;
    const spares = this.spares.slice(0, Math.max(0, wanted));
    for (const { color } of [...known, ...spares]) this.#order.add(color);
    const chips = [...this.#order].flatMap((color) => {
      const spare = spares.find((own) => own.color === color);
      if (known.some((own) => own.color === color)) return colorChip(color, palette, onPick, detailOf(color));
      return spare ? colorChip(color, paletteOf([spare], false), onPick, detailOf(color)) : [];
    });
    const open = () => {
      this.#isOpen = true;
      this.#bench.refresh();
    };
    return [
      ...chips,
      !this.#isOpen && chip(t.moreColors, open, { class: "tool", key: "more" }, icon("plus")),
    ];
  }
}
