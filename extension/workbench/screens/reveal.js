// Asks what the player's moves have uncovered.

import { t } from "../../shared/text/index.js";
import { chip, colorChip } from "../board/chips.js";
import { paletteOf } from "../board/palette.js";
import { button } from "../views/controls.js";
import { h } from "../views/dom.js";
import { icon } from "../views/icons.js";

/** @import { Advice, ColorName, GuideEvent, GuideView } from "../../shared/messages.js" */
/** @import { Bench } from "../state/bench.js" */
/** @import { Game } from "../state/game.js" */
/** @import { Child } from "../views/dom.js" */

/** @typedef {Extract<Advice, {type: "reveal" | "went-along" | "finished"}>} Question */

/** @type {(advice?: Advice) => Question | undefined} */
export const questionIn = (advice) =>
  advice?.type === "reveal" || advice?.type === "went-along" || advice?.type === "finished"
    ? advice
    : undefined;

/** @type {(question?: Question) => number | undefined} From 0. */
export const askedTube = (question) =>
  question && ("tubes" in question ? question.tubes[0] : question.tube) - 1;

export class RevealPrompt {
  #bench;
  #game;
  /** @type {Set<ColorName>} Every chip keeps its place, so that a thumb can learn it. */
  #order = new Set();
  #isAnswering = false;

  /**
   * @param {Bench} bench
   * @param {Game} game
   */
  constructor(bench, game) {
    this.#bench = bench;
    this.#game = game;
  }

  /** @type {(question: Question, ...buttons: Child[]) => Child} It may be asked ahead, beside the round's moves. */
  view(question, ...buttons) {
    const { palette } = this.#bench;
    const [heading, answers] =
      question.type === "reveal"
        ? [this.#heading(question), this.#chips(question)]
        : question.type === "went-along"
          ? [
              t.wentAlong(palette.paint(question.color).name, question.tube),
              this.#yesOrNo((is) => ({ type: "pours-hidden", is })),
            ]
          : [
              t.isFinished(question.tube, palette.paint(question.color).name),
              this.#yesOrNo((is) => ({ type: "finished", tube: question.tube, is })),
            ];
    return h(
      "div.reveal",
      { "data-role": "reveal", "data-question": question.type },
      h("h2", { "aria-live": "polite" }, heading),
      answers,
      buttons.some(Boolean) && h("div.row.beside", {}, buttons),
    );
  }

  /** @param {Extract<Question, {type: "reveal"}>} question */
  #heading({ tubes: [tube], poured }) {
    return poured === undefined
      ? t.whichColor(tube)
      : t.whichColorUnder(tube, this.#bench.palette.paint(poured).name);
  }

  /** @param {GuideEvent} event It also says that the round's moves have been made. */
  async #answer(event) {
    const { advice, game } = /** @type {GuideView} */ (this.#game.view);
    if (this.#isAnswering) return;
    this.#isAnswering = true;
    if (this.#bench.mode === "solve" && advice.type === "move" && game)
      this.#game.send({ type: "seek", to: game.steps.length });
    await this.#game.send(event);
    this.#isAnswering = false;
  }

  /** @param {(is: boolean) => GuideEvent} eventOf */
  #yesOrNo(eventOf) {
    return h(
      "div.row",
      {},
      this.#undoChip(),
      button(t.questions.yes, () => this.#answer(eventOf(true)), { kind: "primary", action: "yes" }),
      button(t.questions.no, () => this.#answer(eventOf(false)), { kind: "primary", action: "no" }),
    );
  }

  /** Shown only where the screen is too short for the row of buttons. */
  #undoChip() {
    const change = this.#game.view?.undo;
    const props = { class: "tool back", "aria-disabled": !change || undefined };
    return chip(change ? t.takeBack[change] : t.undo, () => change && this.#game.undo(), props, icon("undo"));
  }

  /** @param {Extract<Question, {type: "reveal"}>} question */
  #chips({ tubes: [tube], colors, new_colors: fresh, used_up: usedUp }) {
    const [{ palette }, { colors: met = [], game } = {}] = [this.#bench, this.#game.view];
    for (const { color } of [...met, ...fresh]) this.#order.add(color);
    // A second tap on the same place must not answer the next question.
    const props = { "data-action": `answer ${tube}.${game?.answers.length}` };
    /** @param {ColorName} color */
    const answer = (color) => this.#answer({ type: "uncovered", tube, color });
    const chips = [...this.#order].map((color) => {
      const swatch = fresh.find((own) => own.color === color);
      if (swatch || colors.includes(color))
        return colorChip(color, swatch ? paletteOf([swatch], false) : palette, answer, { props });
      return usedUp.includes(color)
        ? colorChip(color, palette, () => this.#explain(color), { props: { class: "used-up" } })
        : undefined;
    });
    const places = chips.slice(0, chips.findLastIndex(Boolean) + 1).map((own) => own || h("span.chip"));
    return h("div.chips", { role: "group", "aria-label": t.colors }, this.#undoChip(), places);
  }

  /** @param {ColorName} color One that the player's answers have used up. */
  #explain(color) {
    const given = this.#game.view?.game?.answers.filter((own) => own.color === color) ?? [];
    this.#bench.show("answers");
    this.#bench.say(
      t.usedUp(this.#bench.palette.paint(color).name, [...new Set(given.map(({ place }) => place[0] + 1))]),
    );
  }
}
