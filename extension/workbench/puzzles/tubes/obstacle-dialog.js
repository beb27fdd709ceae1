// Puts obstacles on the selected tube, and says what lifts each.

import { CONDITIONS, conditionOf, guiseOf, termsOf } from "../../../shared/obstacles.js";
import { t } from "../../../shared/text/index.js";
import { chip } from "../../board/chips.js";
import { HIDDEN } from "../../board/palette.js";
import { button, choice, stepper } from "../../views/controls.js";
import { h } from "../../views/dom.js";
import { coverView } from "./covers.js";
import { capacitiesOf } from "./layout.js";
import { obstaclesOn, obstacleWords, withObstacles } from "./obstacles.js";

/** @import { ColorName, Obstacle, Until } from "../../../shared/messages.js" */
/** @import { Dialog } from "../../state/bench.js" */
/** @import { Editor } from "../../state/editor.js" */
/** @import { Child } from "../../views/dom.js" */
/** @import { Tubes } from "../index.js" */
/** @import { Condition, Guise } from "../../../shared/obstacles.js" */

/** @type {Record<Guise, {effect: Obstacle["effect"], conditions: readonly Condition[]}>} */
const MEANINGS = {
  curtain: { effect: "shut", conditions: ["color", "finished"] },
  padlock: { effect: "shut", conditions: [] },
  plaster: { effect: "shut", conditions: ["any_of"] },
  box: { effect: "shut", conditions: ["key"] },
  clay: { effect: "no-pour", conditions: [] },
  ice: { effect: "no-pour", conditions: CONDITIONS },
  tag: { effect: "only", conditions: [] },
  base: { effect: "ends", conditions: [] },
};

const GUISES = /** @type {Guise[]} */ (Object.keys(MEANINGS));

/** @type {(editor: Editor<Tubes>) => Dialog} */
export function obstacleDialog(editor) {
  const selected = () => editor.selected?.[0] ?? 0;
  const view = () => {
    const { level } = editor.draft;
    const tube = selected();
    const own = obstaclesOn(level, tube);
    /** @type {(obstacles: Obstacle[], base?: Tubes) => void} */
    const set = (obstacles, base = level) =>
      editor.change({ level: withObstacles(base, tube, obstacles) }, [tube, 0]);
    const guises = GUISES.map((guise) => {
      const present = own.find((one) => guiseOf(one) === guise);
      const fresh = freshObstacle(editor, tube, guise);
      const others = own.filter(({ effect }) => effect !== fresh.effect);
      // What stands behind a cover is unknown, but a padlocked tube is a spare one.
      const isCover = (/** @type {Obstacle} */ { effect, until }) => effect === "shut" && Boolean(until);
      const toggle = () => {
        const next = present ? others : [...others, fresh];
        const held = level.tubes[tube];
        const wasFilledIn = own.some(isCover) && held.every((color) => color === HIDDEN);
        const unknown = next.some(isCover) ? Array(capacitiesOf(level)[tube]).fill(HIDDEN) : [];
        const units = held.length === 0 || wasFilledIn ? unknown : held;
        set(next, { ...level, tubes: level.tubes.with(tube, units) });
      };
      const drawing = [
        h("path.glass", { d: "M0 0V50a20 20 0 0 0 40 0V0" }),
        coverView(present ?? fresh, [0, 0, 40, 70], editor.palette),
      ];
      return h(
        "button.guise",
        { type: "button", "data-guise": guise, "aria-pressed": Boolean(present), onclick: toggle },
        h("svg", { viewBox: "-12 -10 64 88", "aria-hidden": true }, drawing),
        t.guises[guise],
      );
    });
    return [
      h("div.guises", {}, guises),
      own.map((obstacle, index) =>
        h(
          "section.terms",
          {},
          h("p", { role: "status" }, obstacleWords(obstacle, editor.palette)),
          termsView(editor, tube, obstacle, (changes) => set(own.with(index, { ...obstacle, ...changes }))),
        ),
      ),
      button(t.done, () => editor.drop(), { icon: "check", kind: "primary", action: "done" }),
    ];
  };
  return { title: () => t.obstacleOn(selected() + 1), view, canOpen: () => Boolean(editor.selected) };
}

/** @type {(editor: Editor<Tubes>, tube: number, guise: Guise) => Obstacle} */
function freshObstacle(editor, tube, guise) {
  const { effect, conditions } = MEANINGS[guise];
  const obstacle = { tubes: [tube + 1], effect };
  if (guise === "tag" || guise === "base") return { ...obstacle, color: likelyColor(editor, tube) };
  const condition = guise === "ice" ? "finished" : conditions[0];
  return condition ? { ...obstacle, until: freshUntil(editor, tube, condition) } : obstacle;
}

/** @type {(editor: Editor<Tubes>, tube: number) => ColorName} */
const likelyColor = ({ draft: { level } }, tube) =>
  [...level.tubes[tube], ...level.tubes.flat()].find((color) => color !== HIDDEN) ?? "red";

/** @type {(editor: Editor<Tubes>, tube: number, condition: Condition) => Until} */
function freshUntil(editor, tube, condition) {
  const { tubes } = editor.draft.level;
  const neighbours = [tube, tube + 2].filter((number) => number >= 1 && number <= tubes.length);
  // A colour with a unit in this very tube could never be finished first.
  const elsewhere = tubes.flat().find((color) => color !== HIDDEN && !tubes[tube].includes(color));
  const holder = tubes.findIndex((units, other) => other !== tube && units.length > 1);
  /** @type {Record<Condition, Until>} */
  const likely = {
    color: { color: elsewhere ?? likelyColor(editor, tube) },
    finished: { finished: 1 },
    any_of: { any_of: neighbours },
    key: { key: [holder + 1 || neighbours[0] || 1, 1] },
  };
  return likely[condition];
}

/** @type {(editor: Editor<Tubes>, tube: number, obstacle: Obstacle, change: (changes: Partial<Obstacle>) => void) => Child} */
function termsView(editor, tube, obstacle, change) {
  const { level } = editor.draft;
  const { color } = obstacle;
  const until = termsOf(obstacle.until);
  const guise = guiseOf(obstacle);
  /** @type {(chosen: ColorName | undefined, pick: (color: ColorName) => void, more?: Child) => Child} */
  const colors = (chosen, pick, more) =>
    h(
      "div.chips",
      { role: "group", "aria-label": t.colors },
      editor.tray.chips(pick, (own) => ({ props: { "aria-pressed": own === chosen } })),
      more,
    );
  const none = chip(
    t.endsIn(),
    () => change({ color: undefined }),
    { class: "tool", "aria-pressed": color === undefined },
    "∅",
  );
  const { conditions } = MEANINGS[guise];
  const condition = conditionOf(obstacle.until);
  const { finished, any_of: chosen, key } = until;
  return [
    (guise === "tag" || guise === "base") &&
      colors(color, (own) => change({ color: own }), guise === "base" && none),
    condition &&
      conditions.length > 1 &&
      choice(t.liftedBy, conditions, t.conditions, condition, (own) =>
        change({ until: freshUntil(editor, tube, own) }),
      ),
    until.color !== undefined && colors(until.color, (own) => change({ until: { color: own } })),
    finished &&
      stepper(t.finishedTubes, finished, [1, level.tubes.length], (count) =>
        change({ until: { finished: count } }),
      ),
    chosen &&
      h(
        "div.chips",
        { role: "group", "aria-label": t.tubes },
        level.tubes.map((_, other) => {
          const isChosen = chosen.includes(other + 1);
          const next = isChosen
            ? chosen.filter((own) => own !== other + 1)
            : [...chosen, other + 1].sort((a, b) => a - b);
          const toggle = () => next.length > 0 && change({ until: { any_of: next } });
          return (
            other !== tube &&
            chip(t.tube(other + 1), toggle, { class: "tool", "aria-pressed": isChosen }, other + 1)
          );
        }),
      ),
    key &&
      h(
        "div.row",
        {},
        stepper(t.keyTube, key[0], [1, level.tubes.length], (own) => {
          // The key cannot lie in its own box.
          const other = own === tube + 1 ? 2 * own - key[0] : own;
          if (level.tubes[other - 1]) change({ until: { key: [other, 1] } });
        }),
        stepper(t.keyUnit, key[1], [1, capacitiesOf(level)[key[0] - 1]], (own) =>
          change({ until: { key: [key[0], own] } }),
        ),
      ),
  ];
}
