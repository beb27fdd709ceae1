// Each change that the editor can make, as a function from a puzzle's parts to new ones.

import { blankTiles, capacitiesOf } from "./levels.js";

/** @import { ColorName, Rect, TileLevel, TubeLevel } from "../../shared/messages.js" */
/** @import { Layout, Puzzle, Spot } from "../store/records.js" */

/** @typedef {Pick<Puzzle, "layout" | "doubts"> & {level: TubeLevel}} TubeDraft */

/**
 * @param {TubeDraft} draft
 * @param {Spot} spot At the tube's length, it adds a unit.
 * @param {ColorName | null} color Null takes the unit out.
 * @returns {TubeDraft}
 */
export function paintUnit({ level, doubts }, [tube, unit], color) {
  const units = level.tubes[tube].toSpliced(unit, 1, ...(color === null ? [] : [color]));
  const isSettled = (/** @type {Spot} */ doubt) => doubt[0] === tube && (doubt[1] === unit || color === null);
  return {
    level: withCapacities({ ...level, tubes: level.tubes.with(tube, units) }, capacitiesOf(level)),
    doubts: doubts?.filter((doubt) => !isSettled(doubt)),
  };
}

/**
 * @param {TubeDraft} draft
 * @returns {TubeDraft}
 */
export function addTube({ level, layout }) {
  const capacities = capacitiesOf(level);
  return {
    level: withCapacities({ ...level, tubes: [...level.tubes, []] }, [
      ...capacities,
      Math.max(...capacities),
    ]),
    layout: layout && { ...layout, boxes: [...layout.boxes, boxAfter(layout)] },
  };
}

/**
 * @param {Layout} layout
 * @returns {Rect} Beside the last box, as tall as the tallest.
 */
function boxAfter({ boxes }) {
  const [x, y, width, height] = boxes[boxes.length - 1];
  const tallest = Math.max(...boxes.map((box) => box[3]));
  const pitch = x - (boxes.at(-2)?.[0] ?? x);
  return [x + Math.max(pitch, width * 1.3), y + height - tallest, width, tallest];
}

/**
 * @param {TubeDraft} draft
 * @param {number} tube
 * @returns {TubeDraft}
 */
export function removeTube({ level, layout, doubts }, tube) {
  const tubes = level.tubes.toSpliced(tube, 1);
  return {
    level: withCapacities({ ...level, tubes }, capacitiesOf(level).toSpliced(tube, 1)),
    layout: layout && { boxes: layout.boxes.toSpliced(tube, 1), slots: layout.slots?.toSpliced(tube, 1) },
    doubts: doubts?.filter(([own]) => own !== tube).map(([own, unit]) => [own - Number(own > tube), unit]),
  };
}

/**
 * @param {TubeLevel} level
 * @param {number[]} capacities
 * @returns {TubeLevel}
 */
export function withCapacities(level, capacities) {
  const capacity = Math.max(...capacities);
  const isEven = capacities.every((own) => own === capacity);
  return { ...level, capacity, capacities: isEven ? undefined : capacities };
}

/**
 * Short tubes keep their size.
 * @param {TubeLevel} level
 * @param {number} capacity
 */
export function resizeTubes(level, capacity) {
  const capacities = capacitiesOf(level);
  const tallest = Math.max(...capacities);
  return withCapacities(
    level,
    capacities.map((own) => (own === tallest ? capacity : own)),
  );
}

/** @type {(level: TubeLevel) => TubeLevel} */
export const upsideDown = (level) => ({ ...level, tubes: level.tubes.map((tube) => tube.toReversed()) });

/**
 * A tile that is in one other cell changes places with this one.
 * @param {TileLevel} level
 * @param {number} cell
 * @param {number} tile
 * @returns {TileLevel}
 */
export function placeTile(level, cell, tile) {
  const tiles = [...level.tiles];
  const other = tiles.indexOf(tile);
  if (other >= 0 && other === tiles.lastIndexOf(tile)) tiles[other] = tiles[cell];
  tiles[cell] = tile;
  return { ...level, tiles };
}

/**
 * Tiles that still fit keep their row and column.
 * @param {TileLevel} level
 * @param {number} width
 * @param {number} height
 * @returns {TileLevel}
 */
export function resizeTiles(level, width, height) {
  const tiles = blankTiles(width, height).tiles.map((_, cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    const tile = column < level.width ? level.tiles[row * level.width + column] : 0;
    return tile < width * height ? tile : 0;
  });
  return { width, height, tiles };
}
