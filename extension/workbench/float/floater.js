// Floats a solution above the game. A phone slows the scripts of a page behind the game, so the steps are a
// real video, which plays on without them. It is made ahead, since a tap's permission soon lapses.

import { drawCard, drawTimer, newCard } from "./card.js";
import { cardAt } from "./script.js";
import { canFloat, isFloating, newVideo, sink } from "./window.js";

/** @import { Script } from "./script.js" */

/**
 * @typedef {object} Recorder
 * @property {(time: number, duration: number, isKey: boolean) => Promise<void>} add Takes the canvas as it is.
 * @property {() => Promise<Blob>} finish
 * @property {() => Promise<void>} cancel
 * @typedef {(canvas: HTMLCanvasElement) => Promise<Recorder>} Record
 *
 * @typedef {{script: Script, first: number, last: number, start: number, ready?: Promise<void>, isReady?: boolean}} Reel
 */

/** The player's pace sets the playback rate, so a change of pace needs no new video. */
const SECONDS_A_MOVE = 3;
const FRAMES_A_MOVE = 4;
/** A longer solution floats in parts, since each takes a phone some seconds to make. */
const MOVES_A_REEL = 150;
/** A plan that is replaced within this time costs no video. */
const IDLE_MS = 700;

export class Floater {
  #video = newVideo();
  #record;
  #onChange;
  /** @type {Reel | undefined} */
  #reel;
  #hasFailed = false;
  /** @type {number | undefined} The move to show again when the player reaches the game. */
  #startedAt;

  /**
   * @param {Record | undefined} record Absent where no video can be made.
   * @param {(made?: number) => void} onChange Gets the number of moves that have passed, while it floats.
   */
  constructor(record, onChange) {
    this.#record = record;
    this.#onChange = onChange;
    const video = this.#video;
    video.ontimeupdate = () => this.isFloating && this.isReady && onChange(this.#made);
    video.onleavepictureinpicture = () => {
      video.pause();
      handleSteps(null, null);
      onChange();
    };
    document.addEventListener("visibilitychange", () => {
      if (this.isFloating && document.hidden && this.#startedAt !== undefined) this.#show(this.#startedAt);
      this.#startedAt = undefined;
    });
  }

  get isPossible() {
    return Boolean(this.#record) && !this.#hasFailed && canFloat(this.#video);
  }

  get isFloating() {
    return isFloating(this.#video);
  }

  get isReady() {
    return Boolean(this.#reel?.isReady);
  }

  /** @param {number} seconds For each move. */
  set pace(seconds) {
    this.#video.playbackRate = this.#video.defaultPlaybackRate = SECONDS_A_MOVE / seconds;
  }

  /**
   * A window that floats stays open, and goes on with the new video.
   * @param {Script} script
   * @param {number} made
   */
  prepare(script, made) {
    const old = this.#reel;
    if (!this.isPossible || (script === old?.script && this.#holds(old, made))) return;
    this.wait();
    const first = made - (made % MOVES_A_REEL);
    const reel = { script, first, last: Math.min(first + MOVES_A_REEL, script.steps.length), start: made };
    this.#reel = reel;
    setTimeout(() => this.#make(reel), this.isFloating ? 0 : IDLE_MS);
  }

  /** There are no steps for now. A window that floats keeps its last picture. */
  wait() {
    this.#reel = undefined;
    this.#video.pause();
  }

  clear() {
    this.wait();
    this.close();
  }

  /**
   * @param {number} made
   * @returns {Promise<boolean>} False where the video came too late for the tap.
   */
  async float(made) {
    const reel = this.#reel;
    if (!reel) return false;
    if (!reel.isReady) await this.#make(reel);
    if (reel !== this.#reel || !reel.isReady) return false;
    this.#show(made);
    this.#startedAt = made;
    try {
      await Promise.all([this.#video.requestPictureInPicture(), this.#video.play()]);
    } catch {
      this.#video.pause();
    }
    // Play and pause get no handlers: the browser's own work without the page's scripts.
    handleSteps(
      () => this.step(-1),
      () => this.step(1),
    );
    this.#onChange();
    return this.isFloating;
  }

  /** @param {number} moves */
  step(moves) {
    const made = this.#made + moves;
    // Past either end of a part, the page has the next one made.
    if (this.#reel && !this.#holds(this.#reel, made)) this.#onChange(made);
    else this.#show(made);
  }

  /** @param {number} made The player has stepped in the page. */
  follow(made) {
    const reel = this.#reel;
    if (!this.isFloating || !reel || made < 0 || made > reel.script.steps.length) return;
    if (!this.#holds(reel, made)) this.prepare(reel.script, made);
    else if (reel.isReady && made !== this.#made) this.#show(made);
    else reel.start = made;
  }

  close() {
    sink(this.#video);
  }

  get #made() {
    const { first = 0, last = 0 } = this.#reel ?? {};
    return Math.min(last, first + Math.floor(this.#video.currentTime / SECONDS_A_MOVE));
  }

  /** @type {(reel: Reel, made: number) => boolean} */
  #holds = ({ script, first, last }, made) =>
    made >= first && (made < last || (made === last && (this.isFloating || last === script.steps.length)));

  /** @param {number} made */
  #show(made) {
    const { first = 0, last = 0 } = this.#reel ?? {};
    this.#startedAt = undefined;
    this.#video.currentTime = (Math.max(0, Math.min(made, last) - first) + 0.02) * SECONDS_A_MOVE;
  }

  /** @param {Reel} reel */
  #make(reel) {
    reel.ready ??= this.#film(reel)
      .catch(() => {
        // The sheet is offered instead.
        this.#hasFailed ||= reel === this.#reel;
      })
      .then(() => this.#onChange());
    return reel.ready;
  }

  /** @param {Reel} reel */
  async #film(reel) {
    if (reel !== this.#reel || !this.#record) return;
    const { script, first, last } = reel;
    const positions = await script.positions();
    if (reel !== this.#reel) return;
    const pen = newCard(cardAt(script, positions, first, last).scene);
    const recorder = await this.#record(pen.canvas);
    const duration = SECONDS_A_MOVE / FRAMES_A_MOVE;
    for (let made = first; made <= last; made++) {
      if (reel !== this.#reel) return recorder.cancel();
      await drawCard(pen, cardAt(script, positions, made, last));
      for (let frame = 0; frame < FRAMES_A_MOVE; frame++) {
        drawTimer(pen, made === last ? 0 : 1 - frame / FRAMES_A_MOVE);
        await recorder.add((made - first) * SECONDS_A_MOVE + frame * duration, duration, frame === 0);
      }
    }
    const file = await recorder.finish();
    if (reel !== this.#reel) return;
    const video = this.#video;
    URL.revokeObjectURL(video.src);
    await new Promise((resolve, reject) => {
      Object.assign(video, { onloadedmetadata: resolve, onerror: reject, src: URL.createObjectURL(file) });
    });
    if (reel === this.#reel && this.isFloating) {
      this.#show(reel.start);
      video.play().catch(() => {});
    }
    reel.isReady = true;
  }
}

/** @type {(back: (() => void) | null, forward: (() => void) | null) => void} */
function handleSteps(back, forward) {
  navigator.mediaSession.setActionHandler("previoustrack", back);
  navigator.mediaSession.setActionHandler("nexttrack", forward);
}
