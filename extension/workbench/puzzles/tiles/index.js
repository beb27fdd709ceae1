// Sliding tiles.

import { t } from "../../../shared/text/index.js";
import { ARROW_KEYS } from "../../board/targets.js";
import { shortList } from "../../views/controls.js";
import { listOf, optional, whole } from "../checks.js";
import { curve, pieces, reading, thumbnail } from "./drawing.js";
import { describeCell, editing } from "./editing.js";
import { goalOf, LONGEST_SIDE, placeTile, withGoal } from "./edits.js";
import { aimButton, hasPieces, pieceView } from "./pictures.js";

/** @import { RouteStep, TileBoard, TilePosition } from "../../../shared/messages.js" */
/** @import { Adapter, Tiles } from "../index.js" */

const CELL = 60;
const CELL_PITCH = 64;
const ARROWS = { left: "←", right: "→", up: "↑", down: "↓" };

const isTiles = listOf(whole(0, 0xffff));

/** @type {(step: RouteStep) => keyof typeof ARROWS} */
const wayOf = ({ from, to }) =>
  to - from === 1 ? "right" : to - from === -1 ? "left" : to > from ? "down" : "up";

/** @type {(step: RouteStep, width: number) => [number, number]} The row and column of the tile that slides. */
const placeOf = ({ from }, width) => [Math.ceil(from / width), ((from - 1) % width) + 1];

/** @type {Adapter<Tiles>["remedies"]} */
function remedies({ level }, { swap, solvable_for: goals = [] }) {
  if (level.is_picture) return { words: t.pictureOutOfReach, changes: [] };
  /** @type {[string, {level: Tiles}][]} */
  const changes = goals.map((goal) => [t.aimFor(t.goals[goal]), { level: withGoal(level, goal) }]);
  if (swap)
    changes.push([t.swap(...swap), { level: placeTile(level, level.tiles.indexOf(swap[0]), swap[1]) }]);
  return { words: swap && goalOf(level) === "blank-last" ? t.usualGoalImpossible : "", changes };
}

/** @type {Adapter<Tiles>} */
export const tiles = {
  fields: {
    width: whole(1, LONGEST_SIDE),
    height: whole(1, LONGEST_SIDE),
    tiles: isTiles,
    goal: optional(isTiles),
    is_picture: optional((value) => typeof value === "boolean"),
  },
  isDrawable: (level) => level.tiles.length === level.width * level.height,
  partCount: (level) => level.tiles.length,
  isBlank: (level) => !level.tiles.some(Boolean),
  signature: (level) => JSON.stringify([level.width, level.tiles, goalOf(level) ?? level.goal]),
  colorsOf: () => [],
  pack: (level) => level,
  unpack: (fields) => fields,
  recipe: ({ width, height }) => ({ kind: "tiles", width, height }),
  fromPicture: (/** @type {TileBoard} */ { boxes, tiles, doubts, is_picture }, place) => ({
    layout: boxes.length === tiles.length ? { boxes: boxes.map(place), tiles } : undefined,
    doubts: is_picture ? [] : doubts.map((cell) => [cell, 0]),
  }),

  partWidth: CELL,
  margins: [12, 12, 12],
  boxes: ({ tiles, width }) =>
    tiles.map((_, cell) => [(cell % width) * CELL_PITCH, Math.floor(cell / width) * CELL_PITCH, CELL, CELL]),
  slots: (_, boxes) => boxes.map((box) => [box]),
  labels: () => undefined,
  pieces,
  reading,
  thumbnail,
  curve,
  // A number on an arrow would be taken for a tile.
  numbersArrows: false,
  moveMs: () => 170,

  title: ({ width, height }) => t.tileBoard(width, height),
  describePart: describeCell,
  describeStep: ({ is_picture, width }, step) =>
    is_picture ? t.slidePiece(...placeOf(step, width), wayOf(step)) : t.slide(step.tile ?? 0, wayOf(step)),
  briefStep: (step, { is_picture, width }) =>
    `${is_picture ? placeOf(step, width).join(",") : step.tile} ${ARROWS[wayOf(step)]}`,
  stepMark: (scene, { tile = 0 }) => hasPieces(scene) && pieceView(scene, tile),
  aim: aimButton,
  describeCounts: (/** @type {TilePosition} */ { missing, repeated }) =>
    [
      shortList(
        t.missing,
        missing.map((tile) => String(tile || t.blank)),
      ),
      shortList(t.repeated, repeated.filter(Boolean).map(String)),
    ].flat(),
  remedies,

  playing: {
    howTo: () => t.howToSlide,
    isTwoTaps: false,
    moveOf: ({ tile = 0 }) => ({ tile }),
    target: (box) => box,
    partAt({ tiles, width }, key) {
      const way = ARROW_KEYS[key];
      return way && tiles.indexOf(0) - way[0] - way[1] * width;
    },
  },
  editing,
};
