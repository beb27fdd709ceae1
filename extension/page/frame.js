// What runs in a cross-origin frame once its site is allowed: Play's gestures, and the bar's keys and clicks.

import { send } from "./base/errands.js";
import { holds } from "./base/geometry.js";
import { listenForShortcuts, POINTER_EVENTS } from "./overlay/input.js";
import { framePath, perform } from "./play/gestures.js";

/** @import { Relay, ToPage } from "../shared/errands.js" */
/** @import { Rect } from "../shared/messages.js" */

let isListening = false;
/** @type {Rect | undefined} Where the bar lies while this frame fills the screen. */
let bar;

/** @type {(message: ToPage) => void} */
const tellTop = (message) => void send({ type: "pass-on", message }).catch(() => {});

/** @returns {string} The frame's path. */
export function listen() {
  if (!isListening && window !== top) {
    listenForShortcuts((action) => tellTop({ type: "shortcut", action }));
    chrome.runtime.onMessage.addListener((/** @type {ToPage} */ message) => {
      if (message.type === "bar") bar = message.box;
    });
    for (const type of POINTER_EVENTS) addEventListener(type, rescueClick, { capture: true });
    addEventListener("pointerdown", (event) => event.isTrusted && tellTop({ type: "frame-pressed" }), true);
  }
  isListening = true;
  return framePath(window).join();
}

/** @param {MouseEvent} event Outside a fullscreen frame the page is inert, so a click on the bar lands here. */
function rescueClick(event) {
  if (!bar || !event.isTrusted || !holds(bar, [event.clientX, event.clientY])) return;
  event.stopImmediatePropagation();
  if (event.type === "click") tellTop({ type: "bar-click", at: [event.clientX, event.clientY] });
}

/** @type {(relay: Relay) => Promise<{relay?: Relay} | undefined>} */
export async function performIfAddressed({ frame, gesture }) {
  return framePath(window).join() === frame.path.join() ? { relay: await perform(gesture) } : undefined;
}
