// The player's keys and clicks that belong to the bar, kept from the game.

import { boxOf } from "../base/frames.js";
import { holds } from "../base/geometry.js";
import { press } from "./elements.js";

/** @import { Shortcut } from "../../shared/errands.js" */
/** @import { Point } from "../base/geometry.js" */

export const POINTER_EVENTS = /** @type {const} */ ([
  "pointerdown",
  "pointerup",
  "mousedown",
  "mouseup",
  "click",
]);
/**
 * With Alt and Shift. Chrome has A, B, C, I, N, P, R, T, W, X and Z. The two letters are the extension's
 * commands too, and arrive here only where another extension has taken those.
 * @type {Record<string, Shortcut>}
 */
const SHORTCUTS = { ArrowLeft: "previous", ArrowRight: "next", KeyG: "play", KeyQ: "close" };

/** @type {(act: (action: Shortcut) => void, signal?: AbortSignal) => void} */
export function listenForShortcuts(act, signal) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const action = event.key === "Escape" ? "stop" : event.altKey && event.shiftKey && SHORTCUTS[event.code];
    if (!event.isTrusted || !action) return;
    if (action !== "stop") event.stopPropagation();
    act(action);
  };
  addEventListener("keydown", onKey, { capture: true, signal });
}

/** @type {(layer: Element, point: Point) => Element | undefined} */
const controlAt = (layer, point) =>
  [...layer.querySelectorAll(".bar, .menu, button:enabled")].findLast((control) =>
    holds(boxOf(control), point),
  );

/** @type {(layer: Element, point: Point) => void} For a click that could not reach the overlay. */
export function pressAt(layer, point) {
  const control = controlAt(layer, point);
  if (control) press(control);
}

/** @type {(host: HTMLElement, layer: Element, signal: AbortSignal) => void} */
export function keepClicks(host, layer, signal) {
  // Fullscreen and modal dialogs make the rest of the page inert, so a click on the bar lands behind it.
  const rescue = (/** @type {MouseEvent} */ event) => {
    const isInert = document.fullscreenElement ?? document.querySelector(":modal");
    const point = /** @type {Point} */ ([event.clientX, event.clientY]);
    if (!isInert || !event.isTrusted || event.target === host || !controlAt(layer, point)) return;
    event.stopImmediatePropagation();
    if (event.type === "click") pressAt(layer, point);
  };
  for (const type of POINTER_EVENTS) addEventListener(type, rescue, { capture: true, signal });
  for (const type of [...POINTER_EVENTS, "touchstart", "touchend"]) {
    host.addEventListener(type, (event) => event.stopPropagation());
  }
}
