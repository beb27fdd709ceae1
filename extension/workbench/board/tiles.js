// A board of sliding tiles, at rest or in the middle of a move.

import { h } from "../views/dom.js";
import { centerOf, grown, mix, phase, rectProps, union } from "./geometry.js";

/** @import { Rect, TileLevel, TileStep } from "../../shared/messages.js" */

/**
 * @param {TileLevel} level
 * @param {Rect[]} boxes
 * @param {(cell: number) => (string | false)[]} statesOf
 * @param {{step: TileStep, time: number}} [move] From this level.
 */
export function tilesView({ tiles, goal }, boxes, statesOf, move) {
  const blank = boxes[tiles.indexOf(0)];
  const faces = tiles.map((tile, cell) => {
    if (tile === 0) return h("g");
    const share = tile === move?.step.tile ? phase(move.time, 0, 1) : 0;
    const box = /** @type {Rect} */ (
      boxes[cell].map((own, edge) => (share ? mix(own, blank[edge], share) : own))
    );
    const face = grown(box, -1, -1, -5);
    const [x, y] = centerOf(face);
    const isHome = tile === (goal ? goal[cell] : cell + 1);
    return h(
      "g.tile",
      { class: [isHome && "home", ...statesOf(cell)] },
      h("rect.edge", { ...rectProps(grown(box, -1)), rx: 11 }),
      h("rect.face", { ...rectProps(face), rx: 11 }),
      h("text", { x, y, "font-size": tile < 100 ? 26 : 19 }, tile),
    );
  });
  return [
    h("rect.tray", { ...rectProps(grown(union(boxes), 7)), rx: 17 }),
    ...boxes.map((box) => h("rect.well", { ...rectProps(grown(box, -2)), rx: 10 })),
    ...faces,
  ];
}
