// How the player likes to be helped, on every site.

const KEY = "overlay";
const DEFAULTS = { version: 1, show: "hint", speed: "normal" };

/** @type {Record<string, number>} Between the moves that Play makes. */
const PAUSE_MS = { slow: 1200, normal: 350, fast: 0 };

export class Preferences {
  #stored = DEFAULTS;

  static async load() {
    const stored = /** @type {Partial<typeof DEFAULTS> | undefined} */ (
      (await chrome.storage.local.get(KEY))[KEY]
    );
    const preferences = new Preferences();
    if (stored?.version === DEFAULTS.version) preferences.#stored = { ...DEFAULTS, ...stored };
    return preferences;
  }

  get choices() {
    const { show, speed } = this.#stored;
    return { show, speed };
  }

  get pauseMs() {
    return PAUSE_MS[this.#stored.speed];
  }

  /** @type {(option: "show" | "speed", value: string) => void} */
  choose(option, value) {
    this.#stored = { ...this.#stored, [option]: value };
    // A full store costs only the memory of the choice.
    chrome.storage.local.set({ [KEY]: this.#stored }).catch(() => {});
  }
}
