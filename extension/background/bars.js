// What goes when a tab's bar does: its last capture and, with the last bar, the permissions for sites.

import { giveBackSites } from "../shared/sites.js";
import { sleep } from "../shared/sleep.js";
import { forget } from "./capture.js";

/** @import { ToPage } from "../shared/errands.js" */

/** A frozen tab never answers. If it has a bar, Play asks for its site again. */
const ANSWER_MS = 1000;

/** @param {number} tabId */
export async function onBarGone(tabId) {
  forget(tabId);
  await giveBackUnusedSites(tabId);
}

/**
 * The tabs are asked, since Chrome may have stopped this worker since a bar opened.
 * @param {number} [leavingTabId]
 */
export async function giveBackUnusedSites(leavingTabId) {
  if (!(await chrome.permissions.getAll()).origins?.length) return;
  const others = (await chrome.tabs.query({})).filter(({ id }) => id !== leavingTabId);
  if (!(await Promise.all(others.map(hasBar))).includes(true)) await giveBackSites();
}

/** @type {(tab: chrome.tabs.Tab) => Promise<unknown>} */
const hasBar = ({ id = -1 }) =>
  Promise.race([
    chrome.tabs.sendMessage(id, /** @satisfies {ToPage} */ ({ type: "has-bar" })).catch(() => false),
    sleep(ANSWER_MS),
  ]);
