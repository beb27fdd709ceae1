// Finds the board in a page: by its markup where that is sure, and otherwise by its pixels.

import { boxOf } from "../frames.js";
import { area, around, coincide, grown, overlap, viewport } from "../geometry.js";
import { colorGap, HIDDEN } from "../positions.js";
import { scan } from "../read/scan.js";
import { untilPainted } from "../timing.js";
import { readTiles } from "./dom-tiles.js";
import { readTubes } from "./find-tubes.js";
import { detect, sample, watchPixels } from "./pixels.js";

/** @import { Board, Level, Rect } from "../../shared/messages.js" */
/** @import { Watcher } from "./watcher.js" */

/**
 * @typedef {object} Search
 * @property {"new" | "latest"} capture
 * @property {Rect[]} ours What the overlay covers.
 * @property {Rect} [region] The box that the player drew.
 * @property {Level} [known] The level that was being followed, whose colours keep their names.
 */

/** How far two readings of one colour may differ, in a channel. */
const SAME_COLOR = 24;

/** @type {(watcher: Watcher) => number} */
const extent = ({ board }) => area(around(board.boxes));

/** @type {(region?: Rect) => Promise<Watcher | undefined>} */
async function findInDom(region) {
  const parts = scan(document.documentElement);
  const found = [readTiles(parts, region), await readTubes(parts, region)].filter(
    (watcher) => watcher !== undefined,
  );
  return found.sort(
    (a, b) => Number(b.board.confident) - Number(a.board.confident) || extent(b) - extent(a),
  )[0];
}

/** @type {(search: Search) => Promise<Watcher | undefined>} */
async function findInPixels({ capture, ours, region, known }) {
  let board = await detect(capture, { ours, region });
  if (board && !board.confident && !region) {
    // A small board in a large page reads better on its own.
    const close = grown(around(board.boxes), 2 * board.boxes[0][2]);
    const again = await detect("latest", { ours, region: close });
    if (again?.confident && again.boxes.length >= board.boxes.length) board = again;
  }
  return board && watchPixels(known ? renamed(board, known) : board, "latest");
}

/** @type {(search: Search) => Promise<Watcher | undefined>} */
export async function findBoard(search) {
  const inDom = await findInDom(search.region);
  if (inDom?.board.confident) return inDom;
  const inPixels = await findInPixels(search);
  return inPixels?.board.confident ? inPixels : (inDom ?? inPixels);
}

/**
 * Looks a second time before it settles for doubt, since the game may have been mid-animation or cut off.
 * @param {{isCaptured: boolean, region?: Rect, known?: Level}} search
 * @param {() => Rect[]} showBar Called once a clean capture is in hand; returns what the bar covers.
 */
export async function findFirst({ isCaptured, ...search }, showBar) {
  const first = await findBoard({ ...search, capture: isCaptured ? "latest" : "new", ours: [] });
  // What shows of a board that the window cuts off may look like a whole one.
  const hasScrolled =
    !search.region && first?.usesCaptures !== false && uncover(first?.anchor.element ?? largestSurface());
  if (first?.board.confident && !hasScrolled) return first;
  const ours = showBar();
  await untilPainted();
  return (await findBoard({ ...search, capture: "new", ours })) ?? first;
}

/** @type {(watcher: Watcher) => Promise<Watcher | undefined>} The board as painted, where the markup says otherwise. */
export async function overrule({ board, usesCaptures }) {
  if (usesCaptures || !("tubes" in board) || (await sample(board, "latest")).fits) return undefined;
  const inPixels = await findInPixels({ capture: "latest", ours: [] });
  return inPixels?.board.confident ? inPixels : undefined;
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

/** @type {(board: Board, known: Level) => Board} */
function renamed(board, known) {
  if (!("tubes" in board && "tubes" in known)) return board;
  const [colors, names] = [board, known].map(({ tubes }) =>
    [...new Set(tubes.flat())].filter((color) => color !== HIDDEN),
  );
  const nearest = colors.map((color) => {
    const [name] = names.toSorted((a, b) => colorGap(a, color) - colorGap(b, color));
    return name !== undefined && colorGap(name, color) <= SAME_COLOR ? name : color;
  });
  if (new Set(nearest).size < colors.length) return board;
  return {
    ...board,
    tubes: board.tubes.map((tube) => tube.map((color) => nearest[colors.indexOf(color)] ?? color)),
  };
}
