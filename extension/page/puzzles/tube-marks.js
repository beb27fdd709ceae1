// The arrows and numbers on tubes.

import { bottom, centre, grown, overlap } from "../base/geometry.js";
import { svg } from "../overlay/elements.js";
import { arrowhead, BADGE, badgeBox, GAP, keptOff, moveBadge, outline, TAG, tag } from "../overlay/shapes.js";

/** @import { Rect } from "../../shared/messages.js" */
/** @import { Point } from "../base/geometry.js" */
/** @import { Plan } from "./puzzle.js" */

/** What an arrow and its number need above a row. */
const HEADROOM = 50;
/** Where along its arrow a move's number is tried, from the middle out. */
const PLACES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];

/** @typedef {{path: string, at: (share: number) => Point}} Arrow */

/** @type {(box: Rect, way?: number) => Point} At the tube's closed end, and inside the window. */
function tagPlace(box, way = 0) {
  const [[x, y], beyond] = [centre(box), GAP + TAG - 2];
  const [left, top] = way ? [x - way * (box[2] / 2 + beyond), y] : [x, bottom(box) + beyond];
  return [
    Math.max(TAG, Math.min(left, innerWidth - TAG)),
    box[1] < innerHeight ? Math.min(top, innerHeight - TAG) : top,
  ];
}

/** @type {(box: Rect, boxes: Rect[]) => boolean} Whether an arrow has too little room above its row, and more below. */
function lacksHeadroom(box, boxes) {
  const above = Math.min(box[1], ...boxes.map((other) => box[1] - bottom(other)).filter((gap) => gap > 0));
  const below = Math.min(...boxes.map((other) => other[1] - bottom(box)).filter((gap) => gap > 0));
  return above < HEADROOM && below > above + 4 * TAG;
}

/** @type {(from: Rect, to: Rect, rank: number, boxes: Rect[]) => Arrow} Between the ends that face each other, or over the top. */
function arc(from, to, rank, boxes) {
  const [[fromX], [toX]] = [centre(from), centre(to)];
  const rise = Math.min(52, 28 + Math.abs(toX - fromX) / 12) + 18 * rank;
  const isCramped = lacksHeadroom(from, boxes) || lacksHeadroom(to, boxes);
  /** @type {(box: Rect, other: Rect) => [number, number]} The height of a box's end, and the way out of it. */
  const end = (box, other) =>
    bottom(box) < other[1] || (isCramped && bottom(other) > box[1])
      ? [tagPlace(box)[1] + TAG + GAP, 1]
      : [box[1] - 2 * GAP, -1];
  const [[fromY, fromWay], [toY, toWay]] = [end(from, to), end(to, from)];
  const reach = fromWay === toWay ? rise : Math.min(rise, Math.abs(toY - fromY) * 0.9);
  const [bendFrom, bendTo] = [fromY + fromWay * reach, toY + toWay * reach];
  const heading = /** @type {Point} */ ([(toX - fromX) * 0.12, -toWay * Math.max(reach, 12)]);
  /** @type {(share: number, ...points: number[]) => number} */
  const bezier = (s, a, b, c, d) =>
    (1 - s) ** 3 * a + 3 * (1 - s) ** 2 * s * b + 3 * (1 - s) * s ** 2 * c + s ** 3 * d;
  return {
    path: `M${fromX} ${fromY}C${fromX} ${bendFrom} ${toX} ${bendTo} ${toX} ${toY}${arrowhead([toX, toY], heading, rank ? 7 : 10)}`,
    at: (share) => [bezier(share, fromX, fromX, toX, toX), bezier(share, fromY, bendFrom, bendTo, toY)],
  };
}

/**
 * Between tubes that lie on their sides: from the one's open end to the other's, bowed towards the middle.
 * @type {(from: Rect, to: Rect, ways: number[], rank: number) => Arrow}
 */
function swoop(from, to, [fromWay, toWay], rank) {
  /** @type {(box: Rect, way: number) => Point} */
  const mouth = (box, way) => [centre(box)[0] + way * (box[2] / 2 - box[3] / 2), centre(box)[1]];
  const [[x, y], [endX, endY]] = [mouth(from, fromWay), mouth(to, toWay)];
  const bow = 40 + 18 * rank;
  const [bendX, bendY] =
    fromWay === toWay ? [x + fromWay * 2 * bow, (y + endY) / 2] : [(x + endX) / 2, (y + endY) / 2 - bow];
  /** @type {(share: number, ...points: number[]) => number} */
  const bezier = (s, a, b, c) => (1 - s) ** 2 * a + 2 * (1 - s) * s * b + s ** 2 * c;
  return {
    path: `M${x} ${y}Q${bendX} ${bendY} ${endX} ${endY}${arrowhead([endX, endY], [endX - bendX, endY - bendY], rank ? 7 : 12)}`,
    at: (share) => [bezier(share, x, bendX, endX), bezier(share, y, bendY, endY)],
  };
}

/** @type {(boxes: Rect[], tubes: number[], ways: number[]) => SVGElement[]} */
export const tubeNumbers = (boxes, tubes, ways) =>
  [...new Set(tubes)].flatMap((tube) =>
    boxes[tube - 1] ? [tag(tagPlace(boxes[tube - 1], ways[tube - 1]), tube)] : [],
  );

/**
 * One arrow. Where the player wants all moves, the next ones are drawn too, if their numbers have room.
 * @param {Rect[]} boxes
 * @param {Plan} plan
 * @param {number[]} ways For each tube, 0 where it stands, 1 where it opens to the right and -1 to the left.
 * @returns {SVGElement[]}
 */
export function tubeMarks(boxes, { steps, number, showsAll }, ways) {
  const ends = steps.length > 0 ? [steps[0].from, steps[0].to] : [];
  const standing = boxes.filter((_, index) => !ways[index]);
  const taken = [
    ...standing,
    ...boxes.map((box, index) => badgeBox(tagPlace(box, ways[index]), index + 1, TAG)),
  ];
  const [lines, badges] = /** @type {SVGElement[][]} */ ([[], []]);
  for (const [rank, step] of steps.slice(0, showsAll ? undefined : 1).entries()) {
    const [from, to] = [step.from - 1, step.to - 1];
    const { path, at } = ways[from]
      ? swoop(boxes[from], boxes[to], [ways[from], ways[to]], rank)
      : arc(boxes[from], boxes[to], rank, boxes);
    const [look, radius] = [{ class: rank ? "later" : "now" }, rank ? BADGE - 2 : BADGE];
    const boxAt = (/** @type {Point} */ point) => badgeBox(point, number + rank, radius);
    const place = PLACES.map(at).find((point) => taken.every((box) => overlap(box, boxAt(point)) === 0));
    if (place || rank === 0)
      lines.unshift(
        svg("g", look, svg("path", { class: "halo", d: path }), svg("path", { class: "arrow", d: path })),
      );
    if (!place || !showsAll) continue;
    taken.push(grown(boxAt(place), 2));
    badges.push(svg("g", look, moveBadge(place, number + rank, radius)));
  }
  return [
    ...ends.flatMap((tube, end) => outline(grown(boxes[tube - 1], GAP), end ? "to" : "from")),
    ...keptOff("between", standing, lines),
    ...badges,
  ];
}
