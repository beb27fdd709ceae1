// Watches the board and moves the guide on when, and only when, the board shows a new position.

import { sleep } from "../../shared/sleep.js";
import { isSame, looksSame } from "../positions.js";
import { untilVisible } from "../timing.js";

/** @import { Level, Rect } from "../../shared/messages.js" */
/** @import { Look, Watcher } from "../watch/watcher.js" */
/** @import { Guide } from "./guide.js" */

/**
 * `settled`: the guide's plan is for what the board shows. `lost`: the board has been out of sight a while.
 * @typedef {"settled" | "moving" | "solving" | "lost"} Phase
 *
 * @typedef {object} Hooks
 * @property {() => void} onChange
 * @property {() => Rect[]} ours What the overlay covers.
 * @property {(attempt: number) => Promise<Watcher | undefined>} findAgain
 */

const DOM_INTERVAL_MS = 40;
/** Chrome allows two captures a second. */
const CAPTURE_INTERVAL_MS = 500;
/** An unplanned position may be a pour that is half done. */
const UNPLANNED_MS = 450;
/** A board that never stops shimmering is believed after this long. */
const RESTLESS_MS = 1500;
const LOST_MS = 1200;
const LONGEST_ANIMATION_MS = 5000;

export class Follower {
  /** @type {Phase} */
  phase = "solving";
  /** How many positions have been taken in. */
  arrivals = 0;
  watcher;
  guide;
  #hooks;
  /** @type {{level: Level | undefined, since: number}} The reading that the latest looks agree on. */
  #seen = { level: undefined, since: 0 };
  #searches = { count: 0, nextAt: 0 };
  /** @type {(() => Promise<unknown>)[]} */
  #jobs = [];
  /** @type {((look: Look) => void)[]} */
  #waiting = [];

  /**
   * @param {Watcher} watcher
   * @param {Guide} guide
   * @param {Hooks} hooks
   */
  constructor(watcher, guide, hooks) {
    this.watcher = watcher;
    this.guide = guide;
    this.#hooks = hooks;
  }

  /** @param {AbortSignal} signal */
  async run(signal) {
    await this.#arrive(this.watcher.board);
    while (!signal.aborted) {
      await untilVisible();
      const started = performance.now();
      for (const job of this.#jobs.splice(0)) await job();
      const waiting = this.#waiting.splice(0);
      const look = await this.watcher.look(this.#hooks.ours());
      const cost = performance.now() - started;
      if (signal.aborted) return;
      await this.#consider(look);
      for (const resolve of waiting) resolve(look);
      const interval = this.watcher.usesCaptures
        ? CAPTURE_INTERVAL_MS
        : Math.min(250, DOM_INTERVAL_MS + 2 * cost);
      await sleep(started + interval - performance.now());
    }
  }

  /** @returns {Promise<Look>} The first look that starts after now, once it has been acted on. */
  nextLook() {
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  /** Solves again between two looks, after the rules have changed. */
  replan() {
    this.#enter("solving");
    this.#jobs.push(async () => {
      await this.guide.plan();
      this.#enter("settled");
    });
  }

  /** @param {Look} look */
  async #consider({ level: read, isStill, isHolding }) {
    const now = performance.now();
    const level = isHolding && this.phase !== "lost" ? this.guide.position : read;
    const { level: last } = this.#seen;
    if (level && last ? !looksSame(level, last) : level !== last) this.#seen = { level, since: now };
    const age = now - this.#seen.since;
    if (this.watcher.usesCaptures && this.watcher.anchor.isResized && !read) return this.#search(now);
    if (!level) {
      if (this.phase === "settled") this.#enter("moving");
      if (age > (isStill ? LOST_MS : LONGEST_ANIMATION_MS)) await this.#search(now);
    } else if (isSame(level, this.guide.position)) {
      // Not at once: the game may be between the two halves of a move.
      if (this.phase !== "solving" && age > UNPLANNED_MS) this.#enter("settled");
    } else if (this.#isBelieved(level, isStill, age)) {
      await this.#arrive(level);
    } else if (this.phase === "settled") {
      this.#enter("moving");
    }
  }

  /** @type {(level: Level, isStill: boolean, age: number) => boolean} */
  #isBelieved(level, isStill, age) {
    if (age > RESTLESS_MS) return true;
    if (!this.guide.expects(level)) return isStill && age > UNPLANNED_MS - 100;
    // Captures are dear, so one that shows the planned position will do, unless a colour may be fading in.
    return isStill || (this.watcher.usesCaptures && this.guide.solution?.status !== "reveal");
  }

  /** @param {Level} level */
  async #arrive(level) {
    await this.guide.arrive(level, () => this.#enter("solving"));
    this.arrivals++;
    this.#seen = { level, since: performance.now() };
    this.#enter("settled");
  }

  /** @param {number} now */
  async #search(now) {
    if (this.phase !== "lost") this.#searches = { count: 0, nextAt: now };
    this.#enter("lost");
    if (now < this.#searches.nextAt) return;
    const found = await this.#hooks.findAgain(++this.#searches.count);
    this.#searches.nextAt = performance.now() + Math.min(3000, 300 * this.#searches.count);
    if (!found) return;
    this.watcher = found;
    this.#seen = { level: found.board, since: performance.now() };
    this.#enter("moving");
  }

  /** @param {Phase} phase */
  #enter(phase) {
    this.phase = phase;
    this.#hooks.onChange();
  }
}
