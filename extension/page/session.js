// One overlay's life: finding the board, having it checked, and doing what the player asks of it.

import { sleep } from "../shared/sleep.js";
import { t } from "../shared/text/index.js";
import { Coach } from "./coach.js";
import { send } from "./errands.js";
import { centre, nearestTo } from "./geometry.js";
import { Overlay } from "./overlay/overlay.js";
import { Panels } from "./panels.js";
import { foreignFrameAt } from "./play/gestures.js";
import { Preferences } from "./preferences.js";
import { puzzleOn } from "./puzzles/index.js";
import { untilPainted } from "./timing.js";
import { gameView } from "./views/game.js";
import { explain, failureView, messageView, reviewView } from "./views/messages.js";
import { tubeMenu } from "./views/obstacles.js";
import { Camera, inCapture } from "./watch/camera.js";
import { findBoard, findFirst, findRival, settleWith } from "./watch/find.js";
import { engine } from "./watch/look.js";

/** @import { Board, GuideEvent, GuideView, Rect } from "../shared/messages.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Action, Command, MenuRow } from "./overlay/bar.js" */
/** @import { View } from "./overlay/overlay.js" */
/** @import { Watcher } from "./watch/watcher.js" */

const LEAST_BOX = 30;
/** While no sure board is in sight, the page is read this often. */
const SEARCH_PAUSE_MS = 1500;
const LONGER_SECONDS = 60;

export class Session {
  isClosed = false;
  #overlay = new Overlay((command) => this.#run(command));
  #coach = new Coach({
    onView: (view) => this.#onView(view),
    onError: (error) => this.#endWith(failureView(error)),
    onPlayError: (error) => this.#say(explain(error)),
    ours: () => this.#overlay.covered(),
  });
  #panels = new Panels(this.#coach.guide, (event) => this.#fromPanel(event));
  #preferences;
  /** Ends whatever the session is doing. */
  #task = new AbortController();
  /** @type {View | undefined} What is shown in the place of the game. */
  #message = { state: "reading" };
  /** @type {AbortController | undefined} While the player is asked to point at the page. */
  #pointing;
  /** @type {"options" | number | undefined} The open menu, which may be a tube's. */
  #menu;
  /** @type {{text: string, arrivals?: number} | undefined} */
  #remark;

  /** @param {Preferences} preferences */
  constructor(preferences) {
    this.#preferences = preferences;
  }

  static async open() {
    return new Session(await Preferences.load());
  }

  /**
   * Reads the page afresh.
   * @param {{region?: Rect, isCaptured?: boolean}} [options] `isCaptured`: the worker has a capture with no overlay in it.
   */
  solve({ region, isCaptured = false } = {}) {
    this.#start(async (signal) => {
      this.#show({ state: "reading" });
      if (!isCaptured) await untilPainted();
      const watcher = await findFirst({ isCaptured, region }, () => {
        if (!signal.aborted) this.#show(messageView("reading", t.overlay.reading));
        return this.#overlay.covered();
      });
      signal.throwIfAborted();
      if (!watcher?.board.confident) return this.#waitForBoard(watcher, signal);
      await this.#follow(watcher, signal, () => isCaptured && this.#crossCheck(watcher, signal));
    });
  }

  /** @type {(doubted: Watcher | undefined, signal: AbortSignal) => Promise<void>} The player may be in a menu yet. */
  async #waitForBoard(doubted, signal) {
    if (doubted) await this.#coach.review(doubted);
    signal.throwIfAborted();
    this.#show(doubted ? reviewView(doubted) : messageView("error", t.overlay.noBoard, ["box", "retry"]));
    for (;;) {
      await sleep(SEARCH_PAUSE_MS);
      signal.throwIfAborted();
      const found = this.#panels.isOpen ? undefined : await findBoard("new", this.#overlay.covered());
      signal.throwIfAborted();
      if (found?.board.confident) return this.#follow(found, signal);
    }
  }

  /** @type {(watcher: Watcher, signal: AbortSignal, onStart?: () => void) => Promise<void>} */
  #follow(watcher, signal, onStart) {
    return this.#coach.follow(watcher, signal, () => {
      this.#show(undefined);
      // The bar's keys then work in the game's frame, if its site is allowed.
      const foreign = foreignFrameAt(centre(watcher.boxes()[0]));
      if (foreign) send({ type: "reach-frame", frame: foreign.frame }).catch(() => {});
      onStart?.();
    });
  }

  /** @type {(watcher: Watcher, signal: AbortSignal) => Promise<void>} */
  async #crossCheck(watcher, signal) {
    // The markup's reading stands if the capture failed.
    const rival = await findRival(watcher).catch(() => undefined);
    if (!rival || signal.aborted) return;
    this.#start(async (signal) => {
      this.#show({ state: "reading" });
      await untilPainted();
      await this.#follow(await settleWith(rival), signal);
    });
  }

  /** @param {(signal: AbortSignal) => Promise<unknown>} task Takes the place of the one before. */
  #start(task) {
    this.#task.abort();
    this.#pointing?.abort();
    this.#coach.autoplay.stop().catch(() => {});
    [this.#task, this.#menu] = [new AbortController(), undefined];
    const { signal } = this.#task;
    task(signal).catch((error) => signal.aborted || this.#endWith(failureView(error)));
  }

  /** @param {View} message */
  #endWith(message) {
    if (!this.isClosed) this.#start(async () => this.#show(message));
  }

  /** @param {View | undefined} message */
  #show(message) {
    this.#message = message;
    this.#render();
  }

  /** @param {string} text Stays until the next move. */
  #say(text) {
    this.#remark = { text, arrivals: this.#coach.guide.view.live?.arrivals };
    this.#render();
  }

  /** @param {GuideView} view */
  #onView(view) {
    if (this.#remark?.arrivals !== view.live?.arrivals) this.#remark = undefined;
    this.#panels.show(view);
    this.#render();
  }

  #render() {
    const { guide, watcher, autoplay, seesDoubtedBoard } = this.#coach;
    const mood = {
      ...{ showsAll: this.#preferences.showsAll, isPlaying: autoplay.isPlaying, seesDoubtedBoard },
      ...{ isWithoutHost: engine.core === "wasm", remark: this.#remark?.text },
    };
    const view = this.#message ?? gameView(guide.view, /** @type {Watcher} */ (watcher), mood);
    this.#overlay.show({ ...view, bar: view.bar && { ...view.bar, menu: this.#menuRows() } });
  }

  /** @returns {MenuRow[] | undefined} */
  #menuRows() {
    const { guide, watcher } = this.#coach;
    if (this.#menu !== "options") return this.#menu ? tubeMenu(guide.view, this.#menu) : undefined;
    const puzzle = watcher && !this.#message ? puzzleOn(watcher.board) : undefined;
    const mends = /** @type {const} */ (["correct", "box", "rule"]).slice(0, puzzle?.hasObstacles ? 3 : 2);
    const choices = mends.map((action) => ({
      ...{ name: action, label: t.overlay.offers[action] },
      command: /** @type {const} */ ({ type: "act", action }),
    }));
    return [
      ...this.#preferences.rows,
      ...(puzzle?.options(guide.view) ?? []),
      { label: t.overlay.misread, choices },
    ];
  }

  /** @param {"options" | number} [menu] */
  #open(menu) {
    this.#menu = menu;
    this.#render();
  }

  /** @param {Command} command */
  async #run(command) {
    try {
      if (command.type === "act") await this.#actions[command.action]();
      else if (command.type === "panel-opened") await this.#openPanel(false, true);
      else if (command.type === "tube-menu")
        this.#open(this.#menu === command.tube ? undefined : command.tube);
      else if (command.type === "prefer") {
        this.#preferences.choose(command);
        if (this.#coach.autoplay.isPlaying) await this.#play();
        this.#render();
      } else await this.#coach.guide.send(command);
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) this.#say(explain(error));
    }
  }

  /** @type {Record<Action, () => unknown>} */
  #actions = {
    previous: () => this.#step(-1),
    next: () => this.#step(1),
    play: () => (this.#coach.autoplay.isPlaying ? this.#actions.stop() : this.#play()),
    stop: () => {
      const stopped = this.#coach.autoplay.stop();
      this.#pointing?.abort();
      this.#open(undefined);
      return stopped;
    },
    options: () => this.#open(this.#menu ? undefined : "options"),
    goal: () => this.#open("options"),
    refused: async () => {
      await this.#coach.autoplay.stop();
      await this.#coach.guide.send({ type: "refused" });
    },
    rule: async () => {
      const point = await this.#askForTap(t.overlay.tapTube);
      this.#open(nearestTo(this.#coach.watcher?.boxes() ?? [], point) + 1);
    },
    longer: () => this.#coach.guide.send({ type: "search", seconds: LONGER_SECONDS }),
    retry: () => this.solve(),
    accept: () => this.#followChecked(this.#coach.watcher?.board),
    box: async () => this.solve({ region: await this.#askToPoint(t.overlay.drawBox, LEAST_BOX) }),
    panel: () => this.#openPanel(false),
    correct: () => this.#openPanel(true),
    close: () => {
      this.#start(async () => this.#overlay.close());
      this.isClosed = true;
      this.#panels.close();
      this.#coach.close();
    },
  };

  /** @param {number} moves How far to look along the plan, or back. */
  #step(moves) {
    const { game } = this.#coach.guide.view;
    if (!game || this.#message || this.#coach.autoplay.isPlaying) return undefined;
    const to = Math.max(game.made, Math.min(game.steps.length - 1, game.cursor + moves));
    return this.#coach.guide.send({ type: "seek", to });
  }

  #play() {
    const { autoplay, watcher } = this.#coach;
    this.#remark = undefined;
    if (!autoplay.isPlaying) this.#menu = undefined;
    return watcher && !this.#message && autoplay.start(watcher, this.#preferences.play);
  }

  /** @type {(question: string, leastSide: number) => Promise<Rect>} Rejects on Escape. */
  async #askToPoint(question, leastSide) {
    this.#pointing?.abort();
    const [before, pointing, task] = [this.#message, new AbortController(), this.#task];
    [this.#pointing, this.#menu] = [pointing, undefined];
    this.#show({ ...messageView("review", question), watcher: leastSide ? undefined : this.#coach.watcher });
    try {
      return await this.#overlay.askForBox(leastSide, pointing.signal);
    } finally {
      if (this.#task === task) this.#show(before);
    }
  }

  /** @type {(question: string) => Promise<Point>} */
  async #askForTap(question) {
    return centre(await this.#askToPoint(question, 0));
  }

  /** @type {(isToCorrect: boolean, isOpen?: boolean) => Promise<unknown>} `isOpen`: its key has opened it already. */
  #openPanel(isToCorrect, isOpen = false) {
    const { watcher, guide } = this.#coach;
    const board = watcher && guide.view.level && inCapture(watcher.board);
    this.#open(undefined);
    if (board) this.#panels.expect();
    return send({ type: "open-panel", board, isToCorrect, isOpen });
  }

  /** @param {GuideEvent} event */
  async #fromPanel(event) {
    const { guide, watcher } = this.#coach;
    const before = guide.view;
    const view = await guide.send(event);
    if (event.type !== "correct" || !watcher || view.advice.type === "check") return;
    const puzzle = puzzleOn(puzzleOn(watcher.board).moved(watcher.anchor.carryOne));
    const [was, is] = [before, view].map((each) => JSON.stringify(puzzle.piecesIn(each)));
    if (was === is) return before.is_doubted ? this.#actions.accept() : undefined;
    this.#start(async () =>
      this.#followChecked(await puzzle.corrected(view, (question) => this.#askForTap(question))),
    );
  }

  /** @param {Board | undefined} board The player vouches for it, so it is followed by its pixels from here. */
  #followChecked(board) {
    const { watcher } = this.#coach;
    if (!board || !watcher) return;
    this.#start(async (signal) => {
      if (board === watcher.board && watcher.reader === "markup") return this.#follow(watcher, signal);
      this.#show({ state: "reading" });
      await untilPainted();
      const placed = board === watcher.board ? puzzleOn(board).moved(watcher.anchor.carryOne) : board;
      await this.#follow(await Camera.vouched(placed, "new"), signal);
    });
  }
}
