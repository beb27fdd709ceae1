// A sliding board in the DOM.

import { centre, coincide, holds } from "../base/geometry.js";
import { scan } from "../read/scan.js";
import { findTiles } from "../read/tiles.js";
import { Anchor } from "./anchor.js";

/** @import { Rect } from "../../shared/messages.js" */
/** @import { Part } from "../read/scan.js" */
/** @import { Watcher } from "./watcher.js" */

/**
 * @param {Part[]} parts
 * @param {Rect | undefined} region
 * @param {(boxes: Rect[]) => boolean} isWanted Whether a set of cells may be the board.
 * @returns {Watcher | undefined}
 */
export function readTiles(parts, region, isWanted) {
  const first = findTiles(parts.filter(({ box }) => !region || holds(region, centre(box))));
  if (!first || !isWanted(first.boxes)) return undefined;
  let last = { boxes: /** @type {Rect[]} */ ([]), said: "" };
  return {
    board: { kind: "tiles", ...first.level, boxes: first.boxes, doubts: [], reasons: [], confident: true },
    anchor: new Anchor(first.root),
    reader: "markup",
    boxes() {
      return this.anchor.carry(this.board.boxes);
    },
    async look() {
      const now = scan(this.anchor.element);
      const boxes = now.map(({ box }) => box);
      const is_still =
        boxes.length === last.boxes.length && boxes.every((box, i) => coincide(box, last.boxes[i], 0.5));
      const found = findTiles(now);
      const seen =
        found?.level.width === first.level.width && found.boxes.length === first.boxes.length
          ? found
          : undefined;
      if (seen && is_still)
        [this.board, this.anchor] = [{ ...this.board, boxes: seen.boxes }, new Anchor(seen.root)];
      const level = seen && { kind: /** @type {const} */ ("tiles"), ...seen.level };
      const glimpse = { level, is_still, is_seldom: false, appearances: [] };
      const [before, said] = [last.said, JSON.stringify(glimpse)];
      last = { boxes, said };
      return { glimpse, at: Date.now(), isRepeat: said === before };
    },
  };
}
