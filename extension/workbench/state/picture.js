// From a screenshot and the board read in it to a puzzle that is drawn where the game drew it.

import { kindOf } from "../puzzles/index.js";
import { viewOf } from "../puzzles/stage.js";
import { liesOnItsSide } from "../puzzles/tubes/layout.js";
import { levelIn } from "../store/records.js";
import { decode } from "../views/files.js";

/** @import { Board, Rect } from "../../shared/messages.js" */
/** @import { Draft, Picture } from "../store/records.js" */

/** Enough for a phone's screen, and small enough to save. */
const LONGEST_EDGE = 1100;

/** @type {(board: Board) => Draft} */
export function draftOf(board) {
  const [level, place] = [levelIn(board), placing(board)];
  const { layout, doubts } = kindOf(level).fromPicture(board, place);
  if (board.confident) return { level, layout, doubts: undefined, reasons: undefined };
  return {
    level,
    layout,
    doubts,
    reasons: board.reasons.map(({ code, tubes, box }) => ({ code, tubes, box: place(box) })),
  };
}

/** @type {(draft: Draft, read: Board) => Board} A corrected draft, back in the pixels of the picture that was read. */
export function boardOf({ level, layout }, read) {
  const scale = scaleOf(read);
  const back = (/** @type {Rect} */ rect) => /** @type {Rect} */ (rect.map((units) => units / scale));
  const boxes = layout?.boxes ?? read.boxes.map(placing(read));
  const slots = kindOf(level)
    .slots(level, boxes, layout?.slots)
    .map((own) => own.map(back));
  return /** @type {Board} */ ({
    ...level,
    boxes: boxes.map(back),
    slots,
    doubts: [],
    reasons: [],
    confident: true,
  });
}

/** @type {(board: Board) => (rect: Rect) => Rect} From pixels to the stage's units. */
function placing(board) {
  const scale = scaleOf(board);
  return (rect) => /** @type {Rect} */ (rect.map((pixels) => Math.round(pixels * scale * 10) / 10));
}

/** @param {Board} board */
function scaleOf(board) {
  const widths = board.boxes
    .map(([, , width, height]) => (board.kind === "tubes" && liesOnItsSide(board.boxes) ? height : width))
    .sort((a, b) => a - b);
  return kindOf(board).partWidth / (widths[widths.length >> 1] || 1);
}

/**
 * @param {string} url
 * @param {Board} board
 * @returns {Promise<Omit<Picture, "id"> | undefined>} The board's own part of it, if the browser can show the file.
 */
export async function cropToBoard(url, board) {
  const image = await decode(url).catch(() => undefined);
  const draft = draftOf(board);
  if (!image || !draft.layout) return undefined;
  const [x, y, width, height] = viewOf(draft).map((units) => units / scaleOf(board));
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  const [right, bottom] = [Math.min(image.width, x + width), Math.min(image.height, y + height)];
  /** @type {Rect} */
  const crop = [left, top, right - left, bottom - top];
  return { url: redraw(image, crop, LONGEST_EDGE, 0.85), rect: placing(board)(crop) };
}

/** @type {(url: string) => Promise<string>} For a format that only the browser reads, such as AVIF or HEIC. */
export async function asJpeg(url) {
  const image = await decode(url);
  return redraw(image, [0, 0, image.width, image.height], 4096, 0.95);
}

/** @type {(image: HTMLImageElement, crop: Rect, longestEdge: number, quality: number) => string} */
function redraw(image, crop, longestEdge, quality) {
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
