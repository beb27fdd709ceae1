// Runs the guide on a watched board: brings it glimpses, and makes its gestures.

import { Guide } from "../shared/guide.js";
import { sleep } from "../shared/sleep.js";
import { originOf } from "./base/frames.js";
import { around, centre, holds, viewport } from "./base/geometry.js";
import { untilVisible } from "./base/timing.js";
import { Keeping } from "./keeping.js";
import { Attempts } from "./play/attempts.js";
import { Autoplay } from "./play/autoplay.js";
import { Finder } from "./watch/find.js";
import { engine } from "./watch/look.js";
import { tabPicture } from "./watch/pictures.js";

/** @import { GuideView, Rect } from "../shared/messages.js" */
/** @import { Watcher } from "./watch/watcher.js" */

/**
 * @typedef {object} Hooks
 * @property {(view: GuideView) => void} onView
 * @property {(error: unknown) => void} onError The game cannot be followed further.
 * @property {(error: unknown) => void} onPlayError
 * @property {() => Rect[]} ours What the overlay covers.
 * @property {() => boolean} isDimmed By the overlay, while the player points at the page.
 */

/** Between two looks while something is going on, and at most while nothing is. Captures set their own pace. */
const QUICK_MS = 25;
const IDLE_MS = 250;
/** A lost board is searched for ever less often, down to this. */
const LONGEST_SEARCH_PAUSE_MS = 1500;

export class Coach {
  guide;
  autoplay;
  finder = new Finder();
  attempts = new Attempts(() => this.#hooks.onView(this.guide.view));
  /** @type {Watcher | undefined} */
  watcher;
  /** Where the board was, the last search found something that is not sure. */
  seesDoubtedBoard = false;
  #hooks;
  /** @type {Keeping | undefined} */
  #keeping;
  #wantsLook = false;
  #arrivals = 0;

  /** @param {Hooks} hooks */
  constructor(hooks) {
    this.#hooks = hooks;
    this.guide = new Guide({
      ask: (request, options) => engine.ask(request, options),
      onError: hooks.onError,
      onView: (view, state) => {
        this.#keeping?.save(view, state);
        this.#bringIntoView(view);
        this.attempts.note(view);
        hooks.onView(view);
      },
      onEffect: (effect) => {
        if (effect.type === "look") this.#wantsLook = true;
        else if (this.watcher) this.autoplay.make(effect.gesture, this.watcher).catch(hooks.onPlayError);
      },
    });
    this.autoplay = new Autoplay(this.guide);
  }

  /** @param {Watcher} watcher Takes up what was stored for its game, the first time. */
  async #open(watcher) {
    this.watcher = watcher;
    if (this.#keeping) return undefined;
    this.#keeping = await new Keeping(watcher).load();
    this.guide.state = this.#keeping.state;
    return this.#keeping.rules;
  }

  /** @param {Watcher} watcher Its reading is doubted, so the guide only holds it, for the side panel. */
  async review(watcher) {
    const rules = await this.#open(watcher);
    await this.guide.send({ type: "watch", rules });
    await this.guide.send({ type: "shown", level: watcher.board, is_doubted: true });
  }

  /** @type {(watcher: Watcher, signal: AbortSignal, onStart: () => void) => Promise<void>} */
  async follow(watcher, signal, onStart) {
    const rules = await this.#open(watcher);
    signal.throwIfAborted();
    await this.guide.send({ type: "watch", level: watcher.board, rules });
    signal.throwIfAborted();
    onStart();
    this.#listenToPlayer(watcher.anchor.element.ownerDocument, signal);
    for (let searches = { count: 0, nextAt: 0 }; ; ) {
      await Promise.all([untilVisible(), this.autoplay.gesture]);
      while (this.#hooks.isDimmed()) await sleep(IDLE_MS);
      signal.throwIfAborted();
      const started = performance.now();
      const isEager = await this.#look(signal);
      if (this.guide.view.live?.sight !== "lost") searches = { count: 0, nextAt: 0 };
      else if (started >= searches.nextAt) {
        await this.#search(signal);
        searches.nextAt = performance.now() + Math.min(LONGEST_SEARCH_PAUSE_MS, 300 * ++searches.count);
      }
      const cost = performance.now() - started;
      const pause = isEager ? QUICK_MS - cost : Math.min(IDLE_MS, QUICK_MS + 2 * cost);
      await sleep(this.watcher?.reader === "capture" && cost > QUICK_MS ? 0 : pause);
      signal.throwIfAborted();
    }
  }

  /** @type {(page: Document, signal: AbortSignal) => void} */
  #listenToPlayer(page, signal) {
    const onPointer = (/** @type {PointerEvent} */ { isTrusted, type, target, clientX, clientY }) => {
      if (!isTrusted || !this.watcher || /** @type {Element} */ (target).localName === "decant-overlay")
        return;
      const [{ x, y, scale }, boxes] = [originOf(page), this.watcher.boxes()];
      const point = /** @type {[number, number]} */ ([x + clientX * scale, y + clientY * scale]);
      this.attempts.touch(point, boxes);
      if (type === "pointerdown" && holds(around(boxes), point)) this.yieldToPlayer();
    };
    for (const type of /** @type {const} */ (["pointerdown", "pointerup"]))
      page.defaultView?.addEventListener(type, onPointer, { capture: true, signal });
  }

  /** The player has pressed on the game. Between two levels, or on an advert, that is no taking over. */
  yieldToPlayer() {
    const { advice, live } = this.guide.view;
    const isInLevel = live?.sight !== "lost" && ["move", "wait", "solving"].includes(advice.type);
    if (this.autoplay.isPlaying && isInLevel) this.autoplay.stop().catch(this.#hooks.onPlayError);
  }

  /** @param {AbortSignal} signal Says whether the guide wants another look soon. */
  async #look(signal) {
    const arrivals = this.guide.view.live?.arrivals ?? 0;
    const seen = await this.watcher?.look(this.#hooks.ours(), arrivals);
    signal.throwIfAborted();
    if (!seen) return false;
    if (!seen.isRepeat || this.#wantsLook) {
      this.#wantsLook = false;
      if (this.watcher?.reader === "capture") this.attempts.see(seen.glimpse);
      await this.guide.send({ type: "seen", glimpse: seen.glimpse }, seen.at);
    }
    this.attempts.haveLooked(seen.at);
    const { live } = this.guide.view;
    return this.#wantsLook && live?.sight !== "lost" && (live?.is_playing || live?.sight === "moving");
  }

  /** @param {AbortSignal} signal Only a sure board is taken: a menu or a dialog is waited out. */
  async #search(signal) {
    // A watcher of captures reads each of them afresh itself.
    if (this.watcher?.reader === "capture" && !(await this.finder.inMarkup())?.board.confident) return;
    const { best } = await this.finder.find(tabPicture("new", this.#hooks.ours()));
    signal.throwIfAborted();
    if (best?.board.confident) this.watcher = best;
    const isDoubted = best?.board.confident === false;
    if (isDoubted === this.seesDoubtedBoard) return;
    this.seesDoubtedBoard = isDoubted;
    // A picture that keeps still brings the guide nothing new, so nothing else would draw the bar.
    this.#hooks.onView(this.guide.view);
  }

  /** @param {GuideView} view Scrolls when a tube or tile of the next move is out of the window. */
  #bringIntoView({ advice, game, live }) {
    const { watcher } = this;
    if (!watcher || !game || !live || advice.type !== "move" || live.arrivals === this.#arrivals) return;
    this.#arrivals = live.arrivals;
    const places = [game.steps[game.cursor].from - 1, game.steps[game.cursor].to - 1];
    if (places.every((place) => holds(viewport(), centre(watcher.boxes()[place])))) return;
    watcher.anchor.scrollTo(() => {
      const all = watcher.boxes();
      return around(around(all)[3] < innerHeight ? all : places.map((place) => all[place]));
    });
  }

  close() {
    this.guide.close();
    engine.close();
  }
}
