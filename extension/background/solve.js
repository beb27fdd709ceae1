// A click on the toolbar button: starts the session in the page, or opens the side panel where no script may run.

import { capture } from "./capture.js";
import { openPanel } from "./panel.js";

const SCRIPTABLE =
  /^(?:https?|file):\/\/(?!chromewebstore\.google\.com\/|chrome\.google\.com\/webstore|microsoftedge\.microsoft\.com\/addons)/;

/** @param {chrome.tabs.Tab} tab */
export async function solveTab(tab) {
  // Decided from the address, because the gesture that opens the panel does not outlive an `await`.
  if (tab.id === undefined || !SCRIPTABLE.test(tab.url ?? "")) return openPanel(tab);
  const target = { tabId: tab.id };
  try {
    const [{ result: hasOverlay }] = await chrome.scripting.executeScript({
      target,
      injectImmediately: true,
      func: () => document.querySelector("decant-overlay") !== null,
    });
    if (!hasOverlay) capture(tab).catch(() => {});
    await chrome.scripting.executeScript({
      target,
      injectImmediately: true,
      func: async (/** @type {string} */ address, /** @type {boolean} */ isCaptured) =>
        (await import(address)).solve(isCaptured),
      args: [chrome.runtime.getURL("page/main.js"), !hasOverlay],
    });
  } catch {
    await openPanel(tab);
  }
}
