// The bar: the move's number, what to do, and the buttons.

import { button, html, svg } from "./elements.js";
import { strings } from "./strings.js";

/**
 * @typedef {keyof typeof strings.offers} Offer
 * @typedef {Exclude<keyof typeof strings.buttons, "options"> | Offer} Action
 * @typedef {{show: string, speed: string, rules?: string}} Choices
 *
 * @typedef {object} BarView
 * @property {string} [counter]
 * @property {string} headline
 * @property {string} [color] Of the pieces that the headline names.
 * @property {string} [note]
 * @property {string} [command] To run in a terminal.
 * @property {Offer[]} offers
 * @property {Action[]} enabled Of previous, next, play and stop.
 * @property {Choices} choices
 *
 * @typedef {object} Controls
 * @property {(action: Action) => void} act
 * @property {(option: keyof Choices, value: string) => void} choose
 */

const ICONS = {
  previous: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
  play: "M8 5.5v13l10.5-6.5z",
  stop: "M7 7h10v10H7z",
  options: "M4 7h8m5 0h3M4 17h3m5 0h8M15 4.5v5M9 14.5v5",
  panel: "M4 5h16v14H4zM14.5 5v14",
  close: "M6.5 6.5l11 11m0-11l-11 11",
};

export class Bar {
  element;
  #controls;
  #counter = html("b", { class: "counter" });
  #dot = html("i", { class: "dot" });
  #headline = html("span", { class: "headline" });
  #details = html("div", { class: "details" });
  #options = html("div", { class: "options", hidden: "" });
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  #shown = { details: "", choices: "" };

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
    for (const name of /** @type {(keyof typeof ICONS)[]} */ (Object.keys(ICONS))) {
      const label = strings.buttons[name];
      const icon = svg(
        "svg",
        { viewBox: "0 0 24 24", "aria-hidden": "true" },
        svg("path", { d: ICONS[name] }),
      );
      const action = name === "options" ? () => this.#toggleOptions() : () => controls.act(name);
      this.#buttons.set(
        name,
        button(action, { class: "icon", "data-action": name, title: label, "aria-label": label }, icon),
      );
    }
    const status = html("div", { class: "status", role: "status" }, this.#counter, this.#dot, this.#headline);
    const row = html("div", { class: "row" }, status, ...this.#buttons.values());
    this.element = html(
      "section",
      { class: "bar", "aria-label": strings.title },
      row,
      this.#details,
      this.#options,
    );
  }

  /** @param {BarView} view */
  show({ counter = "", headline, color, note, command, offers, enabled, choices }) {
    if (this.#counter.textContent !== counter) this.#counter.textContent = counter;
    if (this.#headline.textContent !== headline) this.#headline.textContent = headline;
    this.#dot.hidden = !color;
    this.#dot.style.backgroundColor = color ?? "";
    for (const name of /** @type {const} */ (["previous", "next", "play", "stop"])) {
      const isReplaced = name === (enabled.includes("stop") ? "play" : "stop");
      this.#buttons.get(name)?.toggleAttribute("disabled", !enabled.includes(name));
      this.#buttons.get(name)?.toggleAttribute("hidden", isReplaced || !counter);
    }
    // Rebuilt only on a change, so that a button keeps its focus and a click in progress.
    const now = { details: JSON.stringify([note, command, offers]), choices: JSON.stringify(choices) };
    if (now.details !== this.#shown.details) this.#showDetails(note, command, offers);
    if (now.choices !== this.#shown.choices) this.#showOptions(choices);
    this.#shown = now;
  }

  /** @type {(note: string | undefined, command: string | undefined, offers: Offer[]) => void} */
  #showDetails(note, command, offers) {
    this.#details.replaceChildren(
      ...(note ? [html("span", { class: "note", role: "status" }, note)] : []),
      ...(command ? [html("code", {}, command)] : []),
      ...offers.map((offer) =>
        button(() => this.#controls.act(offer), { "data-action": offer }, strings.offers[offer]),
      ),
    );
  }

  /** @param {Choices} choices */
  #showOptions(choices) {
    const focused = this.#options.querySelector(":focus")?.getAttribute("data-choice");
    const rows = /** @type {(keyof Choices)[]} */ (Object.keys(choices)).map((option) => {
      const { label, ...values } = strings.options[option];
      const buttons = Object.entries(values).map(([value, text]) =>
        button(
          () => this.#controls.choose(option, value),
          { "data-choice": value, "aria-pressed": String(choices[option] === value) },
          text,
        ),
      );
      return html("div", { role: "group", "aria-label": label }, html("span", {}, label), ...buttons);
    });
    const mend = /** @type {const} */ (["correct", "box"]).map((offer) =>
      button(() => this.#controls.act(offer), { "data-choice": offer }, strings.offers[offer]),
    );
    this.#options.replaceChildren(...rows, html("div", {}, html("span", {}, strings.misread), ...mend));
    /** @type {HTMLElement | null} */ (this.#options.querySelector(`[data-choice="${focused}"]`))?.focus();
  }

  #toggleOptions() {
    this.#options.hidden = !this.#options.hidden;
    this.#buttons.get("options")?.setAttribute("aria-expanded", String(!this.#options.hidden));
  }
}
