// The two kinds of picture of a game: a capture of the tab, and a copy of its canvas.

import { ancestry, boxOf, elementAt } from "../base/frames.js";
import { mapped } from "../base/geometry.js";
import { captureScale, fromCapture, toCapture } from "../base/lens.js";
import { isSolid } from "../read/paint.js";

/** @import { WithCapture } from "../../shared/errands.js" */
/** @import { Rect } from "../../shared/messages.js" */
/** @import { Point } from "../base/geometry.js" */

/**
 * @typedef {object} Picture
 * @property {() => {source: "picture", image: string, ignore?: Rect[], is_seldom?: boolean} & WithCapture} request
 *   The fields that have the engine look at it. Each call gives the same picture.
 * @property {(box: Rect) => Rect} toPage
 * @property {(box: Rect) => Rect} fromPage
 * @property {() => string} layout Changes when the game may have been drawn at another size.
 */

/** Enough for the reader, and quick to encode. */
const MOST_PIXELS = 700_000;

/** @type {(element: Element) => number[]} */
const sizeOf = (element) => boxOf(element).slice(2).map(Math.round);

/**
 * @param {NonNullable<WithCapture["capture"]>} first Whether a new capture is to be taken.
 * @param {Rect[]} ours What the overlay covers.
 * @returns {Picture}
 */
export function tabPicture(first, ours) {
  let next = first;
  const ignore = ours.map(toCapture);
  return {
    request() {
      const capture = next;
      next = "latest";
      return { source: "picture", image: "", capture, ignore, is_seldom: true };
    },
    toPage: fromCapture,
    fromPage: toCapture,
    layout: () => [captureScale(), innerWidth, innerHeight].join(),
  };
}

/**
 * A canvas that can be copied needs no capture, of which Chrome allows two a second, and has none of our marks.
 * @param {() => Point} pointOnBoard
 * @returns {Promise<Picture | undefined>} Nothing where something else lies at the point, or the canvas has
 *   another site's pixels.
 */
export async function canvasPicture(pointOnBoard) {
  // WebGL keeps what it drew only until the frame is shown, and the game's own callback comes before ours.
  await new Promise(requestAnimationFrame);
  const element = elementAt(pointOnBoard());
  if (element?.localName !== "canvas") return undefined;
  const box = boxOf(element);
  const scale = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (box[2] * box[3])));
  const [width, height] = [Math.round(box[2] * scale), Math.round(box[3] * scale)];
  const copy = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (copy.getContext("2d", { willReadFrequently: true }));
  const backdrops = ancestry(element).map((link) => getComputedStyle(link).backgroundColor);
  pen.fillStyle = backdrops.find(isSolid) ?? "white";
  pen.fillRect(0, 0, width, height);
  try {
    pen.drawImage(/** @type {HTMLCanvasElement} */ (element), 0, 0, width, height);
    const [image, layout] = [copy.toDataURL(), [width, height, sizeOf(element)].join()];
    // The canvas may have moved by the time that the engine answers.
    const now = () => (element.isConnected ? boxOf(element) : box);
    return {
      request: () => ({ source: "picture", image }),
      toPage: (own) => mapped(own, [0, 0, width, height], now()),
      fromPage: (own) => mapped(own, now(), [0, 0, width, height]),
      layout: () => layout,
    };
  } catch {
    return undefined;
  }
}
