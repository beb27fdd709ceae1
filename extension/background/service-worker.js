// The service worker. It keeps nothing that matters: Chrome may stop it at any time, and each
// game's state lives in that game's page.
// Chrome runs its cached copy of this file until the extension is reloaded, so a release that changes how
// pages talk to it gives it a new name.

import { giveBackUnusedSites, onBarGone } from "./bars.js";
import { allowFrame, reachesFrame, relayGesture } from "./frames.js";
import { handOverBoard, handOverPicture, openPanel } from "./panel.js";
import { relay, warmUp } from "./relay.js";
import { solveTab } from "./solve.js";
import { forgetGames, keep, recall } from "./store.js";

/** @import { Answer, ToPage, ToWorker } from "../shared/errands.js" */

const JUST_STARTED_MS = 5000;

chrome.action.onClicked.addListener((tab) => {
  warmUp();
  solveTab(tab);
});

chrome.runtime.onInstalled.addListener(async ({ reason }) => {
  if (reason === "install") welcome();
  giveBackUnusedSites();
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
  if (click.menuItemId === "picture" && click.srcUrl) handOverPicture(tab, click.srcUrl, click.frameId ?? 0);
});

// As commands, these keys work whichever frame has the focus.
chrome.commands.onCommand.addListener((command, tab) => {
  if (tab && command === "open-panel") openPanel(tab).then(() => passOn(tab, { type: "panel-opened" }));
  if (tab && (command === "play" || command === "close")) passOn(tab, { type: "shortcut", action: command });
});

chrome.runtime.onStartup.addListener(() => giveBackUnusedSites());

chrome.tabs.onRemoved.addListener((tabId) => {
  onBarGone(tabId);
  forgetGames(tabId);
});

chrome.runtime.onConnect.addListener((port) => port.name === "engine" && relay(port));

chrome.runtime.onMessage.addListener((/** @type {ToWorker} */ errand, sender, reply) => {
  if (!sender.tab || (sender.frameId !== 0 && errand.type !== "pass-on")) return false;
  run(errand, sender.tab)
    .then(
      (value) => /** @type {Answer} */ ({ value }),
      (error) => ({ error: { code: error.code ?? "internal", message: error.message } }),
    )
    .then(reply);
  return true;
});

/** A browser that has only just started, as for `decant demo`, was given a page of its own to show. */
async function welcome() {
  const isOld = (/** @type {chrome.tabs.Tab} */ tab) =>
    Date.now() - (tab.lastAccessed ?? 0) > JUST_STARTED_MS;
  await chrome.tabs.create({ url: "/welcome/index.html", active: (await chrome.tabs.query({})).some(isOld) });
}

/** @type {(tab: chrome.tabs.Tab, message: ToPage) => Promise<void>} */
const passOn = (tab, message) => chrome.tabs.sendMessage(tab.id ?? -1, message).catch(() => {});

/** @type {(errand: ToWorker, tab: chrome.tabs.Tab) => Promise<unknown>} No `await` comes before a call that needs the player's gesture. */
async function run(errand, tab) {
  switch (errand.type) {
    case "recall":
      return recall(tab, errand.keys);
    case "keep":
      return keep(tab, errand);
    case "open-panel":
      return Promise.all([
        errand.isOpen || openPanel(tab),
        errand.board && handOverBoard(tab, errand.board, errand.isToCorrect),
      ]);
    case "allow-frame":
      return allowFrame(tab, errand.frame);
    case "reach-frame":
      return reachesFrame(tab, errand.frame);
    case "frame-gesture":
      return relayGesture(tab, errand);
    case "bar-closed":
      return onBarGone(tab.id ?? -1);
    case "pass-on":
      return passOn(tab, errand.message);
  }
}
