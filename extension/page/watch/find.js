// Finds the board in a page: by its markup where that is sure, and otherwise by its pixels.

import { boxOf } from "../frames.js";
import { area, around, coincide, overlap, viewport } from "../geometry.js";
import { scan } from "../read/scan.js";
import { untilPainted } from "../timing.js";
import { Camera, lockOn } from "./camera.js";
import { readTiles } from "./dom-tiles.js";
import { readTubes } from "./find-tubes.js";

/** @import { Rect } from "../../shared/messages.js" */
/** @import { Capture } from "./camera.js" */
/** @import { Watcher } from "./watcher.js" */

/** @type {(watcher: Watcher) => number} */
const extent = ({ board }) => area(around(board.boxes));

/** @type {(region?: Rect) => Promise<Watcher | undefined>} */
export async function findInMarkup(region) {
  const parts = scan(document.documentElement);
  const found = [readTiles(parts, region), await readTubes(parts, region)].filter(
    (watcher) => watcher !== undefined,
  );
  return found.sort(
    (a, b) => Number(b.board.confident) - Number(a.board.confident) || extent(b) - extent(a),
  )[0];
}

/**
 * @param {Capture} capture
 * @param {Rect[]} ours What the overlay covers.
 * @param {Rect} [region] The box that the player drew.
 * @returns {Promise<Watcher | undefined>}
 */
export async function findBoard(capture, ours, region) {
  const inMarkup = await findInMarkup(region);
  if (inMarkup?.board.confident) return inMarkup;
  const inPixels = await Camera.find(capture, ours, region);
  return inPixels?.board.confident ? inPixels : (inMarkup ?? inPixels);
}

/**
 * Looks a second time before it settles for doubt, since the game may have been mid-animation or cut off.
 * @param {{isCaptured: boolean, region?: Rect}} search
 * @param {() => Rect[]} showBar Called once a clean capture is in hand; returns what the bar covers.
 */
export async function findFirst({ isCaptured, region }, showBar) {
  const first = await findBoard(isCaptured ? "latest" : "new", [], region);
  // What shows of a board that the window cuts off may look like a whole one.
  const hasScrolled =
    !region && first?.reader !== "markup" && uncover(first?.anchor.element ?? largestSurface());
  if (first?.board.confident && !hasScrolled) return first;
  const ours = showBar();
  await untilPainted();
  return (await findBoard("new", ours, region)) ?? first;
}

/** @type {(watcher: Watcher) => Promise<boolean | undefined>} By the latest capture. */
const isContradicted = async ({ board }) => (await lockOn(board, "latest"))?.is_contradicted;

/** @type {(watcher: Watcher) => Promise<Watcher | undefined>} The board as painted, where the markup says otherwise. */
export async function findRival(watcher) {
  if (watcher.reader !== "markup" || !(await isContradicted(watcher))) return undefined;
  const inPixels = await Camera.find("latest", []);
  return inPixels?.board.confident ? inPixels : undefined;
}

/** @type {(rival: Watcher) => Promise<Watcher>} A first capture can be a frame old, so both are read once more. */
export async function settleWith(rival) {
  const inPixels = await Camera.find("new", []);
  const inMarkup = await findInMarkup();
  if (inMarkup?.board.confident && !(await isContradicted(inMarkup))) return inMarkup;
  return inPixels?.board.confident ? inPixels : rival;
}

/** The canvas or frame that most likely holds a game. */
function largestSurface() {
  const surfaces = scan(document.documentElement).filter(({ element }) =>
    ["canvas", "iframe"].includes(element.localName),
  );
  return surfaces.sort((a, b) => area(b.box) - area(a.box)).at(0)?.element;
}

/** @type {(element: Element | undefined) => boolean} Scrolls it into view if it is cut off and would fit, and says whether it did. */
function uncover(element) {
  if (!element) return false;
  const box = boxOf(element);
  const shown = overlap(box, viewport());
  if (shown === 0 || shown > 0.97 * Math.min(area(box), box[2] * innerHeight) || box[3] > 1.3 * innerHeight)
    return false;
  element.scrollIntoView({ block: "center", behavior: "instant" });
  return !coincide(box, boxOf(element));
}
