// Each change that the editor can make to tiles, as a function from a level to a new one.

/** @import { Tiles } from "../index.js" */

/** @typedef {(typeof GOALS)[number]} Goal */

export const LONGEST_SIDE = 64;
export const GOALS = /** @type {const} */ (["blank-last", "blank-first", "snail", "snake"]);

/** @type {(width?: number, height?: number) => Tiles} */
export const blankTiles = (width = 4, height = 4) => ({
  kind: "tiles",
  width,
  height,
  tiles: Array(width * height).fill(0),
});

/** @type {(level: Tiles, cell: number, tile: number) => Tiles} A tile that is in one other cell changes places with this one. */
export function placeTile(level, cell, tile) {
  const tiles = [...level.tiles];
  const other = tiles.indexOf(tile);
  if (other >= 0 && other === tiles.lastIndexOf(tile)) tiles[other] = tiles[cell];
  tiles[cell] = tile;
  return { ...level, tiles };
}

/** @type {(level: Tiles, width: number, height: number) => Tiles} Tiles that still fit keep their row and column. */
export function resizeTiles(level, width, height) {
  const tiles = blankTiles(width, height).tiles.map((_, cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    const tile = column < level.width ? level.tiles[row * level.width + column] : 0;
    return tile < width * height ? tile : 0;
  });
  return withGoal({ kind: "tiles", width, height, tiles }, goalOf(level) ?? "blank-last");
}

/** @type {(level: Tiles, name: Goal) => Tiles} */
export const withGoal = (level, name) => ({
  ...level,
  goal: name === "blank-last" ? undefined : goalTiles(level, name),
});

/** @type {(level: Tiles) => Goal | undefined} Nothing for a goal that has no name. */
export const goalOf = (level) =>
  level.goal ? GOALS.find((name) => String(goalTiles(level, name)) === String(level.goal)) : "blank-last";

/** @type {(level: Tiles) => number[]} The tile that belongs in each place. */
export const goalOrder = (level) => level.goal ?? goalTiles(level, "blank-last");

/** @type {(level: Tiles, order: number[]) => Tiles} Aimed at that order of its tiles, each numbered by its new place. */
export function reordered(level, order) {
  const renumbered = (/** @type {number} */ tile) => tile && order.indexOf(tile) + 1;
  return {
    ...level,
    tiles: level.tiles.map(renumbered),
    goal: order.at(-1) ? order.map(renumbered) : undefined,
  };
}

/** @type {(level: Tiles, columns: number, rows: number) => number[]} Its goal's order, shifted round. */
export function shifted(level, columns, rows) {
  const [{ width, height }, order] = [level, goalOrder(level)];
  return order.map((_, place) => {
    const [row, column] = [Math.floor(place / width) + height - rows, (place % width) + width - columns];
    return order[(row % height) * width + (column % width)];
  });
}

/** @type {(level: Tiles, name: Goal) => number[]} */
function goalTiles({ width, height }, name) {
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  if (name === "blank-first") return cells;
  const rows = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width));
  const order = {
    "blank-last": cells,
    snail: spiral(rows),
    snake: rows.flatMap((row, index) => (index % 2 ? row.toReversed() : row)),
  }[name];
  const goal = [...cells];
  for (const [rank, cell] of order.entries()) goal[cell] = (rank + 1) % cells.length;
  return goal;
}

/** @type {(rows: number[][]) => number[]} Clockwise from the top left corner, inwards. */
function spiral([top, ...rest]) {
  if (rest.length === 0) return top;
  return [...top, ...spiral(top.map((_, column) => rest.map((row) => row[column])).reverse())];
}
