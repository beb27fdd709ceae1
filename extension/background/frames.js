// Play and the bar's keys inside cross-origin frames, which need the permission of the frame's site.

import { EngineError } from "../engine/client.js";
import { callIn } from "./inject.js";

/** @import { FrameTarget, Relay } from "../shared/errands.js" */

const MAX_NESTING = 5;
const ALL_SITES = ["http://*/*", "https://*/*"];
/** @type {Map<string, string[]>} By the site that a frame's element names, those that Play has found it to need. */
const needs = new Map();

/**
 * Asks the player unless they have agreed before. Chrome tells no extension where a frame has been
 * redirected, so such a frame takes a permission for all sites.
 * @param {chrome.tabs.Tab} tab
 * @param {FrameTarget} frame
 */
export async function allowFrame(tab, frame) {
  const named = [`${frame.site}/*`];
  const origins = needs.get(frame.site) ?? named;
  const [had, isGranted] = await Promise.all([
    chrome.permissions.contains({ origins }),
    chrome.permissions.request({ origins }).catch(() => chrome.permissions.contains({ origins })),
  ]);
  if (!isGranted) throw new EngineError("frame-forbidden", `Decant has no permission for ${frame.site}.`);
  if ((await listenInFrames(tab)).includes(frame.path.join())) return;
  if (!had) await chrome.permissions.remove({ origins });
  throw moved(frame);
}

/** @type {(tab: chrome.tabs.Tab, frame: FrameTarget) => Promise<boolean>} Whether Play needs no further permission. */
export async function reachesFrame(tab, { site, path }) {
  const origins = needs.get(site) ?? [];
  return (await listenInFrames(tab)).includes(path.join()) && chrome.permissions.contains({ origins });
}

/** @type {(frame: FrameTarget) => EngineError} */
function moved({ site }) {
  needs.set(site, ALL_SITES);
  return new EngineError("frame-moved", `The game in the frame of ${site} is on another site.`);
}

/** @type {(tab: chrome.tabs.Tab) => chrome.scripting.InjectionTarget} Those that the extension may touch. */
const framesOf = (tab) => ({ tabId: tab.id ?? -1, allFrames: true });

/** @type {(tab: chrome.tabs.Tab) => Promise<(string | undefined)[]>} The paths of the frames that listen. */
const listenInFrames = (tab) => callIn(framesOf(tab), "listen");

/** @type {(tab: chrome.tabs.Tab, relay: Relay) => Promise<void>} */
export async function relayGesture(tab, { frame, gesture }) {
  /** @type {Relay | undefined} */
  let relay = { frame, gesture };
  for (let depth = 0; relay && depth < MAX_NESTING; depth++) {
    /** @type {{relay?: Relay} | undefined} */
    const outcome = (await callIn(framesOf(tab), "performIfAddressed", relay)).find(Boolean);
    if (outcome) relay = outcome.relay;
    else if (depth === 0 || needs.get(frame.site)?.includes(`${relay.frame.site}/*`)) throw moved(frame);
    else {
      // A frame inside the frame, which the next press of Play asks for too.
      needs.set(
        frame.site,
        [frame, relay.frame].map(({ site }) => `${site}/*`),
      );
      throw new EngineError("frame-forbidden", `Decant has no permission for ${relay.frame.site}.`);
    }
  }
}
