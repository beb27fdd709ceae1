// One overlay's life: finding the board, having it checked, and handing it to a coach to follow.

import { Coach } from "./coach.js";
import { corrected } from "./correction.js";
import { centre } from "./geometry.js";
import { Guide } from "./guide/guide.js";
import { GameRules } from "./guide/rules.js";
import { send } from "./link.js";
import { Overlay } from "./overlay/overlay.js";
import { strings } from "./overlay/strings.js";
import { foreignFrameAt } from "./play/gestures.js";
import { Preferences } from "./preferences.js";
import { untilPainted } from "./timing.js";
import { failureView, messageView, reviewView } from "./views.js";
import { findBoard, findFirst, overrule } from "./watch/find.js";
import { inDevicePixels, watchPixels } from "./watch/pixels.js";
import { boardNow } from "./watch/watcher.js";

/** @import { Board, Level, Rect } from "../shared/messages.js" */
/** @import { Action, Choices } from "./overlay/bar.js" */
/** @import { Message } from "./views.js" */
/** @import { Watcher } from "./watch/watcher.js" */

/** A lost board is searched for this many times, about two minutes; a doubtful one is offered sooner. */
const MAX_SEARCHES = 40;
const DOUBTFUL_SEARCHES = 4;

export class Session {
  isClosed = false;
  #overlay;
  #preferences;
  /** Ends whatever the session is doing. */
  #task = new AbortController();
  /** @type {Watcher | undefined} */
  #watcher;
  /** @type {Coach | undefined} */
  #coach;
  /** @type {Guide | undefined} Outlives its coach, so that a second click keeps the history and the hidden units. */
  #guide;
  /** @type {Message | undefined} What the bar says while there is no coach. */
  #message;
  #isAskingForBox = false;

  /** @param {Preferences} preferences */
  constructor(preferences) {
    this.#preferences = preferences;
    this.#overlay = new Overlay({
      act: (action) => this.#actions[action](),
      choose: (option, value) => this.#choose(option, value),
    });
  }

  static async open() {
    const [preferences] = await Promise.all([Preferences.load(), Overlay.ready]);
    return new Session(preferences);
  }

  /** @type {Record<Action, () => unknown>} */
  #actions = {
    previous: () => this.#coach?.step(-1),
    next: () => this.#coach?.step(1),
    play: () => this.#coach?.play(),
    stop: () => (this.#isAskingForBox ? this.solve() : this.#coach?.stop()),
    refused: () => this.#coach?.refuseMove(),
    retry: () => this.solve(),
    accept: () => this.#start(async (signal) => this.#watcher && this.#follow(this.#watcher, signal)),
    box: () => this.#start((signal) => this.#askForBox(signal)),
    panel: () => this.#openPanel(this.#boardNow),
    correct: () => this.#openPanel(this.#boardNow && { ...this.#boardNow, confident: false }),
    close: () => {
      this.#start(async () => this.#overlay.close());
      this.isClosed = true;
    },
  };

  /**
   * Reads the page afresh.
   * @param {{region?: Rect, isCaptured?: boolean}} [options] `isCaptured`: the worker has a capture with no overlay in it.
   */
  solve({ region, isCaptured = false } = {}) {
    this.#start(async (signal) => {
      this.#overlay.show({ state: "reading" });
      if (!isCaptured) await untilPainted();
      const watcher = await findFirst({ isCaptured, region, known: this.#guide?.position }, () => {
        if (!signal.aborted) this.#say(messageView("reading", strings.reading));
        return this.#overlay.covered();
      });
      signal.throwIfAborted();
      this.#watcher = watcher;
      if (!watcher) return this.#say(messageView("error", strings.noBoard, ["box", "retry"]));
      if (!watcher.board.confident) return this.#say(reviewView(watcher));
      if (isCaptured) this.#crossCheck(watcher, signal);
      await this.#follow(watcher, signal);
    });
  }

  /** @param {Level} level From the side panel. */
  correct(level) {
    const read = this.#boardNow;
    if (!read) return;
    this.#start(async (signal) => {
      this.#overlay.show({ state: "reading" });
      await untilPainted();
      this.#guide = undefined;
      await this.#follow(await watchPixels(corrected(read, level), "new", read), signal);
    });
  }

  /** @param {Board | undefined} board The panel solves a confident one, and offers any other for correction. */
  #openPanel(board) {
    send({ type: "open-panel", board: board && inDevicePixels(board) }).catch(() => {});
  }

  get #boardNow() {
    return this.#watcher && boardNow(this.#watcher, this.#coach?.follower.guide.position);
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} task Takes the place of the one before. */
  #start(task) {
    this.#task.abort();
    [this.#task, this.#coach, this.#message] = [new AbortController(), undefined, undefined];
    const { signal } = this.#task;
    task(signal).catch((error) => signal.aborted || this.#endWith(failureView(error)));
  }

  /** @param {Message} message */
  #say(message) {
    this.#message = message;
    this.#overlay.show(message(this.#preferences.choices));
  }

  /** @param {Message} message */
  #endWith(message) {
    this.#start(async () => this.#say(message));
  }

  /** @type {(watcher: Watcher, signal: AbortSignal) => Promise<void>} */
  async #crossCheck(watcher, signal) {
    // The markup's reading stands if the capture failed.
    const painted = await overrule(watcher).catch(() => undefined);
    if (!painted || signal.aborted) return;
    this.#guide = undefined;
    this.#start((signal) => this.#follow(painted, signal));
  }

  /** @type {(watcher: Watcher, signal: AbortSignal) => Promise<void>} */
  async #follow(watcher, signal) {
    const { board } = watcher;
    const address = foreignFrameAt(centre(watcher.boxes()[0]))?.element.src ?? location.href;
    const guess = ("rules" in board && board.rules) || "water";
    const [rules, core] = await Promise.all([GameRules.load(address, guess), send({ type: "core" })]);
    signal.throwIfAborted();
    this.#guide ??= new Guide(rules);
    this.#watcher = watcher;
    this.#coach = new Coach(watcher, this.#guide, {
      overlay: this.#overlay,
      preferences: this.#preferences,
      findAgain: (attempt) => this.#findAgain(attempt, signal),
      isWithoutHost: core === "wasm",
      signal,
    });
    await this.#coach.follower.run(signal);
  }

  /** @type {(attempt: number, signal: AbortSignal) => Promise<Watcher | undefined>} */
  async #findAgain(attempt, signal) {
    await untilPainted();
    const found = await findBoard({
      capture: "new",
      ours: this.#overlay.covered(),
      known: this.#guide?.position,
    });
    signal.throwIfAborted();
    const isWorthChecking = attempt >= DOUBTFUL_SEARCHES && (this.#guide?.moves.length ?? 0) > 1;
    if (found && (found.board.confident || isWorthChecking)) {
      this.#watcher = found;
      if (found.board.confident) return found;
      this.#endWith(reviewView(found));
    } else if (attempt >= MAX_SEARCHES) {
      this.#endWith(messageView("error", strings.lost, ["retry", "box"]));
    }
    return undefined;
  }

  /** @type {(option: keyof Choices, value: string) => void} */
  #choose(option, value) {
    if (option === "rules") return this.#coach?.chooseRules(value);
    this.#preferences.choose(option, value);
    if (this.#coach) this.#coach.render();
    else if (this.#message) this.#say(this.#message);
  }

  /** @param {AbortSignal} signal */
  async #askForBox(signal) {
    this.#say(messageView("review", strings.drawBox));
    this.#isAskingForBox = true;
    const region = await this.#overlay.askForBox(signal);
    this.#isAskingForBox = false;
    if (region) this.solve({ region });
  }
}
