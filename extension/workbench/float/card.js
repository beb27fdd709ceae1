// One move as a floating window shows it: the board, a large arrow and the count, readable 200 px wide.

import { t } from "../../shared/text/index.js";
import { kindOf } from "../puzzles/index.js";
import { viewOf } from "../puzzles/stage.js";
import { COLORS, drawBoard, fill, newCanvas, write } from "./poster.js";

/** @import { Scene } from "../puzzles/stage.js" */

/**
 * @typedef {object} Card
 * @property {Scene} scene Its first move is the one to make.
 * @property {string} caption Such as "7 / 39", or what to do where there is no move.
 */

const WIDTH = 480;
const CAPTION_HEIGHT = 80;
const REMARK_HEIGHT = 48;
const TIMER_HEIGHT = 8;
/** Video encoders work in blocks of this side. */
const BLOCK = 16;

/** @param {Scene} scene */
export function newCard(scene) {
  const [, , width, height] = viewOf(scene);
  const boardHeight = WIDTH * Math.max(0.4, Math.min(1.4, height / width));
  return newCanvas(WIDTH, Math.ceil((boardHeight + CAPTION_HEIGHT) / BLOCK) * BLOCK);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Card} card
 */
export async function drawCard(pen, { scene, caption }) {
  const { height } = pen.canvas;
  fill(pen, COLORS.ground, [0, 0, WIDTH, height]);
  const [step] = scene.moves ?? [];
  const y = CAPTION_HEIGHT / 2 - 2;
  if (step) {
    const move = kindOf(scene.level).briefStep(step, scene.level);
    write(pen, caption, [16, y], { size: 44, room: 200 });
    write(pen, move, [WIDTH - 16, y], { size: 60, room: 230, color: COLORS.accent, align: "right" });
  } else
    write(pen, caption, [WIDTH / 2, y], {
      size: 44,
      room: WIDTH - 24,
      color: COLORS.accent,
      align: "center",
    });
  const remark = step?.may_repeat ? REMARK_HEIGHT : 0;
  await drawBoard(pen, scene, [0, CAPTION_HEIGHT, WIDTH, height - CAPTION_HEIGHT - remark]);
  if (remark)
    write(pen, t.mayRepeat, [WIDTH / 2, height - remark / 2], {
      size: 38,
      room: WIDTH - 24,
      align: "center",
    });
}

/** @type {(pen: CanvasRenderingContext2D, share: number) => void} Shows how much of the move's time is left. */
export function drawTimer(pen, share) {
  const y = CAPTION_HEIGHT - TIMER_HEIGHT;
  fill(pen, COLORS.raised, [0, y, WIDTH, TIMER_HEIGHT]);
  fill(pen, COLORS.muted, [0, y, WIDTH * share, TIMER_HEIGHT]);
}
