// What the solve screen says where there is no move to show.

import { t } from "../../shared/text/index.js";
import { kindOf } from "../puzzles/index.js";
import { describeProblem } from "../puzzles/phrases.js";
import { button } from "../views/controls.js";
import { h } from "../views/dom.js";
import { chooseFile } from "../views/files.js";
import { editButton, undoButton } from "./shared.js";

/** @import { Advice, GuideView, Inspection } from "../../shared/messages.js" */
/** @import { Hints } from "../puzzles/index.js" */
/** @import { Bench } from "../state/bench.js" */
/** @import { Game } from "../state/game.js" */
/** @import { Child } from "../views/dom.js" */

/** @type {(status: string, title: string, detail: Child, ...buttons: Child[]) => Child} */
export const outcome = (status, title, detail, ...buttons) =>
  h(
    "div.outcome",
    { key: status, role: "status", "data-role": "summary", "data-status": status },
    h("h2", {}, title),
    typeof detail === "string" ? detail && h("p", {}, detail) : detail,
    h("div.actions", {}, buttons),
  );

/** @type {(game: Game, view: GuideView) => Child} */
export function searching(game, view) {
  const { states = 0, lower_bound = 0 } = view.search ?? {};
  const best = view.advice.type === "move" && view.game ? view.game.steps.length - view.game.made : 0;
  const facts = [
    states > 0 && t.positionsTried(states),
    lower_bound > 0 && t.atLeast(lower_bound),
    best > 0 && t.bestSoFar(best),
  ];
  const cancel = () => game.send({ type: "cancel" });
  return waiting(
    t.searching,
    undefined,
    facts.filter(Boolean).join(" · "),
    best > 0 ? t.useBest : t.cancel,
    cancel,
  );
}

/** @type {(title: string, share: number | undefined, facts: string, way: string, cancel: () => unknown) => Child} */
export const waiting = (title, share, facts, way, cancel) =>
  h(
    "div.outcome.searching",
    { key: "searching" },
    h("h2", {}, title),
    h("div.meter", {
      role: "progressbar",
      class: share === undefined && "endless",
      style: `--share: ${share ?? 0.35}`,
      "aria-label": title,
      "aria-valuenow": share === undefined ? undefined : Math.round(share * 100),
    }),
    h("p", { "data-role": "progress" }, facts),
    h("div.actions", {}, button(way, cancel, { icon: "stop", action: "cancel" })),
  );

/** @type {(bench: Bench, game: Game, problem: string, position?: Inspection) => Child} */
export const miscounted = (bench, game, problem, position) =>
  outcome(
    "problem",
    t.boardHasProblem,
    describeProblem(bench, problem, position),
    h("div.row", {}, undoButton(game), editButton(bench)),
  );

/** @type {(bench: Bench, game: Game, hints: Hints) => {words: string, buttons: Child[]}} */
function remedies(bench, game, hints) {
  const { words, changes } = kindOf(bench.current.level).remedies(bench.current, hints, bench.palette);
  // A followed game has the board that it has.
  const buttons = game.live
    ? []
    : changes.map(([label, change], rank) =>
        button(label, () => game.edit(change), { kind: rank ? "" : "primary" }),
      );
  return { words, buttons };
}

/** @type {(bench: Bench, game: Game, hints: Hints) => Child} No claim is made of a board that may be misread. */
export function doubtedDeadEnd(bench, game, hints) {
  const { words, buttons } = remedies(bench, game, hints);
  return outcome("check", t.checkFirst, words || t.noWayAsRead, buttons, editButton(bench));
}

/** @type {(bench: Bench, game: Game, advice: Extract<Advice, {type: "lost"}>) => Child} */
export function lost(bench, game, { back, hints }) {
  const { words, buttons } = remedies(bench, game, hints);
  const { earlier = 0, made = 0 } = game.view?.game ?? {};
  /** @type {(label: string, event: Parameters<Game["send"]>[0], action: string, kind?: string) => Child} */
  const way = (label, event, action, kind = "") =>
    !game.live && button(label, () => game.send(event), { kind, action });
  const restart = earlier + made > 0 && way(t.restart, { type: "restart" }, "restart");
  const others = h("div.row", {}, undoButton(game), restart || editButton(bench));
  switch (back.type) {
    case "undo": {
      const undo = way(t.undoMoves(back.moves), { type: "undo", moves: back.moves }, "rescue", "primary");
      return outcome("lost", t.lost, t.undoInGame(back.moves, back.wins), undo, others);
    }
    case "board":
      return outcome(
        "lost",
        t.lost,
        t.undoToBoard,
        way(t.wentBack, { type: "shown", level: back.level }, "rescue", "primary"),
        others,
      );
    case "restart": {
      const picture = !game.live && button(t.newScreenshot, chooseFile, { icon: "picture" });
      return outcome(
        "unsolvable",
        t.lost,
        `${words} ${t.restartAndSend}`,
        buttons,
        h("div.row", {}, undoButton(game) || picture, editButton(bench)),
      );
    }
    case "nothing":
      return outcome(
        "unsolvable",
        t.unsolvable,
        words || (buttons.length > 0 ? t.unsolvableBut : t.unsolvableAtAll),
        buttons,
        others,
      );
  }
}
