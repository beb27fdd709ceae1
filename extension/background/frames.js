// Play inside cross-origin frames, which needs the permission of the frame's site.

import { EngineError } from "../engine/client.js";

/** @import { Relay } from "../page/play/gestures.js" */

/** @type {(site: string) => EngineError} */
const forbidden = (site) => new EngineError("frame-forbidden", `Decant has no permission for ${site}.`);

const MAX_NESTING = 5;
/** @type {string | undefined} A frame inside the frame, found during Play and asked for on the next. */
let innerSite;

/** @param {string} site Asks the player unless they have agreed before. */
export async function allowFrame(site) {
  const origins = [site, innerSite ?? site].map((each) => `${each}/*`);
  innerSite = undefined;
  const isGranted = await chrome.permissions
    .request({ origins })
    .catch(() => chrome.permissions.contains({ origins }));
  if (!isGranted) throw forbidden(site);
}

/** @type {(tab: chrome.tabs.Tab, relay: Relay) => Promise<void>} */
export async function relayGesture(tab, relay) {
  for (let depth = 0; depth < MAX_NESTING; depth++) {
    const results = await chrome.scripting.executeScript({
      target: { tabId: tab.id ?? -1, allFrames: true },
      func: performIfAddressed,
      args: [chrome.runtime.getURL("page/play/gestures.js"), relay],
    });
    const outcome = results.find(({ result }) => result)?.result;
    if (!outcome) break;
    if (!outcome.relay) return;
    relay = outcome.relay;
  }
  innerSite = relay.frame.site;
  throw forbidden(innerSite);
}

/**
 * Runs in every frame that the extension may touch.
 * @param {string} address
 * @param {Relay} relay
 * @returns {Promise<{relay?: Relay} | undefined>}
 */
async function performIfAddressed(address, { frame, gesture }) {
  /** @type {typeof import("../page/play/gestures.js")} */
  const { framePath, perform } = await import(address);
  return framePath(window).join() === frame.path.join() ? { relay: await perform(gesture) } : undefined;
}
