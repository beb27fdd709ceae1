// One overlay's life: what it shows, and what the player asks of it.

import { sleep } from "../shared/sleep.js";
import { t } from "../shared/text/index.js";
import { send } from "./base/errands.js";
import { centre, nearestTo } from "./base/geometry.js";
import { toCapture } from "./base/lens.js";
import { Coach } from "./coach.js";
import { Overlay } from "./overlay/overlay.js";
import { Panels } from "./panels.js";
import { foreignFrameAt } from "./play/gestures.js";
import { Preferences } from "./preferences.js";
import { puzzleOn } from "./puzzles/index.js";
import { Search } from "./search.js";
import { gameView } from "./views/game.js";
import { mainMenu } from "./views/menu.js";
import { explain, failureView, messageView } from "./views/messages.js";
import { tubeMenu } from "./views/obstacles.js";
import { mendingView } from "./views/review.js";
import { engine } from "./watch/look.js";
import { loadLooks } from "./watch/looks.js";

/** @import { GuideEvent, GuideView, PictureFact, Rect } from "../shared/messages.js" */
/** @import { Point } from "./base/geometry.js" */
/** @import { Action, BarView, Command, MenuRow } from "./overlay/bar.js" */
/** @import { View } from "./overlay/overlay.js" */
/** @import { Mistakes } from "./puzzles/puzzle.js" */
/** @import { Found } from "./watch/find.js" */
/** @import { Watcher } from "./watch/watcher.js" */

const LEAST_BOX = 30;
const LONGER_SECONDS = 60;

export class Session {
  isClosed = false;
  /** @type {Overlay} */
  #overlay;
  #coach = new Coach({
    onView: (view) => this.#onView(view),
    onError: (error) => this.#endWith(failureView(error)),
    onPlayError: (error) => this.#say(explain(error)),
    ours: () => this.#overlay.covered(),
    isDimmed: () => this.#pointing !== undefined,
  });
  #panels = new Panels(this.#coach.guide, (event) => this.#fromPanel(event));
  #search = new Search(this.#coach, {
    show: (message) => this.#show(message),
    ours: () => this.#overlay.covered(),
    isPlayerBusy: () => this.#panels.isOpen || this.#pointing !== undefined,
    follow: (found, signal) => this.#follow(found, signal),
  });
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
  /** @type {{arrivals?: number} | undefined} Until the next move, where the page can be read in another way too. */
  #otherReading;

  /** @param {Preferences} preferences */
  constructor(preferences) {
    this.#preferences = preferences;
    this.#overlay = new Overlay((command) => this.#run(command), preferences.theme);
  }

  static async open() {
    const [preferences] = await Promise.all([Preferences.load(), loadLooks()]);
    return new Session(preferences);
  }

  /** @param {boolean} isCaptured Whether the worker has a capture with no overlay in it. */
  solve(isCaptured) {
    this.#coach.finder.rejected = [];
    this.#read({ isCaptured });
  }

  /** @param {Parameters<Search["read"]>[1]} [options] */
  #read(options) {
    this.#start((signal) => this.#search.read(signal, options));
  }

  /** @type {(found: Found, signal: AbortSignal) => Promise<void>} */
  async #follow({ best, other, check }, signal) {
    if (!best) return;
    await this.#coach.follow(best, signal, () => {
      const { arrivals } = this.#coach.guide.view.live ?? {};
      this.#otherReading = other && { arrivals };
      if (engine.core === "wasm" && this.#preferences.takeHostNotice()) this.#say(t.overlay.withoutHost);
      this.#show(undefined);
      // The bar's keys then work in the game's frame, if its site is allowed.
      const foreign = foreignFrameAt(centre(best.boxes()[0]));
      if (foreign) send({ type: "reach-frame", frame: foreign.frame }).catch(() => {});
      if (check) this.#hearPixels(best, check, signal).catch(() => {});
    });
  }

  /** @type {(markup: Watcher, check: () => Promise<Found>, signal: AbortSignal) => Promise<void>} */
  async #hearPixels(markup, check, signal) {
    const { guide } = this.#coach;
    const { arrivals } = guide.view.live ?? {};
    // The first move is not kept waiting.
    while (guide.view.advice.type === "solving" && !signal.aborted) await sleep(50);
    const { best, other } = await check();
    // A move that has been followed bears the markup out.
    if (signal.aborted || guide.view.live?.arrivals !== arrivals) return;
    if (best !== markup) return this.#start((signal) => this.#follow({ best, other }, signal));
    this.#otherReading = other && { arrivals };
    this.#render();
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
    const { guide, watcher, autoplay, attempts, seesDoubtedBoard } = this.#coach;
    const mood = {
      showsAll: this.#preferences.showsAll,
      isPlaying: autoplay.isPlaying,
      hasMoveFailed: attempts.hasFailed,
      hasOtherReading:
        this.#otherReading !== undefined && this.#otherReading.arrivals === guide.view.live?.arrivals,
      seesDoubtedBoard,
      remark: this.#remark?.text,
    };
    const view = this.#message ?? gameView(guide.view, /** @type {Watcher} */ (watcher), mood);
    this.#overlay.show({ ...view, bar: view.bar && { ...view.bar, menu: this.#menuRows(view.bar) } });
  }

  /** @type {(bar: BarView) => MenuRow[] | undefined} */
  #menuRows(bar) {
    const {
      guide: { view },
      watcher,
    } = this.#coach;
    if (this.#menu !== "options") return this.#menu ? tubeMenu(view, this.#menu) : undefined;
    const shown = this.#message && !this.#message.watcher ? undefined : watcher;
    return mainMenu(bar, shown, this.#message ? undefined : view, this.#preferences.rows);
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
      else if (command.type === "frame-pressed") this.#coach.yieldToPlayer();
      else if (command.type === "answer") this.#answer(command.fact);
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
      this.#open(undefined);
      await this.#coach.autoplay.stop();
      await this.#coach.guide.send({ type: "refused" });
    },
    rule: async () => {
      const point = await this.#askForTap(t.overlay.tapTube);
      this.#open(nearestTo(this.#coach.watcher?.boxes() ?? [], point) + 1);
    },
    longer: () => this.#coach.guide.send({ type: "search", seconds: LONGER_SECONDS }),
    retry: () => this.solve(false),
    reject: () => {
      const { finder, watcher } = this.#coach;
      if (watcher) finder.rejected.push(watcher);
      this.#read();
    },
    mend: () => this.#mend(),
    back: () => this.#start((signal) => this.#search.takeBack(signal)),
    accept: () => {
      const { watcher } = this.#coach;
      if (watcher) this.#start((signal) => this.#search.accept(watcher.board, watcher.anchor, signal));
    },
    box: async () => {
      const region = await this.#askToPoint(messageView("review", t.overlay.drawBox), LEAST_BOX);
      this.#coach.finder.rejected = [];
      this.#read({ region });
    },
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

  /** @type {(question: View, leastSide: number) => Promise<Rect>} Rejects on Escape. */
  async #askToPoint(question, leastSide) {
    this.#pointing?.abort();
    const [before, pointing, task] = [this.#message, new AbortController(), this.#task];
    [this.#pointing, this.#menu] = [pointing, undefined];
    this.#show(question);
    try {
      return await this.#overlay.askForBox(leastSide, pointing.signal);
    } finally {
      if (this.#pointing === pointing) this.#pointing = undefined;
      if (this.#task === task) this.#show(before);
    }
  }

  /** @type {(question: string) => Promise<Point>} */
  async #askForTap(question) {
    return centre(
      await this.#askToPoint({ ...messageView("review", question), watcher: this.#coach.watcher }, 0),
    );
  }

  /** @param {PictureFact} fact Its boxes lie as those of the watcher's board do. */
  #answer(fact) {
    const { watcher } = this.#coach;
    if (watcher) this.#start((signal) => this.#search.answer(fact, watcher.anchor, signal));
  }

  /** A tap says where the reading is wrong, and a second tap or a button what is there. */
  async #mend() {
    const { watcher, autoplay } = this.#coach;
    if (!watcher) return;
    await autoplay.stop();
    /** @type {(tapped?: Mistakes) => Promise<Point>} */
    const tap = async (tapped) => {
      const box = await this.#askToPoint(mendingView(watcher, tapped), 0);
      return watcher.anchor.carryBack(centre(box));
    };
    for (let /** @type {Mistakes | undefined} */ tapped; ; ) {
      const point = await tap(tapped);
      const here = puzzleOn(watcher.board).mistakesAt?.(point);
      if (tapped?.hasPiece && tapped.place && here?.hasPiece && here.place && here.place !== tapped.place)
        return this.#answer({ kind: "same", box: tapped.place, other: here.place, is: true });
      if (here && !here.place) return this.#answer(here.answers[0].fact);
      tapped = here;
    }
  }

  /** @type {(isToCorrect: boolean, isOpen?: boolean) => Promise<unknown>} `isOpen`: its key has opened it already. */
  #openPanel(isToCorrect, isOpen = false) {
    const { watcher, guide } = this.#coach;
    const board = watcher && guide.view.level && puzzleOn(watcher.board).moved(toCapture);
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
    const [puzzle, anchor] = [puzzleOn(watcher.board), watcher.anchor];
    const [was, is] = [before, view].map((each) => JSON.stringify(puzzle.piecesIn(each)));
    if (was === is) return before.is_doubted ? this.#actions.accept() : undefined;
    // The page may move while the player is asked, so the board stays as it was anchored until it is accepted.
    const ask = async (/** @type {string} */ question) => anchor.carryBack(await this.#askForTap(question));
    this.#start(async (signal) => this.#search.accept(await puzzle.corrected(view, ask), anchor, signal));
  }
}
