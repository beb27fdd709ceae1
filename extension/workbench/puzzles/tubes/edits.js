// Each change that the editor can make to tubes, as a function from a draft to its new parts.

import { centerOf, rowsOf, union } from "../../board/geometry.js";
import { capacitiesOf, HEADROOM, TUBE_PITCH, tubeBoxes } from "./layout.js";

/** @import { ColorName, Rect } from "../../../shared/messages.js" */
/** @import { Draft, Edit, Spot } from "../../store/records.js" */
/** @import { Tubes } from "../index.js" */

/** @typedef {{index: number, row: number, box: Rect, isNewRow?: boolean}} Gap A place for a new tube, which would get that index. */

/** From one row to the next, in heights of a tube. */
const ROW_PITCH = 1.35;

/** @returns {Tubes} */
export const blankTubes = () => ({ kind: "tubes", capacity: 4, tubes: Array.from({ length: 7 }, () => []) });

/**
 * @param {Draft<Tubes>} draft
 * @param {Spot} spot At the tube's length, it adds a unit.
 * @param {ColorName | null} color Null takes the unit out.
 * @returns {Draft<Tubes>}
 */
export function paintUnit({ level, doubts }, [tube, unit], color) {
  const units = level.tubes[tube].toSpliced(unit, 1, ...(color === null ? [] : [color]));
  const isSettled = (/** @type {Spot} */ doubt) => doubt[0] === tube && (doubt[1] === unit || color === null);
  return {
    level: { ...level, tubes: level.tubes.with(tube, units) },
    doubts: doubts?.filter((doubt) => !isSettled(doubt)),
  };
}

/**
 * @param {Rect[]} boxes
 * @returns {Gap[]} Before each tube, and after each row.
 */
export function gapsOf(boxes) {
  let first = 0;
  return rowsOf(boxes).flatMap((length, row) => {
    const own = boxes.slice(first, first + length);
    const [, y, width, height] = own.reduce((tallest, box) => (box[3] > tallest[3] ? box : tallest));
    const pitch =
      length > 1 ? Math.min(...own.slice(1).map(([x], before) => x - own[before][0])) : TUBE_PITCH;
    const between = own.slice(1).map(([x], before) => (x + own[before][0]) / 2);
    const places = [own[0][0] - pitch, ...between, own[length - 1][0] + pitch];
    const start = first;
    first += length;
    return places.map(
      (x, place) => /** @type {Gap} */ ({ index: start + place, row, box: [x, y, width, height] }),
    );
  });
}

/** @type {(boxes: Rect[]) => Gap[]} Above and below the rows, and between two that leave room for another. */
export function rowGapsOf(boxes) {
  const rows = rowsOf(boxes);
  const firsts = [0, ...rows].map((_, row) => rows.slice(0, row).reduce((sum, length) => sum + length, 0));
  const bounds = rows.map((_, row) => union(boxes.slice(firsts[row], firsts[row + 1])));
  const [[middle], width, height] = [centerOf(union(boxes)), boxes[0][2], bounds[0][3]];
  return firsts.flatMap((index, row) => {
    const [above, below] = [bounds[row - 1]?.[1], bounds[row]?.[1]];
    if (below - above < 2 * height) return [];
    const y =
      above === undefined
        ? below - ROW_PITCH * height
        : below === undefined
          ? above + ROW_PITCH * height
          : (above + below) / 2;
    return [{ index, row, box: [middle - width / 2, y, width, height], isNewRow: true }];
  });
}

/** @type {(draft: Draft<Tubes>) => Rect[]} */
const boxesOf = ({ level, layout, rows }) => layout?.boxes ?? tubeBoxes(level, rows);

/**
 * @param {Draft<Tubes>} draft
 * @param {Gap} [gap] Without one, the tube goes last.
 * @param {number} [capacity] Where it is smaller than the others.
 * @returns {Edit<Tubes>}
 */
export function addTube(draft, gap, capacity) {
  const { level, layout, doubts } = draft;
  const boxes = boxesOf(draft);
  const {
    index,
    row,
    box: [x, y, width, tallest],
  } = gap ?? /** @type {Gap} */ (gapsOf(boxes).at(-1));
  const largest = Math.max(...capacitiesOf(level));
  const height = (tallest * ((capacity ?? largest) + HEADROOM)) / (largest + HEADROOM);
  /** @type {Rect} */
  const box = [x, y + tallest - height, width, height];
  const rows = rowsOf(boxes);
  // Where the picture has no room for it, the board is drawn in the picture's rows instead.
  const isCrowded = boxes.some(
    ([x, y]) => Math.abs(x - box[0]) < box[2] * 0.9 && Math.abs(y - box[1]) < box[3] / 2,
  );
  const keepsLayout = layout && !isCrowded;
  return {
    added: { tube: index + 1, ...(capacity && { capacity }) },
    layout: keepsLayout
      ? { boxes: boxes.toSpliced(index, 0, box), slots: layout.slots?.toSpliced(index, 0, []) }
      : undefined,
    rows:
      !keepsLayout && (gap || draft.rows)
        ? gap?.isNewRow
          ? rows.toSpliced(row, 0, 1)
          : rows.with(row, rows[row] + 1)
        : undefined,
    doubts: doubts?.map(([tube, unit]) => [tube + Number(tube >= index), unit]),
  };
}

/**
 * @param {Draft<Tubes>} draft
 * @param {number} index
 * @returns {Edit<Tubes>}
 */
export function removeTube(draft, index) {
  const { layout, doubts } = draft;
  let before = 0;
  const rows = rowsOf(boxesOf(draft)).map((length) => {
    before += length;
    return length - Number(index < before && index >= before - length);
  });
  return {
    removed: index + 1,
    layout: layout && { boxes: layout.boxes.toSpliced(index, 1), slots: layout.slots?.toSpliced(index, 1) },
    rows: layout ? undefined : rows.filter(Boolean),
    doubts: doubts
      ?.filter(([tube]) => tube !== index)
      .map(([tube, unit]) => [tube - Number(tube > index), unit]),
  };
}

/** @type {(level: Tubes, capacities: number[]) => Tubes} */
function withCapacities(level, capacities) {
  const capacity = Math.max(...capacities);
  const isEven = capacities.every((own) => own === capacity);
  return { ...level, capacity, capacities: isEven ? undefined : capacities };
}

/** @type {(draft: Draft<Tubes>, tube: number, capacity: number) => Draft<Tubes>} In a picture, it grows upwards. */
export function resizeTube({ level, layout }, tube, capacity) {
  const capacities = capacitiesOf(level);
  const resized = withCapacities(level, capacities.with(tube, capacity));
  const like = layout?.boxes.find((_, other) => other !== tube && capacities[other] === capacity);
  if (!layout || !like) return { level: resized };
  const [x, y, width, height] = layout.boxes[tube];
  return {
    level: resized,
    layout: { ...layout, boxes: layout.boxes.with(tube, [x, y + height - like[3], width, like[3]]) },
  };
}

/** @type {(level: Tubes, capacity: number) => Tubes} Short tubes keep their size. */
export function resizeTubes(level, capacity) {
  const capacities = capacitiesOf(level);
  const tallest = Math.max(...capacities);
  return withCapacities(
    level,
    capacities.map((own) => (own === tallest ? capacity : own)),
  );
}

/** @type {(level: Tubes) => Tubes} */
export const upsideDown = (level) => ({ ...level, tubes: level.tubes.map((tube) => tube.toReversed()) });
