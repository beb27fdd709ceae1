// A level at a glance, for the history.

import { h } from "../views/dom.js";
import { boxesOf, centerOf, grown, rectProps, slotsOf, union } from "./geometry.js";

/** @import { Palette } from "../state/palette.js" */
/** @import { Puzzle } from "../store/records.js" */

/**
 * @param {Puzzle} puzzle
 * @param {Palette} palette
 */
export function thumbnailView(puzzle, palette) {
  const { level } = puzzle;
  const boxes = boxesOf(puzzle);
  const slots = slotsOf(level, boxes);
  const parts = boxes.map((box, part) => {
    if ("tiles" in level) {
      const [x, y] = centerOf(box);
      const tile = level.tiles[part];
      return (
        tile > 0 &&
        h(
          "g.tile",
          {},
          h("rect.face", { ...rectProps(box), rx: 11 }),
          h("text", { x, y, "font-size": 34 }, tile),
        )
      );
    }
    const rx = level.rules === "ball" ? 20 : 0;
    return [
      h("rect.glass", { ...rectProps(grown(box, 3)), rx: 10 }),
      level.tubes[part].map((color, unit) =>
        h("rect", { ...rectProps(slots[part][unit]), rx, fill: palette.paint(color).fill }),
      ),
    ];
  });
  return h("svg.thumbnail", { viewBox: grown(union(boxes), 6).join(" "), "aria-hidden": true }, parts);
}
