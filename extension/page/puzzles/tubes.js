// Tubes on the page.

import { EngineError } from "../../engine/client.js";
import { movedFact } from "../../shared/questions.js";
import { t } from "../../shared/text/index.js";
import { around, centre, grown, holds, isSamePlace, lieAlike, nearestTo, shifted } from "../base/geometry.js";
import { tubeMarks, tubeNumbers } from "./tube-marks.js";

/** @import { Board, ColorName, GuideView, Rect } from "../../shared/messages.js" */
/** @import { Point } from "../base/geometry.js" */
/** @import { MenuRow } from "../overlay/bar.js" */
/** @import { Mistakes, Puzzle } from "./puzzle.js" */
/** @typedef {Extract<Board, {kind: "tubes"}>} Tubes */

const RULES = /** @type {const} */ (["water", "ball", "whole-run"]);
/** The share of a slot, from each side, that marks may cover without changing what is sampled. */
const SLOT_RIM = 0.2;

/** @type {(board: Tubes) => Puzzle} */
export const tubesOn = (board) => ({
  moved: (move) => ({
    ...board,
    boxes: board.boxes.map(move),
    slots: board.slots.map((own) => own.map(move)),
    reasons: board.reasons.map((reason) => ({ ...reason, box: move(reason.box) })),
    questions: board.questions?.map((question) => movedFact(question, move)),
  }),
  liesLike: (other) => other.kind === "tubes" && lieAlike(board.boxes, other.boxes),
  agreesWith: (other) => other.kind === "tubes" && agree(board, other),
  filled: board.boxes.filter((_, tube) => board.tubes[tube].length > 0),
  isThin: isThin(board),
  laidLike: (other) =>
    other.kind === "tubes" && other.boxes.length === board.boxes.length
      ? {
          ...board,
          boxes: other.boxes,
          slots: other.slots.map((own, tube) => resliced(own, board.slots[tube].length)),
        }
      : undefined,
  slots: board.slots,
  sampled: board.slots.flat().map((slot) => grown(slot, -SLOT_RIM * slot[2], -SLOT_RIM * slot[3])),
  pieces: () =>
    board.tubes.flatMap((units, tube) =>
      units.map((color, unit) => ({
        box: board.slots[tube][unit],
        piece: String(color),
        isDoubted: board.doubts.some(([a, b]) => a === tube && b === unit),
      })),
    ),
  marks: (boxes, plan) => tubeMarks(boxes, plan, waysOf(board)),
  numbers: (boxes, named) => tubeNumbers(boxes, named, waysOf(board)),
  say: ({ from, to }, color) => t.overlay.pour(color, from, to),
  look: board.rules ?? "water",
  hasObstacles: true,
  question: board.questions?.[0],
  mistakesAt: (point) => mistakesAt(board, point),
  options,
  piecesIn: ({ level, game }) => [level?.kind === "tubes" && level.tubes, game?.capacities],
  corrected: (view, ask) => corrected(board, view, ask),
});

/**
 * Hidden units leave no counts to check, any counts fit a rule other than the usual one, and those of a
 * single move fit by chance.
 * @type {(board: Tubes) => boolean}
 */
function isThin({ tubes, win = "full" }) {
  const runs = tubes.flatMap((units) => units.filter((color, unit) => color !== units[unit - 1]));
  return runs.includes("?") || win !== "full" || tubes.length < 3 || runs.length - new Set(runs).size < 2;
}

/** @type {(board: Tubes) => {box: Rect, top: ColorName}[]} What any reader sees first: the tubes with units, and their tops. */
const topsOf = ({ tubes, boxes }) =>
  tubes.flatMap((units, tube) => units.slice(-1).map((top) => ({ box: boxes[tube], top })));

/**
 * Either may miss an empty tube, take a locked one or get a colour wrong. But they have the same tubes
 * with units in them, and mostly agree on which of those have like tops.
 * @type {(one: Tubes, other: Tubes) => boolean}
 */
function agree(one, other) {
  const [own, all] = [topsOf(one), topsOf(other)];
  const theirs = own.map(({ box }) => all.find((tube) => isSamePlace(tube.box, box)));
  if (own.length !== all.length || theirs.includes(undefined)) return false;
  const pairs = own.flatMap((_, a) =>
    own.slice(0, a).map((_, b) => (own[a].top === own[b].top) === (theirs[a]?.top === theirs[b]?.top)),
  );
  return pairs.filter(Boolean).length >= 0.75 * pairs.length;
}

/** @type {(slots: Rect[]) => number} 0 where they stand in a column, else 1 where they run to the right, or -1. */
function wayOf(slots) {
  const [[x, y], [endX, endY]] = [centre(slots[0]), centre(slots[slots.length - 1])];
  return Math.abs(endX - x) > Math.abs(endY - y) ? Math.sign(endX - x) : 0;
}

/** @type {(board: Tubes) => number[]} */
const waysOf = ({ slots }) => slots.map(wayOf);

/** @type {(board: Tubes, point: Point) => Mistakes} */
function mistakesAt({ boxes, slots, tubes }, point) {
  const tube = boxes.findIndex((box) => holds(box, point));
  if (tube < 0) return { answers: [{ label: "", fact: { kind: "tube", box: [...point, 0, 0], is: true } }] };
  const [box, slot] = [boxes[tube], nearestTo(slots[tube], point)];
  const [place, { empty, hidden, filled, noTube }] = [slots[tube][slot], t.overlay.mistakes];
  /** @type {Mistakes["answers"]} */
  const ofSlot =
    slot < tubes[tube].length
      ? [
          { label: empty, fact: { kind: "fill", box, count: slot } },
          { label: hidden, fact: { kind: "hidden", box: place, is: true } },
        ]
      : [{ label: filled, fact: { kind: "fill", box, count: slot + 1 } }];
  const answers = [
    ...ofSlot,
    { label: noTube, fact: /** @type {const} */ ({ kind: "tube", box, is: false }) },
  ];
  return { place, hasPiece: slot < tubes[tube].length, answers };
}

/** @type {(view: GuideView) => MenuRow[]} */
function options({ game, level }) {
  if (!game || level?.kind !== "tubes") return [];
  const { chosen } = game.site_rules;
  const choices = [undefined, ...RULES].map((rules) => ({
    name: rules ?? "learn",
    label: rules ? t.moveRules[rules][0] : t.overlay.byWatching,
    isOn: chosen === rules,
    command: /** @type {const} */ ({ type: "choose-rules", rules }),
  }));
  const [name, meaning] = t.moveRules[game.rules];
  const landings = /** @type {const} */ (["like", "any"]).map((landing) => ({
    name: `lands-${landing}`,
    label: t.landings[landing],
    isOn: (level.landing ?? "like") === landing,
    command: /** @type {const} */ ({ type: "choose-landing", landing }),
  }));
  return [
    { label: t.aMove, choices, note: chosen ? meaning : t.overlay.watchedRules(name, meaning) },
    { label: t.landsOn, choices: landings },
  ];
}

/** @type {(board: Tubes, view: GuideView, ask: (question: string) => Promise<Point>) => Promise<Board>} */
async function corrected(board, { level, game }, ask) {
  if (level?.kind !== "tubes" || !game) throw new EngineError("mismatch", "The page shows tubes.");
  const isHidden = (/** @type {number[]} */ ...place) =>
    game.remembered.some((own) => String(own) === String(place));
  const tubes = level.tubes.map((units, tube) =>
    units.map((color, unit) => (isHidden(tube, unit) ? "?" : color)),
  );
  const parts = board.boxes.map((box, tube) => ({ box, slots: board.slots[tube], units: board.tubes[tube] }));
  while (parts.length > tubes.length) {
    const boxes = parts.map(({ box }) => box);
    parts.splice(nearestTo(boxes, await ask(t.overlay.tapFalseTube)), 1);
  }
  while (parts.length < tubes.length) {
    const point = await ask(t.overlay.tapMissedTube);
    const boxes = parts.map(({ box }) => box);
    const { box, slots } = parts[nearestTo(boxes, point)];
    const [x, y] = centre(box);
    // A tap at the height of its neighbour stands the tube level with it.
    const move = (/** @type {Rect} */ own) =>
      shifted(own, point[0] - x, Math.abs(point[1] - y) < box[3] / 2 ? 0 : point[1] - y);
    const index = gapIn(
      parts.map(({ units }) => units),
      tubes,
    );
    parts.splice(index, 0, { box: move(box), slots: slots.map(move), units: tubes[index] });
  }
  // Only a cover can be seen to lift; the guide keeps the other obstacles.
  const obstacles = level.obstacles?.filter((own) =>
    own.tubes.every((tube) => tubes[tube - 1].at(-1) === "?"),
  );
  const slots = parts.map((part, tube) => resliced(part.slots, game.capacities[tube]));
  const sure = { doubts: [], reasons: [], confident: true };
  return {
    ...level,
    ...sure,
    rules: board.rules,
    tubes,
    obstacles,
    boxes: parts.map(({ box }) => box),
    slots,
  };
}

/** @type {(fewer: ColorName[][], all: ColorName[][]) => number} Where a tube goes, so that the others keep their heights. */
function gapIn(fewer, all) {
  /** @type {(gap: number) => number} */
  const kept = (gap) =>
    fewer.filter((units, tube) => units.length === all[tube + Number(tube >= gap)].length).length;
  return [...fewer.keys(), fewer.length].reduce((best, gap) => (kept(gap) >= kept(best) ? gap : best));
}

/** @type {(slots: Rect[], count: number) => Rect[]} */
function resliced(slots, count) {
  if (slots.length === count) return slots;
  const [[x, y, width, height], way] = [around(slots), wayOf(slots)];
  return Array.from({ length: count }, (_, slot) => {
    const share = (way > 0 ? slot : count - 1 - slot) / count;
    return way
      ? [x + width * share, y, width / count, height]
      : [x, y + height * share, width, height / count];
  });
}
