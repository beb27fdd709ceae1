// The guide's guesses, and the menu in which the player says what stands on a tube.

import { describeObstacle, termsOf } from "../../shared/obstacles.js";
import { t } from "../../shared/text/index.js";
import { colorIn } from "./colors.js";

/** @import { Guess, GuideView, Obstacle } from "../../shared/messages.js" */
/** @import { Choice, MenuRow } from "../overlay/bar.js" */

const COUNTS = [1, 2, 3, 4, 5];

/** @type {(view: GuideView) => Obstacle[]} */
const obstaclesIn = ({ level }) => (level?.kind === "tubes" && level.obstacles) || [];

/** @type {(view: GuideView, obstacle: Obstacle) => string} */
const describe = (view, obstacle) =>
  t.overlay.onTubes(
    t.tubeList(obstacle.tubes),
    describeObstacle(obstacle, (color) => colorIn(view, color).name),
  );

/** @type {(view: GuideView) => {tube: number, label: string}[]} */
export const pinsOf = (view) =>
  obstaclesIn(view).flatMap((obstacle) =>
    obstacle.tubes.map((tube) => ({ tube, label: describe(view, obstacle) })),
  );

/** @type {(view: GuideView, guess: Guess) => string} */
function wordsFor(view, guess) {
  switch (guess.type) {
    case "obstacle":
      return describe(view, guess.obstacle);
    case "rules":
      return t.moveRules[guess.rules][1];
    case "landing":
      return t.oddMove(guess.from, guess.to);
    case "uncover-all":
      return t.overlay.uncoverAll;
  }
}

/** @type {(view: GuideView) => MenuRow[]} */
export const guessRows = (view) =>
  (view.game?.guesses ?? []).map((guess, index) => {
    /** @type {Choice} */
    const change = {
      name: "change-guess",
      label: t.overlay.change,
      command:
        guess.type === "obstacle"
          ? { type: "tube-menu", tube: guess.obstacle.tubes[0] }
          : { type: "act", action: "options" },
    };
    /** @type {Choice} */
    const drop = { name: "drop-guess", label: t.undo, command: { type: "drop-guess", index } };
    if (guess.type === "landing") {
      /** @type {Choice} */
      const allow = {
        name: "any-landing",
        label: t.itCan,
        command: { type: "choose-landing", landing: "any" },
      };
      return { label: wordsFor(view, guess), choices: [allow, { ...drop, label: t.notSo }] };
    }
    return {
      label: t.overlay.guess(wordsFor(view, guess)),
      choices: guess.type === "uncover-all" ? [drop] : [change, drop],
    };
  });

/** @type {(view: GuideView, tube: number) => MenuRow[]} Each choice takes effect at once. */
export function tubeMenu(view, tube) {
  const own = obstaclesIn(view).find(({ tubes }) => tubes.includes(tube));
  /** @type {(name: string, label: string, isOn: boolean, obstacle?: Omit<Obstacle, "tubes">) => Choice} */
  const choice = (name, label, isOn, obstacle) => ({
    ...{ name, label, isOn },
    command: { type: "mark", tube, obstacle: obstacle && { ...obstacle, tubes: [tube] } },
  });
  /** @type {(current: unknown, obstacleOf: (color: Obstacle["color"] & {}) => Omit<Obstacle, "tubes">) => Choice[]} */
  const colors = (current, obstacleOf) =>
    view.colors.map(({ color }) => {
      const { name, paint } = colorIn(view, color);
      return {
        ...choice(String(color), name || String(color), color === current, obstacleOf(color)),
        color: paint,
      };
    });
  const [{ color: first }] = view.colors;
  const effects = [
    choice("nothing", t.overlay.nothing, !own),
    choice("shut", t.guises.padlock, own?.effect === "shut", { effect: "shut" }),
    choice("no-pour", t.guises.clay, own?.effect === "no-pour", { effect: "no-pour" }),
    choice("only", t.guises.tag, own?.effect === "only", { effect: "only", color: first }),
    choice("ends", t.guises.base, own?.effect === "ends", { effect: "ends" }),
  ];
  const rows = [{ label: t.obstacleOn(tube), choices: effects }];
  if (!own) return rows;
  const [{ effect }, until] = [own, termsOf(own.until)];
  if (effect === "only" || effect === "ends") {
    const empty = effect === "ends" ? [choice("empty", t.endsIn(), own.color === undefined, { effect })] : [];
    return [
      ...rows,
      { label: t.colors, choices: [...empty, ...colors(own.color, (color) => ({ effect, color }))] },
    ];
  }
  const never = choice("never", t.overlay.nothing, !own.until, { effect });
  const counts = COUNTS.map((finished) =>
    choice(`finished-${finished}`, String(finished), until.finished === finished, {
      effect,
      until: { finished },
    }),
  );
  return [
    ...rows,
    {
      label: t.liftedBy,
      choices: [never, ...colors(until.color, (color) => ({ effect, until: { color } }))],
    },
    { label: t.finishedTubes, choices: counts },
  ];
}
