// Opens the side panel, and passes it a picture or a board from a page.

import { capture } from "./capture.js";

/** @import { Board } from "../shared/messages.js" */

/** The session store holds 10 MB. */
const MAX_IMAGE_LENGTH = 9_000_000;

/** @param {chrome.tabs.Tab} tab */
export async function openPanel({ windowId }) {
  // Without the player's gesture, or in a browser with no side panel, the same page opens in a tab.
  await chrome.sidePanel.open({ windowId }).catch(() => chrome.tabs.create({ url: "/workbench/index.html" }));
}

/**
 * @param {chrome.tabs.Tab} tab
 * @param {{board?: Board, address?: string, frameId?: number}} what A board to correct, or an image's address.
 */
export async function handOver(tab, { board, address, frameId = 0 }) {
  const own = address && (await pixelsOf(tab, frameId, address));
  const image = own || (await capture(tab).catch(() => undefined));
  const fitting = image && image.length < MAX_IMAGE_LENGTH ? image : undefined;
  await chrome.storage.session.set({
    handover: { version: 1, at: Date.now(), tabId: tab.id, image: fitting, board },
  });
}

/** @type {(tab: chrome.tabs.Tab, frameId: number, address: string) => Promise<string | undefined>} */
async function pixelsOf(tab, frameId, address) {
  const results = await chrome.scripting
    .executeScript({ target: { tabId: tab.id ?? -1, frameIds: [frameId] }, func: drawImage, args: [address] })
    .catch(() => undefined);
  return results?.[0].result ?? undefined;
}

/**
 * Runs in the page. Another site's image cannot be read, so it is scrolled into view for a capture.
 * @param {string} address
 */
async function drawImage(address) {
  const image = [...document.images].find(({ currentSrc, src }) => currentSrc === address || src === address);
  if (!image) return undefined;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.naturalWidth,
    height: image.naturalHeight,
  });
  try {
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL("image/webp", 0.98);
  } catch {
    image.scrollIntoView({ block: "nearest", behavior: "instant" });
    await new Promise(requestAnimationFrame);
    return undefined;
  }
}
