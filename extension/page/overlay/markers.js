// The marks on the game. All are outlines and badges that keep off the pieces, so a capture reads
// the same with them as without.

import { bottom, centre, grown, viewport } from "../geometry.js";
import { svg } from "./elements.js";

/** @import { Rect, TileLevel, TubeStep } from "../../shared/messages.js" */
/** @import { Point } from "../geometry.js" */
/** @import { Step } from "../guide/guide.js" */

/**
 * @typedef {object} Marks
 * @property {Step[]} moves From the shown one on.
 * @property {number} firstNumber
 * @property {boolean} showsAll
 * @property {TileLevel} [tiles] The position before the shown move, on a sliding board.
 * @property {{box: Rect, color: string, isDoubted: boolean}[]} [reading] What was read, for the player to check.
 */

const FAINT_MOVES = 2;
const GAP = 4;
const BADGE = 11;
const CHIP = 8;

/** @type {(box: Rect, attributes: Record<string, string | number>) => SVGElement} */
const rect = ([x, y, width, height], attributes) => svg("rect", { x, y, width, height, ...attributes });

/** @type {(at: Point, label: string | number, kind: string, radius: number) => SVGElement} */
function badge([x, y], label, kind, radius) {
  const half = Math.max(radius, 2 + 4 * String(label).length);
  const shape = rect([x - half, y - radius, 2 * half, 2 * radius], { rx: radius });
  return svg("g", { class: `badge ${kind}` }, shape, svg("text", { x, y }, String(label)));
}

/** @type {(box: Rect, role: string) => SVGElement[]} */
const outline = (box, role) => [
  rect(box, { class: "halo", rx: 9 }),
  rect(box, { class: "outline", rx: 9, "data-role": role }),
];

/** @type {(tip: Point, heading: Point, size: number) => string} */
function arrowhead([x, y], [dx, dy], size) {
  const [ux, uy] = [dx, dy].map((part) => (size * part) / Math.hypot(dx, dy));
  return `M${x - ux - 0.7 * uy} ${y - uy + 0.7 * ux}L${x} ${y}L${x - ux + 0.7 * uy} ${y - uy - 0.7 * ux}`;
}

/** @type {(from: Rect, to: Rect, rank: number) => {path: string, middle: Point}} Between the ends that face each other, or over the top. */
function arc(from, to, rank) {
  const [[fromX], [toX]] = [centre(from), centre(to)];
  const rise = Math.min(60, 32 + Math.abs(toX - fromX) / 10) + 26 * rank;
  const isCramped = Math.min(from[1], to[1]) < 45;
  /** @type {(box: Rect, other: Rect) => [number, number]} The height of a box's end, and the way out of it. */
  const end = (box, other) =>
    bottom(box) < other[1] || (isCramped && bottom(other) > box[1])
      ? [bottom(box) + 2 * CHIP + 3 * GAP, 1]
      : [box[1] - 2 * GAP, -1];
  const [[fromY, fromWay], [toY, toWay]] = [end(from, to), end(to, from)];
  const reach = fromWay === toWay ? rise : Math.min(rise, Math.abs(toY - fromY) * 0.9);
  const [bendFrom, bendTo] = [fromY + fromWay * reach, toY + toWay * reach];
  const heading = /** @type {Point} */ ([(toX - fromX) * 0.12, -toWay * Math.max(reach, 12)]);
  return {
    path: `M${fromX} ${fromY}C${fromX} ${bendFrom} ${toX} ${bendTo} ${toX} ${toY}${arrowhead([toX, toY], heading, rank ? 7 : 10)}`,
    middle: [(fromX + toX) / 2, (fromY + toY + 3 * (bendFrom + bendTo)) / 8],
  };
}

/** @type {(boxes: Rect[], marks: Marks) => SVGElement[]} */
function pours(boxes, { moves, firstNumber, showsAll }) {
  const steps = /** @type {TubeStep[]} */ (moves);
  const numbers = boxes.map((box, index) =>
    badge([centre(box)[0], bottom(box) + CHIP + 2 * GAP], index + 1, "tube", CHIP),
  );
  if (steps.length === 0) return numbers;
  const arrows = steps.slice(0, showsAll ? 1 : 1 + FAINT_MOVES).map(({ from, to }, rank) => {
    const { path, middle } = arc(boxes[from - 1], boxes[to - 1], rank);
    const line = svg(
      "g",
      { mask: "url(#between)" },
      svg("path", { class: "halo", d: path }),
      svg("path", { class: "arrow", d: path }),
    );
    return svg(
      "g",
      { class: rank ? "later" : "now" },
      line,
      badge(middle, firstNumber + rank, "step", rank ? CHIP + 1 : BADGE),
    );
  });
  const ends = /** @type {const} */ (["from", "to"]);
  const outlines = ends.flatMap((role) => outline(grown(boxes[steps[0][role] - 1], GAP), role));
  // Moves out of a tube are listed down its left side, and moves into it down its right.
  const chips = boxes.flatMap((box, index) =>
    ends.flatMap((role) => {
      const own = showsAll
        ? steps.flatMap((step, rank) => (step[role] === index + 1 ? [firstNumber + rank] : []))
        : [];
      const pitch = Math.min(2 * CHIP + 2, box[3] / own.length);
      const x = role === "from" ? box[0] + 1 : box[0] + box[2] - 1;
      return own.map((number, row) => badge([x, box[1] + CHIP + row * pitch], number, role, CHIP));
    }),
  );
  return [mask("between", boxes), ...outlines, ...arrows.reverse(), ...numbers, ...chips];
}

/** @type {(boxes: Rect[], marks: Marks, level: TileLevel) => SVGElement[]} */
function slides(boxes, { moves, firstNumber, showsAll }, level) {
  const [first] = moves;
  if (!first || !("tile" in first)) return [];
  const box = boxes[level.tiles.indexOf(first.tile)];
  const [[x, y], [gapX, gapY]] = [centre(box), centre(boxes[level.tiles.indexOf(0)])];
  const [dx, dy] = [gapX - x, gapY - y];
  const beyondEdge = 0.5 + 14 / Math.hypot(dx, dy);
  const head = `${arrowhead([x + beyondEdge * dx, y + beyondEdge * dy], [dx, dy], 14)}Z`;
  /** @type {Map<number, number>} */
  const listed = new Map();
  const badges = moves.slice(0, showsAll ? undefined : 1 + FAINT_MOVES).flatMap((move, rank) => {
    const cell = level.tiles.indexOf("tile" in move ? move.tile : 0);
    const place = listed.get(cell) ?? 0;
    listed.set(cell, place + 1);
    const at = /** @type {Point} */ ([boxes[cell][0] + BADGE + place * 2.2 * BADGE, boxes[cell][1] + GAP]);
    const mark = svg(
      "g",
      { class: rank ? "later" : "now" },
      badge(at, firstNumber + rank, "step", rank ? CHIP + 1 : BADGE),
    );
    return at[0] < boxes[cell][0] + boxes[cell][2] - BADGE || place === 0 ? [mark] : [];
  });
  return [
    ...outline(grown(box, -2), "tile"),
    svg("path", { class: "pointer", d: head }),
    ...badges.reverse(),
  ];
}

/** @type {(id: string, holes: Rect[]) => SVGElement} */
function mask(id, holes) {
  const area = { id, maskUnits: "userSpaceOnUse", x: 0, y: 0, width: innerWidth, height: innerHeight };
  return svg(
    "mask",
    area,
    rect(viewport(), { fill: "white" }),
    ...holes.map((hole) => rect(hole, { fill: "black" })),
  );
}

/**
 * @param {Rect[]} boxes The tubes or cells.
 * @param {Marks} marks
 * @param {Rect[]} sampled What the reader looks at, which nothing may cover.
 * @returns {SVGElement[]}
 */
export function drawMarks(boxes, marks, sampled) {
  const read = (marks.reading ?? []).flatMap(({ box, color, isDoubted }) => [
    ...(isDoubted ? outline(box, "doubt") : []),
    color.startsWith("#")
      ? svg("circle", { class: "read", cx: box[0] + box[2], cy: centre(box)[1], r: 6, fill: color })
      : badge([box[0] + box[2] - CHIP / 2, box[1] + CHIP], color, "tube", CHIP),
  ]);
  const shapes = [...(marks.tiles ? slides(boxes, marks, marks.tiles) : pours(boxes, marks)), ...read];
  return sampled.length ? [mask("sampled", sampled), svg("g", { mask: "url(#sampled)" }, ...shapes)] : shapes;
}

/** @type {(layer: SVGElement) => Rect[]} The thin boxes that the marks on a sliding board cover. */
export function coveredBy(layer) {
  return [...layer.querySelectorAll(".halo, .pointer, .badge")].flatMap((shape) => {
    const { x, y, width, height } = /** @type {SVGGraphicsElement} */ (shape).getBBox();
    /** @type {Rect[]} */
    const sides = [
      [x, y, width, 0],
      [x, y + height, width, 0],
      [x, y, 0, height],
      [x + width, y, 0, height],
    ];
    return shape.matches(".halo") ? sides.map((side) => grown(side, GAP)) : [grown([x, y, width, height], 2)];
  });
}
