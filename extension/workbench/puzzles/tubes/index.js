// Water sort and ball sort.

import { termsOf } from "../../../shared/obstacles.js";
import { t } from "../../../shared/text/index.js";
import { grown } from "../../board/geometry.js";
import { HIDDEN } from "../../board/palette.js";
import { shortList } from "../../views/controls.js";
import { isColor, isSize, listOf, MOST_DRAWN, oneOf, optional, shaped, whole } from "../checks.js";
import { EFFECTS, LANDINGS, OUTLETS, RULES, WINS } from "./choices.js";
import { curve, labels, pieces, reading, thumbnail } from "./drawing.js";
import { editing } from "./editing.js";
import { capacitiesOf, TUBE_WIDTH, tubeBoxes, tubeSlots } from "./layout.js";
import { obstaclesOn, obstacleWords } from "./obstacles.js";
import { remedies } from "./remedies.js";

/** @import { TubeBoard, TubePosition } from "../../../shared/messages.js" */
/** @import { Adapter, Tubes } from "../index.js" */

const TUBE_KEYS = "1234567890";

const isObstacle = shaped({
  tubes: listOf(isSize, MOST_DRAWN),
  effect: oneOf(EFFECTS),
  color: optional(isColor),
  until: optional(
    shaped({
      color: optional(isColor),
      finished: optional(whole(0, MOST_DRAWN)),
      any_of: optional(listOf(isSize, MOST_DRAWN)),
      key: optional((key) => listOf(isSize)(key) && key.length === 2),
    }),
  ),
});

/** @type {Adapter<Tubes>} */
export const tubes = {
  fields: {
    tubes: listOf(listOf(isColor, MOST_DRAWN), MOST_DRAWN),
    capacity: optional(isSize),
    capacities: optional(listOf(isSize, MOST_DRAWN)),
    rules: optional(oneOf(RULES)),
    landing: optional(oneOf(LANDINGS)),
    win: optional(oneOf(WINS)),
    pour_from: optional(oneOf(OUTLETS)),
    sealed: optional(oneOf([true, false])),
    obstacles: optional(listOf(isObstacle, 4 * MOST_DRAWN)),
  },
  isDrawable: (level) => level.tubes.length > 0,
  partCount: (level) => level.tubes.length,
  isBlank: (level) => level.tubes.flat().length === 0,
  signature(level) {
    const { rules = "water", win = "full", pour_from = "top", obstacles = [], landing } = level;
    const rare = landing === "any" ? [landing] : [];
    return JSON.stringify([level.tubes, capacitiesOf(level), rules, win, pour_from, obstacles, ...rare]);
  },
  colorsOf({ tubes, obstacles = [] }) {
    const named = obstacles.flatMap(({ color, until }) => [color ?? [], termsOf(until).color ?? []].flat());
    return [...new Set([...tubes.flat(), ...named])].filter((color) => color !== HIDDEN);
  },
  pack(level) {
    const colors = [...new Set(level.tubes.flat())];
    return { ...level, colors, tubes: level.tubes.map((tube) => tube.map((color) => colors.indexOf(color))) };
  },
  unpack({ colors, ...fields }) {
    /** @param {unknown} index */
    const color = (index) => (Array.isArray(colors) && typeof index === "number" ? colors[index] : undefined);
    return { ...fields, tubes: fields.tubes.map((/** @type {unknown[]} */ tube) => tube.map(color)) };
  },
  recipe: ({ rules }) => ({ kind: "tubes", rules }),
  fromPicture: (/** @type {TubeBoard} */ { boxes, slots, doubts }, place) => ({
    layout: { boxes: boxes.map(place), slots: slots.map((tube) => tube.map(place)) },
    doubts,
  }),

  partWidth: TUBE_WIDTH,
  margins: [22, 46, 32],
  boxes: tubeBoxes,
  slots: tubeSlots,
  labels,
  pieces,
  reading,
  thumbnail,
  curve,
  numbersArrows: true,
  moveMs: ({ rules }) => (rules === "ball" ? 460 : 820),

  title: (level) => t.tubeCount(level.tubes.length),
  describePart(level, tube, palette) {
    const colors = level.tubes[tube].map((color) => palette.paint(color).name);
    const obstacles = obstaclesOn(level, tube).map((obstacle) => obstacleWords(obstacle, palette));
    return [t.tubeHolding(tube + 1, colors), ...obstacles].join(t.listBreak);
  },
  describeStep({ rules }, { from, to, color = HIDDEN, amount, opens, may_repeat }, palette) {
    const pour = t.pour(
      palette.paint(color).name,
      from,
      to,
      rules === "ball" ? t.balls(amount) : t.units(amount),
    );
    return [pour, may_repeat && t.mayRepeat, opens?.length && t.opens(opens)].filter(Boolean).join(t.comma);
  },
  briefStep: ({ from, to, may_repeat }) => `${from} → ${to}${may_repeat ? " ↻" : ""}`,
  describeCounts(/** @type {TubePosition} */ { counts }, palette) {
    /** @param {number} sign */
    const amounts = (sign) =>
      counts
        .filter(({ count, needed }) => Math.sign(needed - count) === sign)
        .map(({ color, count, needed }) => t.amountOf(Math.abs(needed - count), palette.paint(color).name));
    return [shortList(t.missing, amounts(1)), shortList(t.tooMany, amounts(-1))].flat();
  },
  remedies,

  playing: {
    howTo: () => t.howToPour,
    isTwoTaps: true,
    moveOf: ({ from, to }) => ({ from, to }),
    target: (box) => grown(box, 8, 20, 26),
    partAt: (level, key) => (TUBE_KEYS.indexOf(key) in level.tubes ? TUBE_KEYS.indexOf(key) : undefined),
  },
  editing,
};
