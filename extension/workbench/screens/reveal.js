// Asks what a hidden unit has turned out to be.

import { t } from "../../shared/text/index.js";
import { HIDDEN, lookOf } from "../state/palette.js";
import { colorChip } from "../views/chips.js";
import { button, stepper } from "../views/controls.js";
import { h } from "../views/dom.js";

/** @import { Advice, ColorName, Level } from "../../shared/messages.js" */
/** @import { Bench } from "../state/bench.js" */
/** @import { Game } from "../state/game.js" */
/** @import { Child } from "../views/dom.js" */

export class RevealPrompt {
  #bench;
  #game;
  #answer = { depth: 1, along: 0 };

  /**
   * @param {Bench} bench
   * @param {Game} game
   */
  constructor(bench, game) {
    this.#bench = bench;
    this.#game = game;
  }

  /** @type {(advice: Extract<Advice, {type: "reveal"}>, level: Level, ...buttons: Child[]) => Child} */
  view({ tubes: [tube], colors, new_colors: fresh, used_up: usedUp, along: mostAlong }, level, ...buttons) {
    const units = level.kind === "tubes" ? level.tubes[tube - 1] : [];
    const along = Math.min(this.#answer.along, mostAlong);
    const deepest = units.filter((color) => color === HIDDEN).length - along;
    const depth = Math.max(1, Math.min(this.#answer.depth, deepest));
    /** @param {{depth?: number, along?: number}} changes */
    const change = (changes) => {
      Object.assign(this.#answer, changes);
      this.#bench.refresh();
    };
    /** @param {ColorName} [color] */
    const answer = (color) => {
      this.#answer = { depth: 1, along: 0 };
      this.#game.send({ type: "uncovered", tube, color, depth, along });
    };
    /** @param {ColorName} color */
    const explain = (color) => {
      const given = this.#game.view?.game?.answers.filter((own) => own.color === color) ?? [];
      const tubes = [...new Set(given.map(({ place }) => place[0] + 1))];
      this.#bench.show("answers");
      this.#bench.say(t.usedUp(this.#bench.look.paint(color).name, tubes));
    };
    // A second tap on the same place must not answer the next question.
    const props = { "data-action": `answer ${tube}.${units.length}.${deepest}` };
    const chips = [
      ...colors.map((color) => colorChip(color, this.#bench.look, answer, { props })),
      ...fresh.map((swatch) => colorChip(swatch.color, lookOf([swatch], false), answer, { props })),
      ...usedUp.map((color) => colorChip(color, this.#bench.look, explain, { props: { class: "used-up" } })),
    ];
    return h(
      "div.reveal",
      { "data-role": "reveal" },
      h("h2", { "aria-live": "polite" }, t.whichColor(tube)),
      deepest > 0
        ? h("div.chips", { role: "group", "aria-label": t.colors }, chips)
        : button(t.nothingLeft, () => answer(), { kind: "primary", action: "nothing-left" }),
      h(
        "div.row",
        {},
        deepest > 1 && stepper(t.unitsShown, depth, [1, deepest], (own) => change({ depth: own })),
        mostAlong > 0 && stepper(t.pouredAlong, along, [0, mostAlong], (own) => change({ along: own })),
        buttons,
      ),
    );
  }
}
