// Makes gestures on the board, and nowhere else, and watches what comes of them.

import { elementAt } from "../frames.js";
import { centre } from "../geometry.js";
import { Failure, send } from "../link.js";
import { untilVisible } from "../timing.js";
import { looksAlike } from "../watch/watcher.js";
import { perform } from "./gestures.js";

/** @import { Gesture } from "../../shared/errands.js" */
/** @import { Follower } from "../guide/follower.js" */
/** @import { Look } from "../watch/watcher.js" */

/** Games cover the board while they animate; anything that stays longer is a dialog. */
const COVERED_MS = 4000;
const REST_MS = 2000;

export class Hand {
  #follower;
  #signal;
  #arrivals = 0;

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

  get hasMoved() {
    return this.#follower.arrivals !== this.#arrivals;
  }

  /** @type {(place: number) => Promise<void>} */
  click(place) {
    return this.#make(place, (at) => ({ kind: "click", at }));
  }

  /** @type {(from: number, to: number) => Promise<void>} */
  drag(from, to) {
    return this.#make(from, (at) => ({ kind: "drag", at, to: centre(this.#follower.watcher.boxes()[to]) }));
  }

  /** @type {(place: number, key: string) => Promise<void>} */
  type(place, key) {
    return this.#make(place, (at) => ({ kind: "key", at, key }));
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
      if (this.#follower.phase !== "lost") seenAt = performance.now();
      if (performance.now() - seenAt > COVERED_MS) throw new Failure("surprise");
      const isOver = performance.now() >= end || this.hasMoved;
      if (this.#follower.phase === "settled" && (test(look) || isOver)) return look;
    }
  }

  /**
   * Waits until two looks running are alike.
   * @param {Look} [last]
   */
  rest(last) {
    return this.watch(REST_MS, (look) => {
      const isResting = last !== undefined && look.isStill && looksAlike(look, last);
      last = look;
      return isResting;
    });
  }

  /** @type {(place: number, gestureAt: (at: [number, number]) => Gesture) => Promise<void>} */
  async #make(place, gestureAt) {
    await untilVisible();
    const point = () => centre(this.#follower.watcher.boxes()[place]);
    const isClear = () => {
      const hit = elementAt(point());
      return hit !== null && this.#follower.watcher.anchor.holds(hit);
    };
    if (!isClear()) await this.watch(COVERED_MS, isClear);
    this.#signal.throwIfAborted();
    if (this.hasMoved) return;
    if (!isClear()) throw new Failure("covered");
    const relay = await perform(gestureAt(point()));
    if (relay) await send({ type: "frame-gesture", ...relay });
  }
}
