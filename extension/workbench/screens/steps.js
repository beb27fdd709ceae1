// The numbered steps of a solution, and the controls that walk through them.

import { t } from "../../shared/text/index.js";
import { dot } from "../board/chips.js";
import { paceChoice } from "../dialogs/settings.js";
import { kindOf } from "../puzzles/index.js";
import { isCalm } from "../state/motion.js";
import { SPEEDS } from "../store/records.js";
import { button } from "../views/controls.js";
import { h } from "../views/dom.js";
import { copy } from "../views/files.js";
import { icon } from "../views/icons.js";
import { pictureQuestion } from "./questions.js";
import { answersButton, undoButton } from "./shared.js";

/** @import { GuideView, RouteStep } from "../../shared/messages.js" */
/** @import { Script } from "../float/script.js" */
/** @import { Bench } from "../state/bench.js" */
/** @import { Game } from "../state/game.js" */
/** @import { Replay } from "../state/replay.js" */
/** @import { Child, View } from "../views/dom.js" */

/** @type {(view: GuideView) => {length: string, proof: string, status: string}} The guide's verdict, in words. */
function claimOf({ game, verdict }) {
  const { steps = [], planned_from = 0, proof = "found", lower_bound = 0, rules = "water" } = game ?? {};
  const proved = {
    reveal: t.untilReveal,
    found: lower_bound > 0 ? t.notProved(lower_bound) : "",
    shortest: t.shortestUnder[rules],
  };
  const words = {
    proved: proved[proof],
    "if-read-right": t.ifReadRight,
    "if-guess-right": t.ifGuessRight,
    nothing: "",
  };
  return {
    length: t.moves(steps.length - planned_from),
    proof: proof === "reveal" ? t.untilReveal : words[verdict],
    status: proof,
  };
}

export class StepList {
  /** @type {Script | undefined} */
  script;
  #bench;
  #game;
  #replay;
  /** @type {{view?: GuideView, palette?: object, key?: string}} What the rows were made from. A long list is not rebuilt for each frame. */
  #source = {};
  /** @type {RouteStep[]} */
  #steps = [];
  /** @type {string[]} */
  #lines = [];
  /** @type {View[]} */
  #rows = [];
  /** @type {unknown} */
  #scrolledTo;

  /**
   * @param {Bench} bench
   * @param {Game} game
   * @param {Replay} replay
   */
  constructor(bench, game, replay) {
    this.#bench = bench;
    this.#game = game;
    this.#replay = replay;
  }

  /** @param {number} index */
  numberOf(index) {
    const { live, game } = this.#game.view ?? {};
    return index + 1 + (live && game ? game.earlier : 0);
  }

  /**
   * @param {GuideView} view
   * @param {Child} [prompt] The question that follows the steps, which are then drawn small above it.
   */
  view(view, prompt) {
    this.#rebuild(view);
    const { floater } = this.#bench;
    const { cursor, isRunning } = this.#replay;
    if (!view.live && this.script) floater.prepare(this.script, cursor);
    const current = this.#game.motion.frame ? cursor - 1 : cursor;
    const rows = this.#rows.map((row, index) =>
      index === Math.min(current, this.#rows.length - 1) ? this.#row(index, current) : row,
    );
    const line = this.#lines[current];
    const floating =
      !prompt &&
      floater.isFloating &&
      h("div.floating", { "data-role": "floating" }, h("p", {}, t.nowFloating), paceChoice(this.#bench));
    return [
      this.#summary(view),
      floating,
      h(
        "ol.steps",
        {
          "data-role": "steps",
          "aria-label": t.steps,
          hidden: Boolean(floating),
          class: prompt ? "round" : this.#game.live?.isTab && "tall",
          after: (/** @type {HTMLElement} */ list) => this.#follow(list, current),
        },
        rows,
      ),
      h(
        "p.unseen",
        { role: "status" },
        isRunning ? "" : line ? `${this.numberOf(current)}. ${line}` : t.lastStepMade,
      ),
      prompt || (!this.#game.live?.isTab && this.#scrubber()),
      this.#transport(view),
    ];
  }

  /** @param {GuideView} view */
  #rebuild(view) {
    const { palette, current } = this.#bench;
    const source = this.#source;
    if (source.view === view && source.palette === palette) return;
    const { steps, first } = this.#replay;
    const { length, proof, status } = claimOf(view);
    const title = [length, proof].filter(Boolean).join(t.comma);
    const key = JSON.stringify([
      steps,
      first,
      view.game?.earlier,
      title,
      current.layout?.boxes,
      current.rows,
    ]);
    this.#source = { view, palette, key };
    if (source.key === key && source.palette === palette) return;
    this.#steps = steps;
    this.script = {
      stage: { layout: current.layout, rows: current.rows, palette },
      positions: async () => (await this.#game.positions()).slice(first),
      steps,
      title,
      ending: status === "reveal" ? t.tellTheColors : view.verdict === "proved" ? t.solved : t.lastStepMade,
    };
    this.#lines = steps.map((step) => kindOf(current.level).describeStep(current.level, step, palette));
    this.#rows = this.#lines.map((_, index) => this.#row(index));
  }

  /**
   * @param {number} index
   * @param {number} [current] Given for the one row that the Tab key stops at.
   */
  #row(index, current) {
    const { color } = this.#steps[index];
    const props = {
      type: "button",
      tabindex: current === undefined ? -1 : 0,
      "data-brief": kindOf(this.#bench.current.level).briefStep(
        this.#steps[index],
        this.#bench.current.level,
      ),
      "aria-current": index === current ? "step" : undefined,
      onclick: () => void this.#replay.seek(index),
    };
    const { scene } = this.#bench;
    const mark =
      color === undefined
        ? kindOf(scene.level).stepMark?.(scene, this.#steps[index])
        : dot(color, scene.palette);
    return h(
      "li",
      {},
      h(
        "button",
        props,
        h("b.wordy", {}, `${this.numberOf(index)}. `),
        mark,
        h("span.wordy", {}, this.#lines[index]),
      ),
    );
  }

  /**
   * @param {HTMLElement} list
   * @param {number} current
   */
  #follow(list, current) {
    const row = /** @type {HTMLElement} */ (list.children[current] ?? list.lastElementChild);
    if (list.hidden) this.#scrolledTo = undefined;
    if (this.#scrolledTo === row || list.hidden) return;
    const behavior = this.#scrolledTo && !isCalm(this.#bench) ? "smooth" : "instant";
    this.#scrolledTo = row;
    // After this drawing, when the list is in the page and has its height.
    queueMicrotask(() => {
      const above = list.clientHeight >= 4 * row.offsetHeight ? row.offsetHeight : 0;
      list.scrollTo({ top: row.offsetTop - above, behavior });
    });
  }

  /** @param {GuideView} view */
  #summary(view) {
    const bench = this.#bench;
    const { length, proof, status } = claimOf(view);
    const isWon = view.advice.type === "won" && !this.#game.motion.frame;
    const numbered = () => this.#lines.map((line, index) => `${this.numberOf(index)}. ${line}`);
    const { level, layout } = bench.current;
    const aim = kindOf(level).aim?.(bench.scene, () => bench.go("edit"));
    // A picture may have left a tube out, and the player can tell by the count. In a tab, the marks show it.
    const counted = layout && !aim && !this.#game.live?.isTab && kindOf(level).title(level);
    const copySteps = () => copy(bench, [this.script?.title, ...numbered()].join("\n"));
    const kind = "round quiet";
    return h(
      "div.summary",
      { "data-role": "summary", "data-status": isWon ? "won" : status },
      h("h2", {}, isWon ? t.solved : length),
      !isWon && proof && h("span.proof", {}, status === "shortest" && icon("check"), proof),
      h("span.spacer"),
      !isWon && counted && h("small.counted", { "data-role": "counted" }, counted),
      aim,
      Boolean(view.game?.answers.length) && answersButton(bench, kind),
      !view.live &&
        bench.floater.isPossible &&
        button(t.sheet, () => bench.show("sheet"), { icon: "sheet", kind, action: "sheet" }),
      button(t.copySteps, copySteps, { icon: "copy", kind }),
    );
  }

  #scrubber() {
    const [bench, replay] = [this.#bench, this.#replay];
    const [{ cursor, isRunning }, total] = [replay, this.#steps.length];
    const { speed } = bench.settings;
    const kind = "round quiet";
    const nextSpeed = () => bench.configure({ speed: SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] });
    const [made, all] = [cursor, total].map((count) => this.numberOf(count - 1));
    return h(
      "div.row.scrub",
      {},
      isRunning
        ? button(t.stop, () => replay.stop(), { icon: "stop", kind, action: "stop" })
        : button(t.replay, () => replay.start(), { icon: "play", kind, action: "replay" }),
      h("input.slider", {
        type: "range",
        min: 0,
        max: total,
        value: String(replay.aim),
        style: `--share: ${replay.aim / total}`,
        "aria-label": t.movesMade,
        "aria-valuetext": t.countOf(made, all),
        oninput: (/** @type {Event} */ { target }) =>
          replay.seek(/** @type {HTMLInputElement} */ (target).valueAsNumber),
      }),
      h("span", { "data-role": "cursor", "aria-hidden": true }, t.stepOf(made, all)),
      h(
        "button.button.round.quiet",
        {
          type: "button",
          "data-action": "speed",
          title: t.speed(speed),
          "aria-label": t.speed(speed),
          onclick: nextSpeed,
        },
        `${speed}×`,
      ),
    );
  }

  /** @param {GuideView} view */
  #transport({ live, undo, game }) {
    const [bench, replay] = [this.#bench, this.#replay];
    const [{ cursor }, total, { floater }] = [replay, this.#steps.length, bench];
    const float = async () => {
      replay.stop();
      if (floater.isFloating) return floater.close();
      if (!floater.isReady) bench.say(t.makingVideo);
      const isFloating = await floater.float(cursor < total || game?.proof === "reveal" ? cursor : 0);
      bench.say(isFloating || !floater.isPossible ? undefined : t.tapFloatAgain);
      if (!floater.isPossible) bench.show("sheet");
    };
    const outside =
      floater.isPossible && !live
        ? button(t.float, float, { icon: "float", action: "float", isPressed: floater.isFloating })
        : button(t.sheetButton, () => bench.show("sheet"), { icon: "sheet", action: "sheet" });
    return h(
      "div.row.transport",
      { "data-video": floater.isReady && "ready" },
      !this.#game.live?.isTab && (this.#game.live?.floatButton?.() ?? outside),
      // Previous takes a move back too.
      (cursor === 0 || undo !== "move") && undoButton(this.#game, "round"),
      (cursor > 0 || !undo) &&
        button(t.previous, () => replay.step(-1), {
          icon: "previous",
          kind: "round",
          action: "previous",
          isOff: cursor === 0,
        }),
      replay.isRunning
        ? button(t.stop, () => replay.stop(), { icon: "stop", kind: "primary", action: "stop-replay" })
        : button(t.next, () => replay.step(1), {
            icon: "next",
            kind: game?.next_question || pictureQuestion(bench) ? "trailing" : "primary trailing",
            action: "next",
            isOff: cursor === total,
          }),
    );
  }
}
