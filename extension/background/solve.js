// A click on the toolbar button: starts the session in the page, or opens the side panel where no script may run.

import { sleep } from "../shared/sleep.js";
import { capture, forget, untilFreeToCapture } from "./capture.js";
import { callIn } from "./inject.js";
import { openPanel } from "./panel.js";

/** @import { ToPage } from "../shared/errands.js" */

const ACCESS_TRIES = 10;
const SCRIPTABLE =
  /^(?:https?|file):\/\/(?!chromewebstore\.google\.com\/|chrome\.google\.com\/webstore|microsoftedge\.microsoft\.com\/addons)/;

/** @param {chrome.tabs.Tab} tab */
export async function solveTab(tab) {
  if (tab.id && tab.url?.startsWith(chrome.runtime.getURL("welcome/")))
    return chrome.tabs.sendMessage(tab.id, /** @satisfies {ToPage} */ ({ type: "solve" }));
  // Decided from the address, because the gesture that opens the panel does not outlive an `await`.
  if (tab.id === undefined || !SCRIPTABLE.test(tab.url ?? "")) return openPanel(tab);
  // The page is checked against this capture, so one that queued would show a later position.
  await untilFreeToCapture();
  capture(tab).catch(() => {});
  try {
    await start(tab.id);
  } catch {
    forget(tab.id);
    // A policy or the browser's own viewer keeps scripts out, unless the tab has simply gone elsewhere.
    const now = await chrome.tabs.get(tab.id).catch(() => undefined);
    if (now?.url === tab.url && now?.status === "complete") await openPanel(tab);
  }
}

/** @param {number} tabId */
async function start(tabId) {
  for (let tries = 1; ; tries++) {
    try {
      return await callIn({ tabId }, "solve", true);
    } catch (error) {
      // On a busy machine the click's permission can reach the page later than the script does.
      if (tries === ACCESS_TRIES) throw error;
      await sleep(20 * tries);
    }
  }
}
