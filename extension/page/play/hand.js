// Makes gestures on the board, and nowhere else, and watches what comes of them.

import { elementAt } from "../frames.js";
import { centre } from "../geometry.js";
import { Failure, send } from "../link.js";
import { untilVisible } from "../timing.js";
import { boardNow, looksAlike } from "../watch/watcher.js";
import { perform } from "./gestures.js";

/** @import { Gesture } from "../../shared/errands.js" */
/** @import { Follower } from "../guide/follower.js" */
/** @import { Look } from "../watch/watcher.js" */

/** Games cover the board while they animate; anything that stays longer is a dialog. */
const COVERED_MS = 4000;
const REST_MS = 2000;
/** A game that has once failed to rest pulses or ripples, and is not waited for as long again. */
const RESTLESS_MS = 500;

export class Hand {
  /** @type {Look | undefined} The latest since the last gesture. */
  #look;
  #follower;
  #signal;
  #arrivals = 0;
  #restMs = REST_MS;

  /**
   * @param {Follower} follower
   * @param {AbortSignal} signal
   */
  constructor(follower, signal) {
    this.#follower = follower;
    this.#signal = signal;
  }

  /** Starts a move: `hasMoved` is about positions that arrive after this. */
  begin() {
    this.#arrivals = this.#follower.arrivals;
  }

  /** Whether looks are so far apart that a short animation ends between two. */
  get looksSeldom() {
    return this.#follower.watcher.usesCaptures;
  }

  get hasMoved() {
    return this.#follower.arrivals !== this.#arrivals;
  }

  /** @type {(place: number) => Promise<void>} */
  click(place) {
    return this.#make(() => ({ kind: "click", at: this.#middleOf(place) }));
  }

  /** @type {(from: number, to: number) => Promise<void>} Takes a tube's top piece to the first free slot of another. */
  drag(from, to) {
    return this.#make(() => {
      const board = boardNow(this.#follower.watcher, this.#follower.guide.position);
      const [start, end] =
        "tubes" in board
          ? [board.slots[from][board.tubes[from].length - 1], board.slots[to][board.tubes[to].length]]
          : [board.boxes[from], board.boxes[to]];
      return { kind: "drag", at: centre(start), to: centre(end) };
    });
  }

  /** @type {(place: number, key: string) => Promise<void>} */
  type(place, key) {
    return this.#make(() => ({ kind: "key", at: this.#middleOf(place), key }));
  }

  /**
   * Looks at least once, then until `test` passes, the position changes or the time is up. An
   * animation is waited out.
   * @param {number} ms
   * @param {(look: Look) => boolean} [test]
   */
  async watch(ms, test = () => false) {
    const end = performance.now() + ms;
    for (let seenAt = performance.now(); ; ) {
      const look = await this.#follower.nextLook();
      this.#signal.throwIfAborted();
      this.#look = look;
      if (this.#follower.phase !== "lost") seenAt = performance.now();
      if (performance.now() - seenAt > COVERED_MS) throw new Failure("surprise");
      const isOver = performance.now() >= end || this.hasMoved;
      if (this.#follower.phase === "settled" && (test(look) || isOver)) return look;
    }
  }

  /** Waits until two looks running are alike. */
  async rest() {
    let [last, isResting] = [this.#look, false];
    const rested = await this.watch(this.#restMs, (look) => {
      isResting = last !== undefined && look.isStill && looksAlike(look, last);
      last = look;
      return isResting;
    });
    if (!isResting && !this.hasMoved) this.#restMs = RESTLESS_MS;
    return rested;
  }

  /** @param {number} place */
  #middleOf(place) {
    return centre(this.#follower.watcher.boxes()[place]);
  }

  /** @param {() => Gesture} aim Asked anew after each wait, since the board may move. */
  async #make(aim) {
    await untilVisible();
    const isClear = () => {
      if (this.hasMoved) return true;
      const hit = elementAt(aim().at);
      return hit !== null && this.#follower.watcher.anchor.holds(hit);
    };
    if (!isClear()) await this.watch(COVERED_MS, isClear);
    this.#signal.throwIfAborted();
    if (this.hasMoved) return;
    if (!isClear()) throw new Failure("covered");
    this.#look = undefined;
    const relay = await perform(aim());
    if (relay) await send({ type: "frame-gesture", ...relay });
  }
}
