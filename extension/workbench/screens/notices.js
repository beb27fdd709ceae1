// The one line above the steps: the weightiest thing that the player may want to act on.

import { t } from "../../shared/text/index.js";
import { describeDoubt } from "../puzzles/phrases.js";
import { obstacleWords } from "../puzzles/tubes/obstacles.js";
import { takeGoalPicture } from "../state/intake.js";
import { button, notice } from "../views/controls.js";
import { chooseFileFor } from "../views/files.js";
import { pictureQuestion, questionView } from "./questions.js";

/** @import { GameView, Guess } from "../../shared/messages.js" */
/** @import { Bench } from "../state/bench.js" */
/** @import { Game } from "../state/game.js" */
/** @import { Palette } from "../board/palette.js" */
/** @import { Child } from "../views/dom.js" */

/** @type {(bench: Bench) => Child} */
export function doubtNotice(bench) {
  const question = bench.mode === "solve" && pictureQuestion(bench);
  if (question) return questionView(bench, question);
  const { reasons = [] } = bench.current;
  const check = async () => {
    // The screenshot shows the board before any step.
    const made = bench.game?.view?.game?.made;
    if (made && bench.picture && !bench.scene.isAsRead) await bench.game?.send({ type: "undo", moves: made });
    bench.go("edit");
  };
  // The one doubt that needs no look at the units.
  const code = "tube-count";
  return notice(
    "warning",
    describeDoubt(reasons),
    reasons[0]?.code === code && !bench.game?.live
      ? button(t.noMoreTubes, () => bench.guide().send({ type: "checked", code }), {
          action: "no-more-tubes",
        })
      : button(t.check, check, { action: "check" }),
    reasons[0]?.code === "order" &&
      bench.screenshot &&
      button(t.giveGoalPicture, () => chooseFileFor((file) => takeGoalPicture(bench, file)), {
        action: "goal-picture",
      }),
  );
}

/** @type {(guess: Guess, palette: Palette) => string} */
function describeGuess(guess, palette) {
  switch (guess.type) {
    case "rules":
      return t.moveRules[guess.rules][1];
    case "obstacle":
      return `${t.tubeList(guess.obstacle.tubes)}${t.colon}${obstacleWords(guess.obstacle, palette)}`;
    case "landing":
      return t.oddMove(guess.from, guess.to);
    case "uncover-all":
      return t.mustUncoverAll;
  }
}

/** @type {(bench: Bench, game: Game, view: GameView) => Child} */
export function guessNotice(bench, game, { guesses: [guess] }) {
  const drop = button(t.notSo, () => game.send({ type: "drop-guess", index: 0 }), { action: "drop-guess" });
  const confirm = () => game.send({ type: "choose-landing", landing: "any" });
  if (guess?.type === "landing")
    return notice(
      "plain",
      describeGuess(guess, bench.palette),
      button(t.itCan, confirm, { action: "any-landing" }),
      drop,
    );
  return guess && notice("plain", t.guessed(describeGuess(guess, bench.palette)), drop);
}

/** @type {(game: Game, view: GameView) => Child} */
export function costNotice(game, { cost }) {
  if (!cost) return undefined;
  const undo =
    !game.live && button(t.undo, () => game.send({ type: "undo", moves: cost.undo }), { action: "rescue" });
  return notice("plain", t.thatCost(cost.moves, cost.undo, cost.keep), undo);
}

/** Below this height, the game is beside the page already. */
const SPLIT_SCREEN_PIXELS = 560;

/** @type {(bench: Bench, game: Game, view: GameView) => Child} Only at the start of a try, where there is room. */
export function hiddenNotice(bench, game, { remembered, cursor, earlier, next_question, undos }) {
  if (game.live || earlier + cursor > 0) return undefined;
  // Only a restart can have dealt other colours.
  if (remembered.length > 0) {
    const forget = button(t.colorsChanged, () => game.send({ type: "forget" }), { action: "forget-units" });
    return notice("plain", t.remembered(remembered.length), forget);
  }
  const maySplit = /Android/.test(navigator.userAgent) && innerHeight > SPLIT_SCREEN_PIXELS;
  const ask = button(t.undoCount(undos), () => bench.show("undos"), { action: "undos" });
  return next_question && notice("plain", maySplit ? t.trySplitScreen : t.undosHelp, ask);
}
