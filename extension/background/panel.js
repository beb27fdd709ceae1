// Opens the side panel, and passes it a picture or a board from a page.

import { capture, forget, latestCapture } from "./capture.js";
import { callIn } from "./inject.js";

/** @import { Handover } from "../shared/errands.js" */
/** @import { Board, Rect } from "../shared/messages.js" */

/** The session store holds 10 MB. */
const MAX_IMAGE_LENGTH = 9_000_000;
/** The opening panel narrows the page, which moves a picture while it is captured. */
const CAPTURE_TRIES = 4;

/** @param {chrome.tabs.Tab} tab */
export async function openPanel({ windowId }) {
  try {
    await chrome.sidePanel.open({ windowId });
  } catch {
    // Without the player's gesture, or in a browser with no side panel, the same page opens in a tab.
    await chrome.tabs.create({ url: "/workbench/index.html" });
  }
}

/** @type {(tab: chrome.tabs.Tab, what: Pick<Handover, "image" | "board" | "isLive" | "isToCorrect">) => Promise<void>} */
function handOver(tab, { image, ...what }) {
  const fitting = image && image.length < MAX_IMAGE_LENGTH ? image : undefined;
  /** @type {Handover} */
  const handover = { version: 1, at: Date.now(), tabId: tab.id, image: fitting, ...what };
  return chrome.storage.session.set({ handover });
}

/**
 * A board in doubt comes with the capture that it was read from, which has none of our marks. Later ones
 * do, so a game in progress comes with none.
 * @type {(tab: chrome.tabs.Tab, board: Board, isToCorrect: boolean) => Promise<void>}
 */
export async function handOverBoard(tab, board, isToCorrect) {
  const shot = board.confident ? undefined : await latestCapture(tab).catch(() => undefined);
  await handOver(tab, { board, isLive: true, isToCorrect, image: shot?.image });
}

/** @type {(tab: chrome.tabs.Tab, address: string, frameId: number) => Promise<void>} */
export async function handOverPicture(tab, address, frameId) {
  const [own] = await callIn({ tabId: tab.id ?? -1, frameIds: [frameId] }, "pixelsOf", address).catch(
    () => [],
  );
  await handOver(tab, { image: own ?? (await capturePicture(tab, address).catch(() => undefined)) });
}

/** @type {(tab: chrome.tabs.Tab, address: string) => Promise<string | undefined>} Another site's image cannot be read, only seen. */
async function capturePicture(tab, address) {
  const top = { tabId: tab.id ?? -1 };
  try {
    let [box] = await callIn(top, "showAlone", address);
    for (let tries = 0; box && tries < CAPTURE_TRIES; tries++) {
      const [before, { image }] = [box, await capture(tab)];
      [box] = await callIn(top, "showAlone", address);
      if (String(box) === String(before)) return await cropped(image, before);
    }
    return undefined;
  } finally {
    forget(top.tabId);
    await callIn(top, "putAway");
  }
}

/** @type {(image: string, box: Rect) => Promise<string>} */
async function cropped(image, box) {
  const part = await createImageBitmap(await (await fetch(image)).blob(), ...box);
  const canvas = new OffscreenCanvas(part.width, part.height);
  canvas.getContext("2d")?.drawImage(part, 0, 0);
  const reader = new FileReader();
  reader.readAsDataURL(await canvas.convertToBlob());
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return String(reader.result);
}
