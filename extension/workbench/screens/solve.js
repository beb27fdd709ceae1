// The guide's answer: the search, then its steps, or why there are none.

import { t } from "../../shared/text/index.js";
import { answersDialog } from "../dialogs/answers.js";
import { sheetDialog } from "../dialogs/sheet.js";
import { undosDialog } from "../dialogs/undos.js";
import { boardView } from "../puzzles/stage.js";
import { Replay } from "../state/replay.js";
import { Tables } from "../state/tables.js";
import { TIME_LIMITS } from "../store/records.js";
import { boardScreen, button, notice } from "../views/controls.js";
import { h } from "../views/dom.js";
import { chooseFile } from "../views/files.js";
import { costNotice, doubtNotice, guessNotice, hiddenNotice } from "./notices.js";
import { doubtedDeadEnd, lost, miscounted, outcome, searching, waiting } from "./outcomes.js";
import { closeUp, pictureQuestion } from "./questions.js";
import { askedTube, questionIn, RevealPrompt } from "./reveal.js";
import { answersButton, editButton, pictureButton, undoButton } from "./shared.js";
import { StepList } from "./steps.js";

/** @import { GameView, GuideView, Level, Inspection } from "../../shared/messages.js" */
/** @import { Bench, Screen } from "../state/bench.js" */
/** @import { Child } from "../views/dom.js" */

const LONGEST_SEARCH = Math.max(...TIME_LIMITS);

/** @type {(view: GuideView) => boolean} The steps wait for the search's end, so that none changes while it is read. */
const isSearching = ({ advice, search, game, live }) =>
  advice.type === "solving" ||
  Boolean(advice.type === "move" && search && !live && game?.cursor === game?.planned_from);

/** @type {(bench: Bench) => Screen} */
export function solveScreen(bench) {
  const game = bench.guide();
  const [replay, reveal] = [new Replay(bench, game), new RevealPrompt(bench, game)];
  const steps = new StepList(bench, game, replay);
  const searchLonger = () => {
    replay.stop();
    game.send({ type: "search", seconds: LONGEST_SEARCH });
  };
  const tables = new Tables(bench, searchLonger);
  const longerButton = () => button(t.searchLonger, searchLonger, { action: "longer" });
  game.start();

  /** @type {{level: Level, position?: Inspection} | undefined} */
  let inspected;
  const counts = () => {
    const { level } = bench.current;
    if (inspected?.level === level) return inspected.position;
    const own = { level };
    inspected = own;
    bench.attempt(async () => Object.assign(own, { position: await bench.inspect() }));
    return undefined;
  };

  /** @param {GameView} view */
  const unprovedNotice = (view) => {
    if (!view.may_improve || replay.cursor > 0) return undefined;
    const bytes = tables.offer(bench.current.level);
    if (!bytes) return notice("plain", t.mayBeShorter, longerButton());
    return notice(
      "plain",
      t.tablesHelp,
      button(t.buildTables(Math.round(bytes / 1e6)), () => tables.build(), { action: "tables" }),
    );
  };

  /** @type {(view: GuideView) => Child} */
  const noticeOf = ({ is_doubted, game: own, advice }) => {
    if (is_doubted) return doubtNotice(bench);
    if (!own) return undefined;
    const isMove = advice.type === "move";
    return (
      costNotice(game, own) ||
      guessNotice(bench, game, own) ||
      (isMove && (unprovedNotice(own) || hiddenNotice(bench, game, own)))
    );
  };

  const answers = () => Boolean(game.view?.game?.answers.length) && answersButton(bench);

  /** @type {(view: GuideView) => Child} */
  const dock = (view) => {
    const { advice } = view;
    const ahead = questionIn(view.game?.next_question);
    const hasSteps = replay.steps.length > 0;
    if (tables.share !== undefined)
      return waiting(t.buildingTables, tables.share, "", t.cancel, () => tables.cancel());
    if (isSearching(view)) return searching(game, view);
    switch (advice.type) {
      case "check":
        if (pictureQuestion(bench))
          return [
            doubtNotice(bench),
            advice.problem && h("p.aside", { "data-role": "summary" }, t.boardHasProblem),
            undoButton(game),
          ];
        if (advice.problem) return miscounted(bench, game, advice.problem, counts());
        if (Object.keys(advice.hints).length === 0)
          return [doubtNotice(bench), outcome("check", t.checkFirst, t.sortedAsRead, undoButton(game))];
        return [doubtNotice(bench), doubtedDeadEnd(bench, game, advice.hints)];
      case "lost":
        return lost(bench, game, advice);
      case "blocked":
        return [
          noticeOf(view),
          outcome("blocked", t.blocked, "", h("div.row", {}, undoButton(game), editButton(bench))),
        ];
      case "unknown": {
        if (advice.is_stuck)
          return outcome(
            "stuck",
            t.noMove,
            t.undoOrRestart,
            h("div.row", {}, undoButton(game), editButton(bench)),
          );
        const bound = view.game?.lower_bound;
        const title = game.wasCancelled ? t.searchStopped : t.outOfTime;
        return [
          noticeOf(view),
          outcome("unknown", title, bound ? t.needsAtLeast(bound) : "", longerButton()),
        ];
      }
      case "back": {
        const done = () => game.send({ type: "undo", moves: advice.moves });
        const way = button(t.undidThem, done, { kind: "primary", action: "rescue" });
        return outcome(
          "back",
          t.undoInYourGame(advice.moves),
          t.whyUndo,
          h("div.row", {}, undoButton(game, "round"), way),
        );
      }
      case "went-along":
      case "finished":
      case "reveal": {
        if (game.motion.frame) return steps.view(view);
        const picture =
          !game.live &&
          button(t.newScreenshot, chooseFile, { icon: "picture", kind: "round", action: "choose" });
        const prompt = hasSteps
          ? reveal.view(advice)
          : reveal.view(advice, undoButton(game, "round"), answers(), picture);
        return [noticeOf(view), hasSteps ? steps.view(view, prompt) : prompt];
      }
      case "won":
      case "last-move-made": {
        if (hasSteps) return [view.is_doubted && doubtNotice(bench), steps.view(view)];
        if (view.is_doubted) return [doubtNotice(bench), outcome("check", t.checkFirst, t.sortedAsRead)];
        const wasPlayed = Boolean(view.game && view.game.earlier + view.game.made > 0);
        return outcome(
          "won",
          wasPlayed ? t.solved : t.alreadySolved,
          "",
          undoButton(game) || editButton(bench),
        );
      }
      case "wait":
      case "solving":
      case "move":
        // The plan of a board that has gone may be that of the level before.
        if (!hasSteps || view.live?.sight === "lost") return outcome("wait", t.waitingForBoard, "");
        return [noticeOf(view), steps.view(view, ahead && reveal.view(ahead))];
    }
  };

  const view = () => {
    const guided = game.view;
    const advice = guided?.advice;
    const goal = advice?.type === "lost" && advice.back.type === "board" ? advice.back.level : undefined;
    const isMove = guided && advice?.type === "move" && !isSearching(guided);
    const { cursor } = replay;
    const ahead = isMove ? questionIn(guided.game?.next_question) : undefined;
    if (!guided || isSearching(guided) || replay.steps.length === 0) bench.floater.wait();
    const board = boardView({
      ...bench.scene,
      ...(goal && { level: goal, isAsRead: false }),
      frame: game.motion.frame,
      moves: isMove ? replay.steps.slice(cursor, cursor + 3) : [],
      number: steps.numberOf(cursor),
      isRound: Boolean(ahead),
      states: { asked: askedTube(questionIn(advice)) },
    });
    const question = guided && !isSearching(guided) && pictureQuestion(bench);
    return boardScreen(question ? closeUp(bench, question) : board, [guided?.level && dock(guided)]);
  };

  const restartButton = () => {
    const { earlier = 0, made = 0 } = game.view?.game ?? {};
    const restart = () => game.send({ type: "restart" });
    return (
      !game.live &&
      earlier + made > 0 &&
      button(t.restart, restart, { icon: "restart", kind: "round quiet", action: "start-over" })
    );
  };

  /** @type {Record<string, (() => unknown) | undefined>} */
  const keys = {
    ArrowRight: () => replay.step(1),
    ArrowLeft: () => replay.step(-1),
    Home: () => replay.seek(0),
    End: () => replay.seek(Infinity),
    z: () => game.undo(),
    " ": () => (replay.isRunning ? replay.stop() : replay.start()),
    Escape: () => (game.view?.search ? game.send({ type: "cancel" }) : replay.stop()),
  };
  return {
    view,
    dialogs: {
      sheet: sheetDialog(
        bench,
        () => steps.script,
        () => replay.cursor,
      ),
      undos: undosDialog(bench, game),
      answers: answersDialog(bench, game),
    },
    tool: () => (bench.scene.isAsRead && pictureButton(bench)) || restartButton(),
    onFloat: (made) => replay.keepUp(made),
    onKey: ({ key }) => {
      keys[key]?.();
      return key in keys;
    },
    leave: () => {
      replay.stop();
      tables.cancel();
      bench.floater.clear();
    },
  };
}
