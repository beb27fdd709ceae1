// The clock of the move being animated. State changes at once; this only shows how it came about.

/** @import { Level } from "../../shared/messages.js" */
/** @import { Step } from "../store/records.js" */
/** @import { Bench } from "./bench.js" */

/** @typedef {{level: Level, step: Step, time: number}} Frame The level before the step; time runs from 0 to 1. */

const SLIDE_MS = 170;
const BALL_MS = 460;
const POUR_MS = 820;

export class Motion {
  /** @type {Frame | undefined} */
  frame;
  #bench;
  #finish = () => {};

  /** @param {Bench} bench */
  constructor(bench) {
    this.#bench = bench;
  }

  /**
   * @param {Level} level
   * @param {Step} step
   * @param {number} speed
   * @returns {Promise<void>} When it has ended or been stopped.
   */
  run(level, step, speed = 1) {
    this.stop();
    if (isCalm(this.#bench)) return Promise.resolve();
    const ms = ("tiles" in level ? SLIDE_MS : level.rules === "ball" ? BALL_MS : POUR_MS) / speed;
    const [frame, started] = [{ level, step, time: 0 }, performance.now()];
    const tick = () => {
      if (this.frame !== frame) return;
      frame.time = (performance.now() - started) / ms;
      if (frame.time >= 1) this.stop();
      else requestAnimationFrame(tick);
      this.#bench.refresh();
    };
    this.frame = frame;
    return new Promise((resolve) => {
      this.#finish = resolve;
      tick();
    });
  }

  stop() {
    this.frame = undefined;
    this.#finish();
  }
}

const systemCalm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Bench} bench */
export const isCalm = (bench) => bench.settings.calm || systemCalm.matches;
