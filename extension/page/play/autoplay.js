// Play and Stop: the permission that Play may need, and the guide's gestures while it lasts.

import { send } from "../base/errands.js";
import { centre } from "../base/geometry.js";
import { foreignFrameAt } from "./gestures.js";
import { make } from "./hand.js";

/** @import { Guide } from "../../shared/guide.js" */
/** @import { HandGesture } from "../../shared/messages.js" */
/** @import { Watcher } from "../watch/watcher.js" */

export class Autoplay {
  /** @type {Promise<unknown>} The gesture that is being made. */
  gesture = Promise.resolve();
  #guide;
  /** Stop was pressed, whether or not the guide knows yet. */
  #isStopped = true;

  /** @param {Guide} guide */
  constructor(guide) {
    this.#guide = guide;
  }

  get isPlaying() {
    return !this.#isStopped && this.#guide.view.live?.is_playing === true;
  }

  /** @type {(watcher: Watcher, pace: {pause_ms: number, goes_on: boolean}) => Promise<void>} */
  async start(watcher, pace) {
    this.#isStopped = false;
    const foreign = foreignFrameAt(centre(watcher.boxes()[0]));
    if (foreign && !(await send({ type: "reach-frame", frame: foreign.frame })))
      await send({ type: "allow-frame", frame: foreign.frame });
    if (!this.#isStopped) await this.#guide.send({ type: "play", ...pace });
  }

  async stop() {
    this.#isStopped = true;
    if (this.#guide.view.live) await this.#guide.send({ type: "stop" });
  }

  /** @type {(gesture: HandGesture, watcher: Watcher) => Promise<void>} Rejects where a frame is forbidden. */
  async make(gesture, watcher) {
    // Once the guide has heard of a stop, its only gesture puts a lifted tube down.
    const isHeldBack = this.#isStopped && this.#guide.view.live?.is_playing;
    const made = isHeldBack ? Promise.resolve(false) : make(gesture, watcher);
    this.gesture = made.catch(() => {});
    try {
      await this.#guide.send({ type: "gestured", is_made: await made });
    } catch (error) {
      await this.stop();
      await this.#guide.send({ type: "gestured", is_made: true });
      throw error;
    }
  }
}
