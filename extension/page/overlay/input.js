// The player's keys and clicks that belong to the bar, kept from the game.

import { boxOf } from "../frames.js";
import { holds } from "../geometry.js";
import { press } from "./elements.js";

/** @import { Action } from "./bar.js" */

const POINTER_EVENTS = /** @type {const} */ (["pointerdown", "pointerup", "mousedown", "mouseup", "click"]);
/** @type {Record<string, Action>} With Alt and Shift. */
const SHORTCUTS = { ArrowLeft: "previous", ArrowRight: "next", KeyP: "play", KeyX: "close" };

/** @type {(act: (action: Action) => void, signal: AbortSignal) => void} */
export function listenForShortcuts(act, signal) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const action = event.key === "Escape" ? "stop" : event.altKey && event.shiftKey && SHORTCUTS[event.code];
    if (!event.isTrusted || !action) return;
    if (action !== "stop") event.stopPropagation();
    act(action);
  };
  addEventListener("keydown", onKey, { capture: true, signal });
}

/** @type {(host: HTMLElement, bar: HTMLElement, signal: AbortSignal) => void} */
export function keepClicksOnBar(host, bar, signal) {
  // Fullscreen and modal dialogs make the rest of the page inert, so a click on the bar lands behind it.
  const rescue = (/** @type {MouseEvent} */ event) => {
    const isUnder = (/** @type {Element} */ element) => holds(boxOf(element), [event.clientX, event.clientY]);
    const isInert = document.fullscreenElement ?? document.querySelector(":modal");
    if (!isInert || !event.isTrusted || event.target === host || !isUnder(bar)) return;
    event.stopImmediatePropagation();
    const hit = [...bar.querySelectorAll("button:enabled")].find(isUnder);
    if (hit && event.type === "click") press(hit);
  };
  for (const type of POINTER_EVENTS) addEventListener(type, rescue, { capture: true, signal });
  for (const type of [...POINTER_EVENTS, "touchstart", "touchend"]) {
    host.addEventListener(type, (event) => event.stopPropagation());
  }
}
