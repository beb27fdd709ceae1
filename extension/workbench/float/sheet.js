// Every move on one picture: the board with its tubes' numbers, and the moves beneath it.

import { t } from "../../shared/text/index.js";
import { kindOf } from "../puzzles/index.js";
import { viewOf } from "../puzzles/stage.js";
import { COLORS, drawBoard, fill, newCanvas, write } from "./poster.js";

/** @import { Script } from "./script.js" */

const WIDTH = 1080;
const MARGIN = 30;
const TITLE_HEIGHT = 110;
const TALLEST_BOARD = 820;
/** Safari draws nothing on a larger canvas. */
const MOST_PIXELS = 16e6;

/**
 * @param {Script} script
 * @param {number} cursor The board is drawn before that step, which is marked.
 * @returns {Promise<Blob>}
 */
export async function drawSheet({ stage, positions, steps, title, ending }, cursor) {
  const level = (await positions())[cursor];
  const scene = { ...stage, level };
  const [, , boardWidth, boardHeight] = viewOf(scene);
  const top = TITLE_HEIGHT + Math.min(TALLEST_BOARD, Math.round((WIDTH * boardHeight) / boardWidth));
  const columns = steps.length > 150 ? 8 : 4;
  const cell = (WIDTH - 2 * MARGIN) / columns;
  const line = cell * 0.3;
  const legend = steps.some((step) => step.may_repeat) ? line : 0;
  const bottom = top + Math.ceil(steps.length / columns) * line;
  const height = bottom + legend + TITLE_HEIGHT;
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (WIDTH * height)));
  const pen = newCanvas(WIDTH * scale, height * scale);
  pen.scale(scale, scale);
  fill(pen, COLORS.ground, [0, 0, WIDTH, height]);
  const heading = { size: 48, room: WIDTH - 2 * MARGIN, align: /** @type {const} */ ("center") };
  write(pen, title, [WIDTH / 2, TITLE_HEIGHT * 0.6], heading);
  await drawBoard(pen, scene, [MARGIN, TITLE_HEIGHT, WIDTH - 2 * MARGIN, top - TITLE_HEIGHT - MARGIN]);

  steps.forEach((step, made) => {
    const [x, y] = [MARGIN + (made % columns) * cell, top + Math.floor(made / columns) * line];
    const { color } = step;
    pen.globalAlpha = made < cursor ? 0.4 : 1;
    if (made === cursor) fill(pen, COLORS.accent, [x, y, cell, line]);
    fill(pen, COLORS.raised, [x + 4, y + 4, cell - 8, line - 8]);
    if (color !== undefined)
      fill(pen, stage.palette.paint(color).fill, [x + 4, y + 4, cell * 0.06, line - 8]);
    const middle = y + line / 2;
    write(pen, String(made + 1), [x + cell * 0.11, middle], {
      size: line * 0.33,
      room: cell * 0.17,
      color: COLORS.muted,
    });
    const move = kindOf(level).briefStep(step, level);
    write(pen, move, [x + cell * 0.63, middle], { size: line * 0.52, room: cell * 0.62, align: "center" });
  });
  pen.globalAlpha = 1;
  if (legend)
    write(pen, `↻ ${t.mayRepeat}`, [WIDTH / 2, bottom + legend / 2], { ...heading, size: line * 0.5 });
  write(pen, ending, [WIDTH / 2, height - TITLE_HEIGHT / 2], { ...heading, color: COLORS.accent });
  return new Promise((resolve, reject) =>
    pen.canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The sheet is too large to draw.")),
    ),
  );
}
