// The side panel: the workbench on the extension's engine, taking what a page hands over.

import { Engine } from "../engine/engine.js";
import { giveBackSites } from "../shared/sites.js";
import { t } from "../shared/text/index.js";
import { startWorkbench } from "./start.js";
import { takePicture } from "./state/screenshots.js";
import { followTab } from "./watch/tab.js";

/** @import { Handover } from "../shared/errands.js" */

const bench = startWorkbench({
  engine: new Engine(),
  // The panel of an incognito window runs in the ordinary profile, and would write to its store.
  isPrivate: (await chrome.windows.getCurrent()).incognito,
  onSettings: ({ language, theme }) => bench.host.isPrivate || chrome.storage.local.set({ language, theme }),
  looks: {
    load: async () => /** @type {any} */ ((await chrome.storage.local.get("looks")).looks),
    save: (looks) => chrome.storage.local.set({ looks }),
  },
  erase: () => Promise.all([chrome.storage.local.clear(), chrome.storage.session.clear(), giveBackSites()]),
});
/** @type {number | undefined} */
let takenAt;

chrome.storage.session.onChanged.addListener(({ handover }) => receive(handover?.newValue));
chrome.storage.session.get("handover").then(({ handover }) => receive(handover));

/** @param {unknown} stored */
function receive(stored) {
  const handover = /** @type {Handover | undefined} */ (stored);
  if (handover?.version !== 1 || handover.at === takenAt) return;
  takenAt = handover.at;
  chrome.storage.session.remove("handover");
  bench.attempt(() => take(handover), t.reading);
}

/** @param {Handover} handover */
async function take(handover) {
  const { tabId, image, isLive } = handover;
  // Of a tab that has closed, nothing says that it was not incognito.
  const isPrivate =
    tabId !== undefined && ((await chrome.tabs.get(tabId).catch(() => undefined))?.incognito ?? true);
  if (isLive && tabId !== undefined) await followTab(bench, tabId, handover, isPrivate);
  else if (image) await takePicture(bench, image, isPrivate);
}
