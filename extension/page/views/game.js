// What the overlay shows of the guide's view.

import { t } from "../../shared/text/index.js";
import { offer } from "../overlay/bar.js";
import { puzzleOn } from "../puzzles/index.js";
import { colorIn } from "./colors.js";
import { offTheSamples } from "./messages.js";
import { guessRows, pinsOf } from "./obstacles.js";

/** @import { Advice, GameView, GuideView } from "../../shared/messages.js" */
/** @import { Action, BarView, Choice } from "../overlay/bar.js" */
/** @import { View } from "../overlay/overlay.js" */
/** @import { Watcher } from "../watch/watcher.js" */

/**
 * @typedef {object} Mood What the player has set or is doing.
 * @property {boolean} showsAll
 * @property {boolean} isPlaying
 * @property {boolean} hasMoveFailed The player has tried the marked move, and it has not shown.
 * @property {boolean} hasOtherReading
 * @property {boolean} seesDoubtedBoard Something that may be a board is where ours was.
 * @property {string} [remark] Stays until the next move.
 *
 * @typedef {object} Saying The bar's one sentence.
 * @property {string} sentence
 * @property {Choice[]} [answers]
 * @property {number[]} [named] The tubes that it speaks of.
 */

/** A longer list helps nobody, and is slow to build. */
const MOST_LISTED = 150;

/** @type {(view: GuideView, watcher: Watcher, mood: Mood) => View} */
export function gameView(view, watcher, mood) {
  const { advice, game, live } = view;
  const isLost = live?.sight === "lost";
  const hasStep = game && game.cursor < game.steps.length && !isLost;
  const shown =
    hasStep && (advice.type === "move" || advice.type === "wait")
      ? stepView(view, game, watcher, mood)
      : endView(view, watcher, mood);
  const enabled = mood.isPlaying ? /** @type {Action[]} */ (["stop"]) : shown.bar.enabled;
  return {
    ...shown,
    bar: { ...shown.bar, enabled },
    pins: isLost || shown.state === "done" ? [] : pinsOf(view),
  };
}

/** @type {(view: GuideView, game: GameView, watcher: Watcher, mood: Mood) => View & {bar: BarView}} */
function stepView(view, game, watcher, mood) {
  const { steps, cursor, made, earlier, proof } = game;
  const [puzzle, isReady, { showsAll }] = [puzzleOn(watcher.board), view.advice.type === "move", mood];
  const [step, total] = [earlier + cursor + 1, earlier + steps.length];
  const plan = { steps: isReady ? steps.slice(cursor, cursor + 3) : [], number: step, showsAll };
  const color = colorIn(view, steps[cursor].color);
  const { named = [], ...saying } = besideMove(view, game, puzzle.hasObstacles, mood) ?? {};
  const ends = isReady ? [steps[cursor].from, steps[cursor].to] : [];
  const numbered = showsAll ? watcher.board.boxes.map((_, index) => index + 1) : [...ends, ...named];
  /** @type {(Action | false)[]} */
  const enabled = [cursor > made && "previous", cursor + 1 < steps.length && "next", "play"];
  /** @type {(index: number) => Choice} */
  const listed = (index) => ({
    name: `move-${earlier + index + 1}`,
    label: `${earlier + index + 1}. ${puzzle.say(steps[index], "")}`,
    color: colorIn(view, steps[index].color).paint,
    isOn: index === cursor,
    command: { type: "seek", to: index },
  });
  return {
    state: isReady ? "ready" : "waiting",
    count: { step, total },
    watcher,
    marks: {
      of: [plan, numbered],
      draw: (boxes) =>
        offTheSamples(watcher, [...puzzle.marks(boxes, plan), ...puzzle.numbers(boxes, numbered)]),
    },
    bar: {
      move: {
        counter: proof === "reveal" ? t.overlay.moveNumber(step) : t.stepOf(step, total),
        words: puzzle.say(steps[cursor], color.name),
        color: color.paint,
      },
      ...saying,
      claim: claimOf(view.verdict, game, puzzle.hasObstacles),
      enabled: enabled.filter((action) => action !== false),
      moves: showsAll ? [...steps.keys()].slice(made, made + MOST_LISTED).map(listed) : [],
    },
  };
}

/** @type {(view: GuideView, game: GameView, canRefuse: boolean, mood: Mood) => Saying | undefined} The weightiest, if any. */
function besideMove(view, { steps, cursor, made, cost }, canRefuse, mood) {
  const { opens, may_repeat, amount } = steps[cursor];
  const remark = mood.remark ?? (view.live?.halt && t.overlay.halts[view.live.halt]);
  if (mood.hasMoveFailed && canRefuse && cursor === made)
    return { sentence: t.overlay.notShown, answers: [offer("refused")] };
  if (remark) return { sentence: remark };
  if (cost) return { sentence: t.overlay.cost(cost.moves, cost.undo, cost.keep) };
  if (may_repeat) return { sentence: t.overlay.repeat(amount) };
  if (mood.hasOtherReading) return { sentence: t.overlay.twoReadings, answers: [offer("reject")] };
  return lastGuess(view) ?? (opens && { sentence: t.overlay.thisMove(t.opens(opens)), named: opens });
}

/** @type {(view: GuideView) => Saying | undefined} */
function lastGuess(view) {
  const [row, guess] = [guessRows(view).at(-1), view.game?.guesses.at(-1)];
  return (
    row && {
      sentence: row.label,
      answers: row.choices,
      named:
        guess?.type === "obstacle"
          ? guess.obstacle.tubes
          : guess?.type === "landing"
            ? [guess.from, guess.to]
            : [],
    }
  );
}

/** @type {(verdict: GuideView["verdict"], game: GameView, hasRules: boolean) => string} */
function claimOf(verdict, { steps, cursor, proof, rules }, hasRules) {
  if (verdict !== "proved") return t.overlay.unproved[verdict];
  if (proof === "reveal") return t.overlay.toReveal(steps.length - cursor);
  if (proof !== "shortest") return t.overlay.found;
  return hasRules && rules !== "water" ? t.overlay.shortestUnder(t.moveRules[rules][0]) : t.overlay.shortest;
}

/** @type {(view: GuideView, watcher: Watcher, mood: Mood) => View & {bar: BarView}} */
function endView(view, watcher, mood) {
  const puzzle = puzzleOn(watcher.board);
  const [state, { named = [], ...saying }] = withoutMove(view, puzzle.hasObstacles, mood);
  const bar = { ...saying, sentence: mood.remark ?? saying.sentence };
  if (view.live?.sight === "lost") return { state, bar };
  return {
    state,
    bar,
    watcher,
    marks: { of: named, draw: (boxes) => offTheSamples(watcher, puzzle.numbers(boxes, named)) },
  };
}

/** @type {(view: GuideView, hasObstacles: boolean, mood: Mood) => [View["state"], Saying]} */
function withoutMove(view, hasObstacles, mood) {
  const { advice, game, live } = view;
  /** @type {(sentence: string, ...offers: Parameters<typeof offer>[0][]) => Saying} */
  const says = (sentence, ...offers) => ({ sentence, answers: offers.map(offer) });
  const isOver = advice.type === "won" || advice.type === "last-move-made";
  if (isOver && live?.sight === "lost" && mood.seesDoubtedBoard)
    return ["done", says(t.overlay.maybeNext, "retry")];
  switch (advice.type) {
    case "wait":
    case "move":
      if (live?.sight !== "lost") return ["waiting", says(t.overlay.watching)];
      return ["waiting", mood.seesDoubtedBoard ? says(t.overlay.lost, "retry") : says(t.overlay.lost)];
    // A watched board answers these by itself.
    case "went-along":
    case "finished":
    case "back":
    case "solving":
      return ["solving", says(t.overlay.solving)];
    case "won":
      if (advice.lingers) return ["done", says(t.overlay.unknownRule, hasObstacles ? "rule" : "goal")];
      return ["done", says(mood.isPlaying ? t.overlay.waitsForNext : t.solved)];
    case "last-move-made":
      return ["done", says(mood.isPlaying ? t.overlay.waitsForNext : t.overlay.lastMoveMade)];
    case "lost":
      return ["stuck", { ...wayOut(advice, game), answers: remedies(advice, game) }];
    case "blocked": {
      const guess = lastGuess(view);
      return [
        "review",
        {
          ...guess,
          sentence:
            view.game?.guesses.at(-1)?.type === "landing"
              ? (guess?.sentence ?? "")
              : t.overlay.blocked(guess?.sentence ?? ""),
        },
      ];
    }
    case "unknown":
      return ["stuck", advice.is_stuck ? says(t.overlay.noMove) : says(t.overlay.tooHard, "longer")];
    case "reveal":
      return [
        "review",
        { ...says(t.overlay.topHidden(t.tubeList(advice.tubes)), "correct", "retry"), named: advice.tubes },
      ];
    case "check":
      return ["review", says(t.overlay.failures["bad-level"], "correct", "reject")];
  }
}

/** @type {(advice: Extract<Advice, {type: "lost"}>, game?: GameView) => Saying} */
function wayOut({ back, hints }, game) {
  const named = hints.solvable_unlocking;
  if (hints.swap && hints.solvable_for?.length) return { sentence: t.overlay.otherGoal(...hints.swap) };
  if (hints.swap) return { sentence: t.overlay.swap(...hints.swap) };
  if (back.type === "undo") return { sentence: t.overlay.undo(back.moves) };
  if (back.type === "board") return { sentence: t.overlay.undoUnseen };
  if (named?.length) return { sentence: t.overlay.unlock(t.tubeList(named)), named };
  if (game?.made !== 0) return { sentence: t.overlay.restart };
  // Nothing has borne the reading or the rules out yet.
  if (back.type !== "nothing") return { sentence: t.overlay.restartAsRead };
  if (hints.extra_slots === 1) return { sentence: t.overlay.extraSlot };
  return { sentence: hints.solvable_with_extra_tube ? t.overlay.extraTube : t.overlay.lostAsRead };
}

/** @type {(advice: Extract<Advice, {type: "lost"}>, game?: GameView) => Choice[]} What may be wrong, if not the player's moves. */
function remedies({ hints }, game) {
  /** @type {Choice[]} */
  const goals = (hints.solvable_for ?? []).map((goal) => ({
    name: `aim-${goal}`,
    label: t.aimFor(t.goals[goal]),
    command: { type: "choose-goal", goal },
  }));
  /** @type {Choice} */
  const landing = {
    name: "any-landing",
    label: t.overlay.anyLanding,
    command: { type: "choose-landing", landing: "any" },
  };
  const rules = hints.solvable_with_any_landing ? [landing] : [];
  return [...goals, ...rules, ...(game?.made === 0 ? [offer("correct"), offer("reject")] : [])];
}
