// The service worker. It keeps nothing that matters: Chrome may stop it at any time, and each
// page's session lives in that page.

import { Engine } from "../engine/engine.js";
import { capture, forget, latestCapture } from "./capture.js";
import { allowFrame, relayGesture } from "./frames.js";
import { handOver, openPanel } from "./panel.js";
import { solveTab } from "./solve.js";

/** @import { Answer, ToPage, ToWorker } from "../shared/errands.js" */

const engine = new Engine();

chrome.action.onClicked.addListener((tab) => {
  // The host starts while the page is being read; any failure shows on the page's first request.
  engine.ask({ type: "hello" }).catch(() => {});
  solveTab(tab);
});

chrome.runtime.onInstalled.addListener(async () => {
  await chrome.contextMenus.removeAll();
  chrome.contextMenus.create({
    id: "panel",
    title: chrome.i18n.getMessage("openPanel"),
    contexts: ["action"],
  });
  chrome.contextMenus.create({
    id: "picture",
    title: chrome.i18n.getMessage("solvePicture"),
    contexts: ["image"],
  });
});

chrome.contextMenus.onClicked.addListener((click, tab) => {
  if (!tab) return;
  openPanel(tab);
  if (click.menuItemId === "picture") handOver(tab, { address: click.srcUrl, frameId: click.frameId });
});

chrome.commands.onCommand.addListener((_, tab) => tab && openPanel(tab));
chrome.tabs.onRemoved.addListener(forget);

chrome.runtime.onMessage.addListener(
  (/** @type {ToWorker | (ToPage & {tabId: number})} */ message, sender, reply) => {
    if (message.type === "corrected") {
      const isFromPanel = sender.origin === location.origin;
      if (isFromPanel) chrome.tabs.sendMessage(message.tabId, message, { frameId: 0 }).catch(() => {});
      return false;
    }
    if (!sender.tab || sender.frameId !== 0) return false;
    run(message, sender.tab)
      .then(
        (value) => /** @type {Answer} */ ({ value }),
        (error) => ({ error: { code: error.code ?? "internal", message: error.message } }),
      )
      .then(reply);
    return true;
  },
);

/** @type {(errand: ToWorker, tab: chrome.tabs.Tab) => Promise<unknown>} No `await` comes before a call that needs the player's gesture. */
async function run(errand, tab) {
  switch (errand.type) {
    case "engine": {
      if (!errand.capture) return engine.ask(errand.request);
      const image = await (errand.capture === "new" ? capture(tab) : latestCapture(tab));
      return engine.ask({ ...errand.request, ...{ image } });
    }
    case "core":
      return engine.core;
    case "open-panel":
      return Promise.all([openPanel(tab), errand.board && handOver(tab, { board: errand.board })]);
    case "allow-frame":
      return allowFrame(errand.site);
    case "frame-gesture":
      return relayGesture(tab, errand);
  }
}
