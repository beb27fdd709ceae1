// The game itself. The guide says which moves are legal, and whether a win is still there.

import { t } from "../../shared/text/index.js";
import { swipes } from "../board/targets.js";
import { answersDialog } from "../dialogs/answers.js";
import { kindOf } from "../puzzles/index.js";
import { describeRefusal } from "../puzzles/phrases.js";
import { boardView } from "../puzzles/stage.js";
import { deal } from "../state/intake.js";
import { boardScreen, button, notice } from "../views/controls.js";
import { h } from "../views/dom.js";
import { icon } from "../views/icons.js";
import { costNotice, doubtNotice } from "./notices.js";
import { askedTube, questionIn, RevealPrompt } from "./reveal.js";
import { answersButton, editButton } from "./shared.js";

/** @import { GameView, GuideView, Rect, Refusal, RouteStep } from "../../shared/messages.js" */
/** @import { Bench, Screen } from "../state/bench.js" */
/** @import { Game } from "../state/game.js" */
/** @import { Child } from "../views/dom.js" */

/** Each star after the first asks for at most this many times the shortest length. */
const STAR_RATIOS = [Infinity, 1.5, 1];
/** Short, since it may be spent after every move. */
const LOOK_AHEAD_SECONDS = 1.5;

const CONFETTI = h(
  "div.confetti",
  {},
  Array.from({ length: 36 }, (_, index) =>
    h("i", { style: `--n: ${index}; --x: ${(index * 37) % 100}; --late: ${(index * 7) % 11}` }),
  ),
);

/** @type {(bench: Bench) => Screen} */
export function playScreen(bench) {
  const game = bench.guide();
  const reveal = new RevealPrompt(bench, game);
  const kind = kindOf(bench.current.level);
  const { playing } = kind;
  /** @type {{lifted?: number, refused?: number, why?: Refusal, wantsHint?: boolean}} The parts count from 0. */
  let hand = {};
  /** @type {Promise<unknown>} Taps may come faster than the guide answers, so each waits for the one before. */
  let turns = game.start(LOOK_AHEAD_SECONDS);
  /** @param {() => unknown} turn */
  const inTurn = (turn) => {
    turns = turns.then(turn).then(bench.refresh);
  };

  /** @param {number} part */
  const tap = async (part) => {
    const { advice, level, game: own } = game.view ?? {};
    if (!own || !level || advice?.type === "won" || own.question) return;
    const { lifted } = hand;
    const isMeant = (/** @type {RouteStep} */ { from, to }) =>
      playing.isTwoTaps ? from - 1 === lifted && to - 1 === part : from - 1 === part;
    const step = own.legal.find(isMeant);
    const { wantsHint } = hand;
    const stuck = own.stuck.find(({ tube }) => tube - 1 === part);
    if (step || part === lifted) hand = {};
    else if (lifted !== undefined)
      hand = { wantsHint, refused: part, why: await game.whyNot(lifted + 1, part + 1) };
    else
      hand =
        playing.isTwoTaps && !stuck ? { wantsHint, lifted: part } : { wantsHint, refused: part, why: stuck };
    return step && game.make({ type: "move", move: playing.moveOf(step) }, step);
  };
  /** @param {"undo" | "restart"} type */
  const goBack = (type) =>
    inTurn(() => {
      hand = {};
      return type === "undo" ? game.undo() : game.send({ type });
    });
  const askHint = () =>
    inTurn(() => {
      hand = { wantsHint: true };
      return (
        game.view?.advice.type === "unknown" && game.send({ type: "search", seconds: bench.settings.seconds })
      );
    });

  /** @param {string} key */
  const press = (key) => {
    if (key === "z") goBack("undo");
    else if (key === "h") askHint();
    else if (playing.partAt(bench.current.level, key) === undefined) return false;
    else inTurn(() => tap(playing.partAt(bench.current.level, key) ?? -1));
    return true;
  };
  const gestures = swipes(press);

  /** @param {Rect[]} boxes */
  const targets = (boxes) =>
    boxes.map((box, part) => ({
      rect: playing.target(box),
      label: kind.describePart(bench.current.level, part, bench.palette),
      name: String(part + 1),
      isPressed: playing.isTwoTaps ? hand.lifted === part : undefined,
      leavesArrows: !playing.isTwoTaps,
      onTap: () => inTurn(() => tap(part)),
    }));

  /** @type {(view: GuideView, hint?: RouteStep) => Child} */
  const status = ({ advice, game: own, level }, hint) => {
    /** @param {RouteStep | undefined} step */
    const words = (step) => step && level && kind.describeStep(level, step, bench.palette);
    const wish = hand.wantsHint && (advice.type === "unknown" ? t.noHint : t.thinking);
    if (!own) return undefined;
    const said = (hand.why && describeRefusal(hand.why, bench.palette)) || words(hint) || wish;
    const cost = !said && costNotice(game, own);
    const line = said || words(own.steps[own.cursor - 1]) || playing.howTo();
    // The line stays in the page beside a notice, so that a screen reader goes on reading it.
    return [
      score(bench, own),
      h("p.aside", { class: cost && "unseen", role: "status", "data-role": "advice" }, line),
      cost,
    ];
  };

  /** @param {GuideView} [view] */
  const controls = (view) => {
    const hasMoved = Boolean(view?.game && view.game.earlier + view.game.cursor > 0);
    const canHint = ["move", "solving", "unknown"].includes(view?.advice.type ?? "solving");
    return h(
      "div.row",
      {},
      button(t.newLevel, () => bench.show("deal"), { icon: "plus", kind: "stacked", action: "new" }),
      button(t.restart, () => goBack("restart"), {
        icon: "restart",
        kind: "stacked",
        action: "restart",
        isOff: !hasMoved,
      }),
      button(t.undo, () => goBack("undo"), {
        icon: "undo",
        kind: "stacked",
        action: "undo",
        isOff: !view?.undo,
      }),
      button(t.hint, askHint, { icon: "hint", kind: "stacked primary", action: "hint", isOff: !canHint }),
    );
  };

  const view = () => {
    const { view: guided, motion } = game;
    const advice = motion.frame ? undefined : guided?.advice;
    const [own, question] = [guided?.game, advice && questionIn(guided?.game?.question)];
    const hint = hand.wantsHint && advice?.type === "move" ? own?.steps[own.cursor] : undefined;
    const board = boardView({
      ...bench.scene,
      picture: undefined,
      frame: motion.frame,
      moves: hint ? [hint] : [],
      states: {
        lifted: hand.lifted,
        refused: hand.refused,
        asked: askedTube(question),
      },
      targets,
      gestures,
    });
    if (advice?.type === "won" && own) return boardScreen([board, CONFETTI], [victory(bench, own)]);
    const top = question
      ? reveal.view(question)
      : h(
          "div.scoreboard",
          {},
          guided && ((!hand.why && trouble(bench, game, guided)) || status(guided, hint)),
        );
    return boardScreen([board, false], [top, controls(guided)]);
  };

  const dialogs = { answers: answersDialog(bench, game) };
  const tool = () => Boolean(game.view?.game?.answers.length) && answersButton(bench, "round quiet");
  return { view, dialogs, tool, onKey: ({ key }) => press(key), leave: () => game.motion.stop() };
}

/** @type {(bench: Bench, view: GameView) => Child} */
function score(bench, { earlier, cursor, par }) {
  const { difficulty } = bench.current;
  /** @type {(label: string, value: string | number, role?: string) => Child} */
  const figure = (label, value, role) =>
    h("div", {}, h("dt", {}, label), h("dd", { "data-role": role }, value));
  return h(
    "dl",
    {},
    figure(t.movesLabel, earlier + cursor, "played"),
    figure(t.shortest, par ?? "–"),
    difficulty && figure(t.difficulty, t.difficulties[difficulty]),
  );
}

/** @type {(bench: Bench, game: Game, view: GuideView) => Child} */
function trouble(bench, game, { advice, is_doubted }) {
  if (advice.type === "check" && advice.problem)
    return notice("warning", t.boardHasProblem, editButton(bench));
  if (is_doubted) return doubtNotice(bench);
  if (advice.type === "blocked") return notice("warning", t.blocked, editButton(bench));
  if (advice.type !== "lost") return undefined;
  const { back } = advice;
  if (back.type === "nothing") return notice("warning", t.unwinnable, editButton(bench));
  if (back.type !== "undo") return notice("warning", t.lost);
  const undo = () => game.send({ type: "undo", moves: back.moves });
  return notice("warning", t.lost, button(t.undoMoves(back.moves), undo, { action: "rescue" }));
}

/** @type {(bench: Bench, view: GameView) => Child} */
function victory(bench, { earlier, cursor, par, start }) {
  const { level, layout, rows, colors, difficulty } = bench.current;
  // A game of its own, so that the win stays in the history.
  const restart = () => bench.open({ level: start, layout, rows, colors, difficulty }, "play");
  const played = earlier + cursor;
  const earned = STAR_RATIOS.filter((ratio) => !par || played <= par * ratio).length;
  const stars = STAR_RATIOS.map((_, star) => h("span", { class: star < earned && "earned" }, icon("star")));
  const next = () => deal(bench, { ...kindOf(level).recipe(level), difficulty: difficulty ?? "medium" });
  return h(
    "div.outcome.victory",
    { key: "won", role: "status", "data-role": "won" },
    Boolean(par) && h("div.stars", { role: "img", "aria-label": t.stars(earned) }, stars),
    h("h2", {}, played === par ? t.perfect : t.solved),
    h("p", {}, t.wonIn(played, par)),
    h(
      "div.row",
      {},
      button(t.playAgain, restart, { icon: "restart", action: "restart" }),
      button(t.nextLevel, next, { icon: "next", kind: "primary trailing", action: "deal" }),
    ),
  );
}
