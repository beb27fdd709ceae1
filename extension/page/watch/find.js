// Finds the board in a page, by its markup and by its pixels.

import { boxOf, isSurface } from "../base/frames.js";
import { area, around, centre, coincide, holds, isSamePlace, overlap, viewport } from "../base/geometry.js";
import { puzzleOn } from "../puzzles/index.js";
import { scan } from "../read/scan.js";
import { Camera, lockOn } from "./camera.js";
import { readTiles } from "./dom-tiles.js";
import { readTubes } from "./find-tubes.js";
import { doubted, weigh } from "./witnesses.js";

/** @import { Rect } from "../../shared/messages.js" */
/** @import { Picture } from "./pictures.js" */
/** @import { Watcher } from "./watcher.js" */

/**
 * @typedef {object} Found
 * @property {Watcher} [best] Its board is `confident` only if the witnesses allow that.
 * @property {Watcher} [other] A sure reading that differs.
 * @property {boolean} [hasOverruledMarkup]
 * @property {() => Promise<Found>} [check] Where `best` is markup that the picture has not contradicted: the
 *   result once that picture has been read in full.
 */

/** @type {(watcher: Watcher) => number} */
const extent = ({ board }) => area(around(board.boxes));

/** @type {(some: Rect[], all: Rect[]) => boolean} */
const areAmong = (some, all) => some.every((box) => all.some((other) => isSamePlace(box, other)));

export class Finder {
  /** @type {Watcher[]} The readings of which the player has said that they are not the board. */
  rejected = [];

  /** @type {(isMarkup: boolean, boxes: Rect[]) => boolean} */
  #isRejected(isMarkup, boxes) {
    return this.rejected.some(
      (old) => (old.reader === "markup") === isMarkup && areAmong(old.boxes(), boxes),
    );
  }

  /** @type {(region?: Rect, wanted?: Rect[]) => Promise<Watcher | undefined>} `wanted`: tubes that it has to have. */
  async inMarkup(region, wanted = []) {
    const parts = scan(document.documentElement);
    const isWanted = (/** @type {Rect[]} */ boxes) =>
      !this.#isRejected(true, boxes) &&
      areAmong(wanted, boxes) &&
      boxes.every((box) => !region || holds(region, centre(box)));
    const found = [readTiles(parts, region, isWanted), await readTubes(parts, isWanted)];
    return found
      .filter((watcher) => watcher !== undefined)
      .sort((a, b) => Number(b.board.confident) - Number(a.board.confident) || extent(b) - extent(a))[0];
  }

  /**
   * @param {Picture} picture
   * @param {Rect} [region] The box that the player drew.
   * @returns {Promise<Found>}
   */
  async find(picture, region) {
    const markup = await this.inMarkup(region);
    const isContradicted = await contradicts(picture, markup);
    const check = () => this.#weighWithPixels(markup, isContradicted, picture, region);
    // Reading the picture takes longer than all the rest, so markup that needs no more is shown meanwhile.
    return weigh(markup, undefined, isContradicted).isSure ? { best: markup, check } : check();
  }

  /** @type {(markup: Watcher | undefined, isContradicted: boolean, picture: Picture, region?: Rect) => Promise<Found>} */
  async #weighWithPixels(markup, isContradicted, picture, region) {
    const read = await Camera.find(picture, region);
    const pixels = read && !this.#isRejected(false, read.boxes()) ? read : undefined;
    let verdict = weigh(markup, pixels, isContradicted);
    if (markup && pixels && !verdict.isSure) {
      // The pixels may point to other elements than those that made the best puzzle.
      const second = await this.inMarkup(region, puzzleOn(pixels.board).filled);
      const other = weigh(second, pixels, await contradicts(picture, second));
      if (other.isSure) verdict = other;
    }
    if (verdict.best && !verdict.isSure) verdict.best.board = doubted(verdict.best.board);
    return { ...verdict, hasOverruledMarkup: isContradicted && verdict.best === pixels };
  }
}

/** @type {(picture: Picture, markup: Watcher | undefined) => Promise<boolean>} A capture that fails says nothing. */
async function contradicts(picture, markup) {
  if (!markup?.board.confident || markup.board.kind === "tiles") return false;
  return (await lockOn(markup.board, picture).catch(() => undefined))?.is_contradicted ?? false;
}

/** @type {(best: Watcher | undefined) => Element | undefined} The canvas or frame that most likely holds a game. */
function surfaceOf(best) {
  if (best) return best.reader === "markup" ? undefined : best.anchor.element;
  const surfaces = scan(document.documentElement).filter(({ element }) => isSurface(element));
  return surfaces.sort((a, b) => area(b.box) - area(a.box)).at(0)?.element;
}

/** @type {(best: Watcher | undefined) => boolean} Scrolls a game into view if it is cut off and would fit, and says whether it did. */
export function scrollToGame(best) {
  const element = surfaceOf(best);
  if (!element) return false;
  const box = boxOf(element);
  const shown = overlap(box, viewport());
  if (shown === 0 || shown > 0.97 * Math.min(area(box), box[2] * innerHeight) || box[3] > 1.3 * innerHeight)
    return false;
  element.scrollIntoView({ block: "center", behavior: "instant" });
  return !coincide(box, boxOf(element));
}

/** @type {(best: Watcher | undefined) => boolean} Whether the window is the reason that no sure board was found. */
export function isTooTall(best) {
  const element = surfaceOf(best);
  if (!element || !isSurface(element) || boxOf(element)[3] < 1.05 * innerHeight) return false;
  if (!best) return overlap(boxOf(element), viewport()) > area(viewport()) / 4;
  // Another row could stand beyond the edge of the window.
  const [[, top, , height], [, , , tube]] = [around(best.boxes()), best.boxes()[0]];
  return Math.min(top, innerHeight - top - height) < tube;
}
