// The bar: the move, Play and Close, and at most one sentence with its answers. The rest is in its menu.

import { ICONS } from "../../shared/icons.js";
import { t } from "../../shared/text/index.js";
import { button, html, svg } from "./elements.js";

/** @import { GuideEvent, PictureFact } from "../../shared/messages.js" */

/**
 * @typedef {keyof typeof t.overlay.buttons | keyof typeof t.overlay.offers} Action
 * @typedef {{option: keyof typeof t.overlay.options, value: string}} Preference
 * @typedef {GuideEvent | {type: "act", action: Action} | {type: "tube-menu", tube: number} | {type: "panel-opened"}
 *   | {type: "frame-pressed"} | {type: "answer", fact: PictureFact} | ({type: "prefer"} & Preference)} Command Plain data, so that a view can be
 *   compared with the last.
 *
 * @typedef {{name: string, label: string, color?: string, isOn?: boolean, isMain?: boolean, command: Command}} Choice
 * @typedef {{label: string, choices: Choice[], note?: string}} MenuRow
 *
 * @typedef {object} BarView
 * @property {{counter: string, words: string, color?: string}} [move]
 * @property {string} [sentence] It stands above its answers.
 * @property {string} [command] To run in a terminal.
 * @property {Choice[]} [answers]
 * @property {Action[]} [enabled] Of previous, next, play and stop.
 * @property {Choice[]} [moves] All of them, where the player wants that.
 * @property {string} [claim] What is known of the plan's length. It heads the menu.
 * @property {MenuRow[]} [menu] Present while it is open.
 */

/** @type {(name: keyof typeof ICONS) => SVGElement} */
export const icon = (name) =>
  svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

/** @type {(action: keyof typeof t.overlay.offers) => Choice} */
export const offer = (action) => ({
  name: action,
  label: t.overlay.offers[action],
  command: { type: "act", action },
});

export class Bar {
  element;
  #run;
  #counter = html("b", { class: "counter" });
  #dot = html("i", { class: "dot" });
  #headline = html("span", { class: "headline" });
  #claim = html("span", { class: "claim" });
  #menu;
  #parts = {
    details: html("div", { class: "details" }),
    moves: html("div", { class: "moves" }),
    rows: html("div", { class: "rows" }),
  };
  #buttons;
  /** @type {Map<HTMLElement, string>} What each part was built from. */
  #built = new Map();

  /** @param {(command: Command) => void} run */
  constructor(run) {
    this.#run = run;
    /** @type {(action: keyof typeof t.overlay.buttons) => HTMLElement} */
    const control = (action) => {
      const label = t.overlay.buttons[action];
      const attributes = { class: "icon", "data-action": action, title: label, "aria-label": label };
      return button(
        () => run({ type: "act", action }),
        attributes,
        icon(action === "options" ? "more" : action),
      );
    };
    const [play, stop, options] = [control("play"), control("stop"), control("options")];
    const [previous, next] = [control("previous"), control("next")];
    this.#buttons = { play, stop, options, previous, next };
    const status = html("div", { class: "status", role: "status" }, this.#counter, this.#dot, this.#headline);
    const { details, moves, rows } = this.#parts;
    const tools = html("div", { class: "row" }, this.#claim, previous, next, control("panel"));
    this.#menu = html("div", { class: "menu", hidden: "" }, tools, rows);
    const row = html("div", { class: "row" }, status, play, stop, options, control("close"));
    this.element = html("section", { class: "bar", "aria-label": "Decant" }, row, details, moves, this.#menu);
  }

  /** @param {BarView} view */
  show({ move, sentence = "", command, answers = [], enabled = [], moves = [], claim = "", menu }) {
    const [headline, note] = move ? [move.words, sentence] : [sentence, ""];
    /** @type {[HTMLElement, string][]} */
    const texts = [
      [this.#counter, move?.counter ?? ""],
      [this.#headline, headline],
      [this.#claim, claim],
    ];
    for (const [element, text] of texts) if (element.textContent !== text) element.textContent = text;
    this.element.classList.toggle("has-move", move !== undefined);
    this.#dot.hidden = !move?.color;
    this.#dot.style.backgroundColor = move?.color ?? "";
    const { play, stop, options, previous, next } = this.#buttons;
    [play.hidden, stop.hidden] = [!enabled.includes("play"), !enabled.includes("stop")];
    previous.hidden = next.hidden = !move;
    previous.toggleAttribute("disabled", !enabled.includes("previous"));
    next.toggleAttribute("disabled", !enabled.includes("next"));
    options.setAttribute("aria-expanded", String(menu !== undefined));
    this.#menu.hidden = !menu;

    this.#fill(this.#parts.details, [note, command, answers], () => [
      ...(note ? [html("p", { class: "note", role: "status" }, note)] : []),
      ...(command ? [html("code", {}, command)] : []),
      ...answers.map((answer) => this.#choice(answer)),
    ]);
    this.#fill(this.#parts.rows, menu, () => (menu ?? []).map((row) => this.#row(row)));
    this.#fill(this.#parts.moves, moves, () => moves.map((listed) => this.#choice(listed)));
  }

  /**
   * Rebuilds a part only on a change, so that a button keeps its focus and a click in progress.
   * @type {(part: HTMLElement, source: unknown, build: () => HTMLElement[]) => void}
   */
  #fill(part, source, build) {
    const text = JSON.stringify(source) ?? "";
    if (this.#built.get(part) === text) return;
    this.#built.set(part, text);
    const focused = part.querySelector(":focus")?.getAttribute("data-choice");
    part.replaceChildren(...build());
    [...part.querySelectorAll("button")]
      .find(({ dataset }) => focused && dataset.choice === focused)
      ?.focus();
    const current = /** @type {HTMLElement | null} */ (part.querySelector(':scope > [aria-pressed="true"]'));
    if (current) part.scrollTop = current.offsetTop - current.offsetHeight;
  }

  /** @param {MenuRow} row */
  #row({ label, choices, note }) {
    const buttons = choices.map((choice) => this.#choice(choice));
    const parts = [
      html("span", {}, label),
      html("div", {}, ...buttons),
      ...(note ? [html("small", {}, note)] : []),
    ];
    return html("div", { role: "group", "aria-label": label }, ...parts);
  }

  /** @param {Choice} choice */
  #choice({ name, label, color, isOn, isMain, command }) {
    const attributes = {
      "data-choice": name,
      ...(command.type === "act" && command.action === name && { "data-action": name }),
      ...(isOn !== undefined && { "aria-pressed": String(isOn) }),
      ...(isMain && { class: "main" }),
    };
    const element = button(() => this.#run(command), attributes, label);
    if (color)
      element.insertBefore(html("i", { class: "dot" }), element.firstChild).style.backgroundColor = color;
    return element;
  }
}
