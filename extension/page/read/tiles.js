// A sliding board in the DOM: like boxes on a lattice, told apart by number or by their part of a picture.

import { area, centre, clusters, isNear, median } from "../base/geometry.js";
import { paintOf, textOf } from "./paint.js";
import { commonAncestor, isVisible, subtree } from "./scan.js";

/** @import { Rect, TileLevel } from "../../shared/messages.js" */
/** @import { Part } from "./scan.js" */
/** @typedef {{level: TileLevel, boxes: Rect[], root: Element}} TileSighting */

const MIN_SIDE = 16;
const MAX_TILES = 400;
/** A tile further off the lattice than this share of a cell is still sliding. */
const SNAP = 0.12;

/** @type {(parts: Part[]) => TileSighting | undefined} The largest board. */
export function findTiles(parts) {
  const squarish = parts.filter(
    ({ box }) => Math.min(box[2], box[3]) >= MIN_SIDE && isNear(box[2], box[3], 0.55),
  );
  const boards = [...Map.groupBy(squarish, (part) => part.path).values()]
    .filter((siblings) => siblings.length >= 3 && siblings.length <= MAX_TILES)
    .flatMap((siblings) =>
      clusters(
        siblings,
        ({ box }) => box[2],
        (first, width) => isNear(first, width, 0.15),
      ),
    )
    .flatMap((alike) => readFamily(alike.filter(isVisible)));
  /** @type {(board: TileSighting) => number} */
  const size = ({ boxes }) => boxes.length * area(boxes[0]);
  return boards.sort((a, b) => size(b) - size(a))[0];
}

/** @type {(tiles: Part[]) => TileSighting[]} A preview or a second board may be like the tiles, but sits in another branch. */
function readFamily(tiles) {
  if (tiles.length < 3) return [];
  const board = readLattice(tiles);
  if (board) return [board];
  const root = commonAncestor(tiles);
  /** @type {(part: Part) => Part} */
  const branchOf = (part) => (part.parent && part.parent !== root ? branchOf(part.parent) : part);
  return [...Map.groupBy(tiles, branchOf).values()].flatMap(readFamily);
}

/** @type {(values: number[], side: number) => number[] | undefined} Evenly spaced lines that the values lie on. */
function lines(values, side) {
  const found = clusters(
    values,
    (value) => value,
    (first, value) => value - first < SNAP * side,
  ).map(median);
  const pitch = (found[found.length - 1] - found[0]) / (found.length - 1);
  const isEven = found.every((line, index) => Math.abs(line - found[0] - index * pitch) < SNAP * side);
  return found.length > 1 && isEven && pitch > 0.8 * side && pitch < 1.5 * side ? found : undefined;
}

/** @type {(lines: number[], value: number) => number} */
const nearest = (lines, value) => Math.round((value - lines[0]) / (lines[1] - lines[0]));

/** @type {(tiles: Part[]) => TileSighting | undefined} */
function readLattice(tiles) {
  const [across, down] = [2, 3].map((side) => median(tiles.map(({ box }) => box[side])));
  const columns = lines(
    tiles.map(({ box }) => centre(box)[0]),
    across,
  );
  const rows = lines(
    tiles.map(({ box }) => centre(box)[1]),
    down,
  );
  if (!columns || !rows) return undefined;
  const [width, height] = [columns.length, rows.length];
  if (tiles.length < width * height - 1) return undefined;
  const cells = tiles.map(
    ({ box }) => nearest(rows, centre(box)[1]) * width + nearest(columns, centre(box)[0]),
  );
  const level = numbered(tiles, cells, width, height) ?? pictured(tiles, cells, width, height);
  const boxes = rows.flatMap((y) =>
    columns.map((x) => /** @type {Rect} */ ([x - across / 2, y - down / 2, across, down])),
  );
  return level && { level, boxes, root: commonAncestor(tiles).element };
}

/** @type {(values: number[], cells: number[], count: number) => number[]} 0 where a cell has no value. */
function laidOut(values, cells, count) {
  const tiles = Array(count).fill(0);
  for (const [index, cell] of cells.entries()) tiles[cell] ||= values[index];
  return tiles;
}

/** @type {(tiles: number[]) => boolean} */
const isPermutation = (tiles) =>
  new Set(tiles).size === tiles.length && tiles.every((tile) => tile < tiles.length);

/** @type {(tiles: Part[], cells: number[], width: number, height: number) => TileLevel | undefined} */
function numbered(tiles, cells, width, height) {
  const numbers = tiles.map((tile) => Number(textOf(tile).match(/^\d+$/)?.[0] ?? 0));
  const laid = laidOut(numbers, cells, width * height);
  // The blank may carry the last number in invisible ink. In order, those are a keypad or a list of levels.
  const isCounting = laid.every((tile, cell) => tile === cell + 1);
  const board = laid.map((tile) => (tile === laid.length && !laid.includes(0) ? 0 : tile));
  return !isCounting && isPermutation(board) ? { width, height, tiles: board } : undefined;
}

/** @type {(tile: Part) => [number, number] | undefined} How far into the picture the tile's part lies. */
function pictureOffset(tile) {
  for (const part of subtree(tile).filter(isVisible)) {
    const { backgroundImage, backgroundPositionX, backgroundPositionY } = paintOf(part).style;
    if (part !== tile && part.element.localName === "img" && part.box[2] > 1.5 * tile.box[2]) {
      return [tile.box[0] - part.box[0], tile.box[1] - part.box[1]];
    }
    if (backgroundImage === "none") continue;
    // A percentage grows towards the picture's far side; a length shifts the picture the other way.
    const [x, y] = [backgroundPositionX, backgroundPositionY].map(
      (place) => Number.parseFloat(place) * (place.endsWith("%") ? 1 : -1),
    );
    return [x, y];
  }
  return undefined;
}

/** @type {(tiles: Part[], cells: number[], width: number, height: number) => TileLevel | undefined} */
function pictured(tiles, cells, width, height) {
  const offsets = tiles.map(pictureOffset);
  const [columns, rows] = [0, 1].map((axis) =>
    clusters(
      offsets.flatMap((offset) => offset?.[axis] ?? []),
      (value) => value,
      (first, value) => value - first < 2,
    ).map(median),
  );
  if (columns.length !== width || rows.length !== height) return undefined;
  const homes = offsets.map((offset) =>
    offset ? nearest(rows, offset[1]) * width + nearest(columns, offset[0]) + 1 : 0,
  );
  const laid = laidOut(homes, cells, width * height);
  const gap = laid.findIndex((_, cell) => !laid.includes(cell + 1));
  /** @type {(home: number) => number} Tiles are numbered in the picture's order, skipping its gap. */
  const number = (home) => (home > gap ? home - 1 : home);
  const board = laid.map(number);
  if (gap < 0 || !isPermutation(board)) return undefined;
  const goal = board.map((_, cell) => (cell === gap ? 0 : number(cell + 1)));
  return { width, height, tiles: board, ...(gap < board.length - 1 && { goal }) };
}
