// What is drawn over a board: numbers, moves as arrows, and what is in doubt.

import { h } from "../views/dom.js";
import { grown, rectProps } from "./geometry.js";

/** @import { Rect } from "../../shared/messages.js" */
/** @import { Point } from "./geometry.js" */

/** @type {(text: string | number, center: Point, states?: (string | false)[]) => import("../views/dom.js").View} */
export const numberView = (text, center, states = []) =>
  h(
    "g",
    { transform: `translate(${center})` },
    h(
      "g.number",
      { class: states },
      h("rect", { x: -14, y: -10, width: 28, height: 20, rx: 10 }),
      h("text", {}, text),
    ),
  );

/**
 * @param {Point[]} curve
 * @param {number | undefined} number
 * @param {number} rank 0 for the move to make, 1 for the one after it, and so on.
 */
export function arrowView([start, out, back, end], number, rank) {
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
    // On the tail, where it hides no colour.
    number !== undefined &&
      h(
        "g.badge",
        { transform: `translate(${start[0]} ${start[1] - 6})` },
        h("rect", { x: -half, y: -11, width: 2 * half, height: 22, rx: 11 }),
        h("text", {}, number),
      ),
  );
}

/** @param {Rect} slot */
export const selectionView = (slot) => h("rect.selection", { ...rectProps(grown(slot, 4, 1)), rx: 8 });

/** @param {Rect} place */
export function doubtView(place) {
  const ring = { ...rectProps(grown(place, 1.5)), rx: 7 };
  return h(
    "g.doubt",
    {},
    h("rect.casing", ring),
    h("rect.line", ring),
    h(
      "g.badge",
      // On the left, since a tube's tag hangs on the right.
      { transform: `translate(${place[0]} ${place[1] + 3})` },
      h("circle", { r: 7.5 }),
      h("text", {}, "!"),
    ),
  );
}
