// From a screenshot and the board read in it to a puzzle that is drawn where the game drew it.

import { CELL, TUBE_WIDTH, viewOf } from "../board/geometry.js";
import { levelIn } from "../store/records.js";

/** @import { Board, Rect } from "../../shared/messages.js" */
/** @import { Picture, Puzzle } from "../store/records.js" */

/** Enough for a phone's screen, and small enough to save. */
const LONGEST_EDGE = 1100;

/**
 * @param {Board} board
 * @returns {Omit<Puzzle, "id">}
 */
export function puzzleOf(board) {
  const place = placing(board);
  const boxes = board.boxes.map(place);
  const level = levelIn(board);
  if ("tiles" in board) {
    const layout = boxes.length === board.tiles.length ? { boxes } : undefined;
    return { level, layout, doubts: board.confident ? undefined : board.doubts.map((cell) => [cell, 0]) };
  }
  const slots = board.slots.map((tube) => tube.map(place));
  return { level, layout: { boxes, slots }, doubts: board.confident ? undefined : board.doubts };
}

/**
 * @param {Board} board
 * @returns {(rect: Rect) => Rect} From pixels to the stage's units.
 */
function placing(board) {
  const scale = scaleOf(board);
  return (rect) => /** @type {Rect} */ (rect.map((pixels) => Math.round(pixels * scale * 10) / 10));
}

/** @param {Board} board */
function scaleOf(board) {
  const widths = board.boxes.map((box) => box[2]).sort((a, b) => a - b);
  return ("tiles" in board ? CELL : TUBE_WIDTH) / (widths[widths.length >> 1] || 1);
}

/**
 * @param {string} url
 * @param {Board} [board] Without one, the whole picture is kept.
 * @returns {Promise<Omit<Picture, "id"> | undefined>} Nothing where the browser cannot show the file.
 */
export async function cropToBoard(url, board) {
  const image = await decode(url);
  if (!image) return undefined;
  if (!board) return { url: redraw(image, [0, 0, image.width, image.height], LONGEST_EDGE) };
  const view = viewOf(board, board.boxes.map(placing(board)));
  const [x, y, width, height] = view.map((units) => units / scaleOf(board));
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  const [right, bottom] = [Math.min(image.width, x + width), Math.min(image.height, y + height)];
  /** @type {Rect} */
  const crop = [left, top, right - left, bottom - top];
  return { url: redraw(image, crop, LONGEST_EDGE), rect: placing(board)(crop) };
}

/**
 * For formats that only the browser reads, such as an iPhone's HEIC in Safari.
 * @param {string} url
 * @returns {Promise<string | undefined>}
 */
export async function asJpeg(url) {
  const image = await decode(url);
  return image && redraw(image, [0, 0, image.width, image.height], 4096, 0.95);
}

/** @param {string} url */
function decode(url) {
  const image = new Image();
  /** @type {Promise<HTMLImageElement | undefined>} */
  const loaded = new Promise((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
  });
  image.src = url;
  return loaded;
}

/**
 * @param {HTMLImageElement} image
 * @param {Rect} crop
 * @param {number} longestEdge
 */
function redraw(image, crop, longestEdge, quality = 0.85) {
  const scale = Math.min(1, longestEdge / Math.max(crop[2], crop[3]));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, crop[2] * scale);
  canvas.height = Math.max(1, crop[3] * scale);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, ...crop, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/jpeg", quality);
}
