// Lets the player drag a box around the board.

import { around } from "../geometry.js";
import { html } from "./elements.js";

/** @import { Rect } from "../../shared/messages.js" */

const MIN_SIDE = 30;

/**
 * @param {ParentNode} layer
 * @param {AbortSignal} signal Cancels it.
 * @returns {Promise<Rect | undefined>}
 */
export function dragBox(layer, signal) {
  const band = html("div", { class: "band", hidden: "" });
  const sheet = html("div", { class: "lasso" }, band);
  layer.prepend(sheet);
  /** @type {PointerEvent | undefined} */
  let start;
  /** @type {(events: PointerEvent[]) => Rect} */
  const spanned = (events) => around(events.map(({ clientX, clientY }) => [clientX, clientY, 0, 0]));
  /** @type {Promise<Rect | undefined>} */
  const drawn = new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve(undefined));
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
      if (box && Math.min(box[2], box[3]) >= MIN_SIDE) resolve(box);
      [start, band.hidden] = [undefined, true];
    });
  });
  return drawn.finally(() => sheet.remove());
}
