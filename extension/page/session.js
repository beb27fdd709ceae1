// One overlay's life: finding the board, following it, and what the bar's buttons do.

import { corrected } from "./correction.js";
import { around, centre, holds, viewport } from "./geometry.js";
import { Follower } from "./guide/follower.js";
import { Guide } from "./guide/guide.js";
import { GameRules, RULES } from "./guide/rules.js";
import { ask, send } from "./link.js";
import { Overlay } from "./overlay/overlay.js";
import { strings } from "./overlay/strings.js";
import { foreignFrameAt } from "./play/gestures.js";
import { play } from "./play/play.js";
import { loadPreferences, PAUSE_MS, savePreferences } from "./preferences.js";
import { untilPainted } from "./timing.js";
import { explain, failureView, followView, messageView, reviewView } from "./views.js";
import { findBoard, findFirst, overrule } from "./watch/find.js";
import { inDevicePixels, watchPixels } from "./watch/pixels.js";
import { boardNow } from "./watch/watcher.js";

/** @import { ColorName, Level, Rect } from "../shared/messages.js" */
/** @import { Action, Choices } from "./overlay/bar.js" */
/** @import { Preferences } from "./preferences.js" */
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
  /** @type {AbortController | undefined} */
  #playing;
  /** @type {Watcher | undefined} */
  #watcher;
  /** @type {Follower | undefined} */
  #follower;
  /** @type {Guide | undefined} Outlives its follower, so that a second click keeps the history and the hidden units. */
  #guide;
  /** @type {{arrivals: number, ahead: number, remark?: string}} What holds until the board next changes. */
  #moment = { arrivals: 0, ahead: 0 };
  /** @type {Map<ColorName, string>} */
  #names = new Map();
  #isWithoutHost = false;
  #isAskingForBox = false;

  static async open() {
    /** @type {Session} */
    let session;
    const controls = {
      act: (/** @type {Action} */ action) => session.#act(action),
      choose: (/** @type {keyof Choices} */ option, /** @type {string} */ value) =>
        session.#choose(option, value),
    };
    session = new Session(...(await Promise.all([Overlay.open(controls), loadPreferences()])));
    return session;
  }

  /**
   * @param {Overlay} overlay
   * @param {Preferences} preferences
   */
  constructor(overlay, preferences) {
    this.#overlay = overlay;
    this.#preferences = preferences;
  }

  /**
   * Reads the page afresh.
   * @param {{region?: Rect, isCaptured?: boolean}} [options] `isCaptured`: the worker has a capture with no overlay in it.
   */
  solve({ region, isCaptured = false } = {}) {
    this.#start(async (signal) => {
      this.#overlay.show({ state: "reading" });
      if (!isCaptured) await untilPainted();
      const search = { isCaptured, region, known: this.#guide?.position };
      const watcher = await findFirst(search, () => {
        if (!signal.aborted) this.#overlay.show(messageView("reading", strings.reading, this.#choices));
        return this.#overlay.covered();
      });
      signal.throwIfAborted();
      this.#watcher = watcher;
      if (!watcher)
        return this.#overlay.show(messageView("error", strings.noBoard, this.#choices, ["box", "retry"]));
      if (!watcher.board.confident) return this.#overlay.show(reviewView(watcher, this.#choices));
      if (isCaptured) this.#crossCheck(watcher, signal);
      await this.#follow(watcher, signal);
    });
  }

  /** @param {Level} level From the side panel. */
  correct(level) {
    const watcher = this.#watcher;
    if (!watcher) return;
    const read = boardNow(watcher, this.#follower?.guide.position);
    this.#start(async (signal) => {
      this.#overlay.show({ state: "reading" });
      await untilPainted();
      this.#guide = undefined;
      await this.#follow(await watchPixels(corrected(read, level), "new", read), signal);
    });
  }

  /** @param {(signal: AbortSignal) => Promise<void>} task Takes the place of the one before. */
  #start(task) {
    this.#task.abort();
    this.#playing?.abort();
    [this.#task, this.#playing, this.#follower] = [new AbortController(), undefined, undefined];
    const { signal } = this.#task;
    task(signal).catch((error) => {
      if (signal.aborted) return;
      this.#start(async () => this.#overlay.show(failureView(error, this.#choices)));
    });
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
    const site = foreignFrameAt(centre(watcher.boxes()[0]))?.element.src ?? location.href;
    const [rules, core] = await Promise.all([
      GameRules.load(site, ("rules" in board && board.rules) || "water"),
      send({ type: "core" }),
    ]);
    signal.throwIfAborted();
    this.#guide ??= new Guide(rules);
    this.#isWithoutHost = core === "wasm";
    this.#watcher = watcher;
    this.#moment = { arrivals: 0, ahead: 0 };
    this.#follower = new Follower(watcher, this.#guide, {
      onChange: () => signal.aborted || this.#render(),
      ours: () => this.#overlay.covered(),
      findAgain: (attempt) => this.#findAgain(attempt, signal),
    });
    await this.#follower.run(signal);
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
    if (found?.board.confident) {
      this.#watcher = found;
      return found;
    }
    if (found && attempt >= DOUBTFUL_SEARCHES && this.#guide?.moves.length) {
      this.#watcher = found;
      this.#start(async () => this.#overlay.show(reviewView(found, this.#choices)));
    } else if (attempt >= MAX_SEARCHES) {
      this.#start(async () =>
        this.#overlay.show(messageView("error", strings.lost, this.#choices, ["retry", "box"])),
      );
    }
    return undefined;
  }

  /** @returns {Choices} */
  get #choices() {
    const { show, speed } = this.#preferences;
    const guide = this.#follower?.guide;
    return {
      show,
      speed,
      ...(guide?.position && "tubes" in guide.position && { rules: guide.rules.choice ?? "learn" }),
    };
  }

  #render() {
    const follower = this.#follower;
    if (!follower) return;
    if (this.#moment.arrivals !== follower.arrivals) {
      this.#moment = { arrivals: follower.arrivals, ahead: 0 };
      this.#nameColors(follower.guide.position);
      bringIntoView(follower);
    }
    const mood = {
      ...this.#moment,
      choices: this.#choices,
      names: this.#names,
      isWithoutHost: this.#isWithoutHost,
    };
    this.#overlay.show(followView(follower, { ...mood, isPlaying: this.#playing !== undefined }));
  }

  /** @param {Level} level */
  async #nameColors(level) {
    const colors = "tubes" in level ? [...new Set(level.tubes.flat())] : [];
    if (colors.every((color) => this.#names.has(color))) return;
    const reply = await ask({ type: "palette", colors }).catch(() => undefined);
    this.#names = new Map(reply?.swatches.map(({ color, name }) => [color, name]));
    this.#render();
  }

  /** @param {Action} action */
  #act(action) {
    const watcher = this.#watcher;
    if (action === "close") this.#close();
    else if (action === "retry") this.solve();
    else if (action === "box") this.#askForBox();
    else if (action === "accept" && watcher) this.#start((signal) => this.#follow(watcher, signal));
    else if (action === "panel") send({ type: "open-panel" }).catch(() => {});
    else if (action === "correct") this.#handOver();
    else if (action === "play") this.#play();
    else if (action === "stop") this.#stop();
    else if (action === "refused") this.#refuse();
    else if (action === "next" || action === "previous") {
      const last = (this.#follower?.guide.moves.length ?? 0) - 1;
      this.#moment.ahead = Math.max(0, Math.min(last, this.#moment.ahead + (action === "next" ? 1 : -1)));
      this.#render();
    }
  }

  /** @type {(option: keyof Choices, value: string) => void} */
  #choose(option, value) {
    if (option === "rules") {
      this.#follower?.guide.rules.choose(RULES.find((rules) => rules === value));
      return this.#follower?.replan();
    }
    this.#preferences = { ...this.#preferences, [option]: value };
    savePreferences(this.#preferences);
    this.#render();
  }

  async #play() {
    const follower = this.#follower;
    if (!follower || this.#playing) return;
    const playing = new AbortController();
    this.#playing = playing;
    this.#moment = { arrivals: follower.arrivals, ahead: 0 };
    this.#render();
    try {
      const foreign = foreignFrameAt(centre(follower.watcher.boxes()[0]));
      if (foreign) await send({ type: "allow-frame", site: foreign.frame.site });
      await play(follower, () => PAUSE_MS[this.#preferences.speed], playing.signal);
    } catch (error) {
      if (!playing.signal.aborted) this.#moment.remark = explain(error);
    }
    if (this.#playing === playing) this.#stop();
  }

  #stop() {
    if (this.#isAskingForBox) return this.solve();
    this.#playing?.abort();
    this.#playing = undefined;
    this.#render();
  }

  async #refuse() {
    const follower = this.#follower;
    const [level, move] = [follower?.guide.position, follower?.guide.moves[0]];
    if (!follower || !level || !move || !("tubes" in level && "from" in move)) return;
    this.#stop();
    if (await follower.guide.rules.refuse(level, move).catch(() => false)) return follower.replan();
    this.#moment.remark = strings.noRule;
    this.#render();
  }

  #askForBox() {
    this.#start(async (signal) => {
      this.#overlay.show(messageView("review", strings.drawBox, this.#choices));
      this.#isAskingForBox = true;
      const region = await this.#overlay.askForBox(signal);
      this.#isAskingForBox = false;
      if (region) this.solve({ region });
    });
  }

  #handOver() {
    const board = this.#watcher && inDevicePixels(boardNow(this.#watcher, this.#follower?.guide.position));
    send({ type: "open-panel", board }).catch(() => {});
  }

  #close() {
    this.#start(async () => this.#overlay.close());
    this.isClosed = true;
  }
}

/** @param {Follower} follower Scrolls when a tube or tile of the next move is out of the window. */
function bringIntoView({
  guide: {
    moves: [move],
    position,
  },
  watcher,
}) {
  if (!move) return;
  const places =
    "from" in move
      ? [move.from - 1, move.to - 1]
      : "tiles" in position
        ? [position.tiles.indexOf(move.tile)]
        : [];
  const boxes = places.map((place) => watcher.boxes()[place]);
  if (boxes.every((box) => holds(viewport(), centre(box)))) return;
  watcher.anchor.scrollTo(() => {
    const all = watcher.boxes();
    return around(around(all)[3] < innerHeight ? all : places.map((place) => all[place]));
  });
}
