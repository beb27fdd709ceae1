// Lets the player point at the page: drag a box around the board, or tap a tube.

import { around } from "../base/geometry.js";
import { html } from "./elements.js";

/** @import { Rect } from "../../shared/messages.js" */

/**
 * @param {ParentNode} layer
 * @param {number} leastSide A smaller box is not taken; 0 takes a tap.
 * @param {AbortSignal} signal Cancels it, which rejects.
 * @returns {Promise<Rect>}
 */
export function dragBox(layer, leastSide, signal) {
  const band = html("div", { class: "band", hidden: "" });
  const sheet = html("div", { class: "lasso" }, band);
  layer.prepend(sheet);
  /** @type {PointerEvent | undefined} */
  let start;
  /** @type {(events: PointerEvent[]) => Rect} */
  const spanned = (events) => around(events.map(({ clientX, clientY }) => [clientX, clientY, 0, 0]));
  /** @type {Promise<Rect>} */
  const drawn = new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    sheet.addEventListener("pointerdown", (event) => {
      if (!event.isTrusted) return;
      start = event;
      sheet.setPointerCapture(event.pointerId);
    });
    sheet.addEventListener("pointermove", (event) => {
      if (!start) return;
      const [left, top, width, height] = spanned([start, event]).map((length) => `${length}px`);
      Object.assign(band.style, { left, top, width, height });
      band.hidden = false;
    });
    sheet.addEventListener("pointerup", (event) => {
      const box = start && event.isTrusted ? spanned([start, event]) : undefined;
      if (box && Math.min(box[2], box[3]) >= leastSide) resolve(box);
      [start, band.hidden] = [undefined, true];
    });
  });
  return drawn.finally(() => sheet.remove());
}
