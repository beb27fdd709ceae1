// Markup and pixels are two witnesses of one board. This weighs what they say.

import { around } from "../base/geometry.js";
import { puzzleOn } from "../puzzles/index.js";

/** @import { Board } from "../../shared/messages.js" */

/**
 * @template {{board: Board}} Reading
 * @param {Reading | undefined} markup
 * @param {Reading | undefined} pixels
 * @param {boolean} isContradicted The picture has other colours where the markup has its units.
 * @returns {{best?: Reading, other?: Reading, isSure: boolean}} `other` is a sure reading that differs.
 */
export function weigh(markup, pixels, isContradicted) {
  const isPixelsSure = pixels?.board.confident === true;
  if (!markup) return { best: pixels, isSure: isPixelsSure };
  const [own, theirs] = [puzzleOn(markup.board), pixels && puzzleOn(pixels.board)];
  const agree = pixels !== undefined && own.agreesWith(pixels.board);
  const explainsLess = !agree && (theirs?.pieces().length ?? 0) > own.pieces().length;
  const isMarkupSure = markup.board.confident && (agree || !(own.isThin || isContradicted));
  if (!isPixelsSure) return { best: explainsLess && !isMarkupSure ? pixels : markup, isSure: isMarkupSure };
  if (!isMarkupSure || isContradicted) return { best: pixels, isSure: true };
  if (own.liesLike(pixels.board)) return { best: markup, isSure: true };
  return explainsLess
    ? { best: pixels, other: markup, isSure: true }
    : { best: markup, other: pixels, isSure: true };
}

/** @type {(board: Board) => Board} For one that is sure of itself, but has no witness. */
export function doubted(board) {
  const reason = { code: /** @type {const} */ ("unclear"), message: "", tubes: [], box: around(board.boxes) };
  return board.confident ? { ...board, confident: false, reasons: [reason] } : board;
}
