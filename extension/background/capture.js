// Captures of a tab, within Chrome's limit of two a second, and never of another tab.

import { EngineError } from "../engine/client.js";
import { sleep } from "../shared/sleep.js";

/** Chrome counts calls in one-second windows; a little over half a second keeps any window to two. */
const SPACING_MS = 505;
const QUOTA_TRIES = 3;

/** @typedef {{image: string, at: number}} Capture A PNG data URL, in device pixels, and when it was taken. */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Map<number | undefined, Promise<Capture>>} By tab, so that a tab behind cannot displace the capture of the one in front. */
const latest = new Map();

/** @type {(tab: chrome.tabs.Tab) => Promise<Capture>} */
export function capture(tab) {
  const turn = queue;
  const shot = turn.then(() => take(tab.id ?? -1));
  queue = Promise.allSettled([shot, turn.then(() => sleep(SPACING_MS))]);
  latest.set(tab.id, shot);
  return shot;
}

/** @type {() => Promise<unknown>} Waits out the captures that have been asked for so far. */
export const untilFreeToCapture = () => queue;

/** @type {(tab: chrome.tabs.Tab) => Promise<Capture>} */
export function latestCapture(tab) {
  return latest.get(tab.id)?.catch(() => capture(tab)) ?? capture(tab);
}

/** @param {number} tabId */
export function forget(tabId) {
  latest.delete(tabId);
}

/** @type {(tabId: number) => Promise<Capture>} */
async function take(tabId) {
  for (let tries = 1; ; tries++) {
    const [windowId, at] = [await windowShowing(tabId), Date.now()];
    const image = await chrome.tabs.captureVisibleTab(windowId, { format: "png" }).catch((error) => error);
    // The call captures whichever tab is in front by the time it runs.
    await windowShowing(tabId);
    if (typeof image === "string") return { image, at };
    if (tries === QUOTA_TRIES) throw new EngineError("capture-failed", image.message);
    await sleep(SPACING_MS);
  }
}

/** @type {(tabId: number) => Promise<number>} */
async function windowShowing(tabId) {
  const { active, windowId } = await chrome.tabs.get(tabId);
  if (!active) throw new EngineError("tab-hidden", "The tab is not in front.");
  return windowId;
}
