// A board that only captures of the tab can see: in a canvas, a cross-origin frame or unreadable markup.

import { ancestry, boxOf, elementAt } from "../frames.js";
import { area, around, centre, grown, overlap, scaled } from "../geometry.js";
import { ask, noBoard } from "../link.js";
import { hasSameStock, isSame, looksSame } from "../positions.js";
import { Anchor } from "./anchor.js";
import { looksAlike, withBoxes } from "./watcher.js";

/** @import { Board, Level, Rect, TileBoard, TrackMemory, TubeBoard, TubeLevel } from "../../shared/messages.js" */
/** @import { Look, Watcher } from "./watcher.js" */

/** @type {(boxes: Rect[]) => Rect[]} Captures are in device pixels. */
const toDevice = (boxes) => boxes.map((box) => scaled(box, devicePixelRatio));

/** @type {<B extends Board>(board: B) => B} */
export const inDevicePixels = (board) => withBoxes(board, toDevice);

/**
 * @param {"new" | "latest"} capture
 * @param {{ours: Rect[], region?: Rect, kind?: "tubes" | "tiles"}} where
 * @returns {Promise<Board | undefined>} With boxes in the viewport.
 */
export async function detect(capture, { ours, region, kind }) {
  const request = { image: "", kind, region: region && toDevice([region])[0], ignore: toDevice(ours) };
  const board = await ask({ type: "detect", ...request }, capture).catch(noBoard);
  return board && withBoxes(board, (boxes) => boxes.map((box) => scaled(box, 1 / devicePixelRatio)));
}

/** @type {(boxes: Rect[]) => Anchor} The innermost element that spans the board. */
function anchorUnder(boxes) {
  const whole = around(boxes);
  const hit = elementAt(centre(boxes[0])) ?? document.documentElement;
  const spans = (/** @type {Element} */ element) => overlap(boxOf(element), whole) > 0.9 * area(whole);
  return new Anchor(ancestry(hit).find(spans) ?? document.documentElement);
}

/** @type {(board: TubeBoard, capture: "new" | "latest") => Promise<{memory: TrackMemory, fits: boolean}>} */
export const sample = ({ tubes, slots }, capture) =>
  ask({ type: "track", image: "", tubes, slots: slots.map(toDevice) }, capture);

/**
 * @param {Board} board
 * @param {"new" | "latest"} capture One that shows the board's position.
 * @param {Board} [misread] What was read, where `board` is the player's correction of it.
 * @returns {Promise<Watcher>}
 */
export async function watchPixels(board, capture, misread = board) {
  const anchor = anchorUnder(board.boxes);
  const look =
    "tubes" in board
      ? trackTubes(board, anchor, (await sample(board, capture)).memory)
      : rereadTiles(board, anchor, /** @type {TileBoard} */ (misread));
  return { board, anchor, usesCaptures: true, boxes: () => anchor.carry(board.boxes), look };
}

/** @type {(board: TubeBoard, anchor: Anchor, memory: TrackMemory) => Watcher["look"]} */
function trackTubes(board, anchor, memory) {
  /** @type {TubeLevel} */
  let rested = board;
  /** @type {Look} */
  let last = { level: board, isStill: true, isHolding: false };
  return async () => {
    const slots = board.slots.map((tube) => toDevice(anchor.carry(tube)));
    const seen = await ask({ type: "track", image: "", tubes: rested.tubes, slots, memory }, "new");
    const level = seen.tubes && { ...rested, tubes: seen.tubes };
    const look = {
      level,
      isStill: false,
      isHolding: !level && seen.changed.length <= 1,
      appearance: seen.profiles,
    };
    look.isStill = level && last.level ? looksSame(level, last.level) : looksAlike(look, last);
    last = look;
    // The reference stays the capture in which the position came to rest, so a selection never becomes it.
    if (level && look.isStill && !isSame(level, rested)) [rested, memory] = [level, seen.memory];
    return look;
  };
}

/** @type {(board: TileBoard, anchor: Anchor, misread: TileBoard) => Watcher["look"]} */
function rereadTiles(board, anchor, misread) {
  const meant = new Map(misread.tiles.map((tile, cell) => [tile, board.tiles[cell]]));
  /** @type {Level | undefined} */
  let last = board;
  return async (ours) => {
    const region = grown(around(anchor.carry(board.boxes)), board.boxes[0][2] / 2);
    const seen = await detect("new", { ours, region, kind: "tiles" });
    const isRead =
      seen &&
      "tiles" in seen &&
      hasSameStock(board, seen) &&
      (seen.confident || !misread.confident || isSorted(seen));
    const level = isRead ? { ...board, tiles: seen.tiles.map((tile) => meant.get(tile) ?? tile) } : undefined;
    const isStill = level && last ? isSame(level, last) : level === last;
    last = level;
    return { level, isStill, isHolding: false };
  };
}

/** @type {(board: TileBoard) => boolean} The reader doubts a won board, since a list of levels looks the same. */
const isSorted = ({ tiles }) => tiles.every((tile, cell) => tile === (cell + 1) % tiles.length);
