// How the player likes to be helped, on every site.

import { speak, t } from "../shared/text/index.js";
import { keep, recall } from "./base/errands.js";

/** @import { MenuRow, Preference } from "./overlay/bar.js" */

const DEFAULTS = { version: 1, show: "hint", speed: "normal", levels: "one", knowsOfHost: false };

/** @type {Record<string, number>} Between the moves that Play makes. */
const PAUSE_MS = { slow: 1200, normal: 350, fast: 0 };

export class Preferences {
  #stored = DEFAULTS;
  /** @type {"light" | "dark"} The side panel's. */
  theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";

  static async load() {
    const [stored, language, theme] = await recall("overlay", "language", "theme").catch(() => []);
    const preferences = new Preferences();
    if (stored?.version === DEFAULTS.version) preferences.#stored = { ...DEFAULTS, ...stored };
    if (theme === "light" || theme === "dark") preferences.theme = theme;
    speak(language ?? "auto");
    return preferences;
  }

  get showsAll() {
    return this.#stored.show === "all";
  }

  /** True once ever: for the time that the player is told that there is no host. */
  takeHostNotice() {
    if (this.#stored.knowsOfHost) return false;
    this.#stored = { ...this.#stored, knowsOfHost: true };
    keep("overlay", this.#stored);
    return true;
  }

  get play() {
    return {
      pause_ms: PAUSE_MS[this.#stored.speed] ?? PAUSE_MS.normal,
      goes_on: this.#stored.levels === "every",
    };
  }

  /** @returns {MenuRow[]} */
  get rows() {
    return /** @type {Preference["option"][]} */ (Object.keys(t.overlay.options)).map((option) => {
      const { label, ...values } = t.overlay.options[option];
      const choices = Object.entries(values).map(([value, text]) => ({
        name: value,
        label: text,
        isOn: this.#stored[option] === value,
        command: /** @type {const} */ ({ type: "prefer", option, value }),
      }));
      return { label, choices };
    });
  }

  /** @param {Preference} preference */
  choose({ option, value }) {
    this.#stored = { ...this.#stored, [option]: value };
    keep("overlay", this.#stored);
  }
}
