// Notices that the player has tried the marked move, and that the board has not changed.

import { holds } from "../base/geometry.js";

/** @import { Glimpse, GuideView, Rect } from "../../shared/messages.js" */
/** @import { Point } from "../base/geometry.js" */

/** A move that the game has taken shows, or starts to, within this time. */
const SHOW_MS = 1500;

export class Attempts {
  /** The marked move was tried, and did not show. */
  hasFailed = false;
  #onFailure;
  /** @type {{from: number, to: number} | undefined} */
  #move;
  #marked = "";
  #isReady = false;
  #isPickedUp = false;
  /** By `Date.now`, when the move that was tried should have shown. */
  #dueAt = Infinity;

  /** @param {() => void} onFailure */
  constructor(onFailure) {
    this.#onFailure = onFailure;
  }

  /** @param {GuideView} view */
  note({ advice, game, live }) {
    this.#isReady = advice.type === "move" && !live?.is_playing;
    this.#move = game?.steps[game.made];
    const marked = [live?.arrivals, this.#move?.from, this.#move?.to].join();
    if (marked === this.#marked) return;
    [this.#marked, this.hasFailed, this.#isPickedUp, this.#dueAt] = [marked, false, false, Infinity];
  }

  /** @type {(point: Point, boxes: Rect[]) => void} The player's pointer has gone down or up there. */
  touch(point, boxes) {
    const tube = boxes.findIndex((box) => holds(box, point)) + 1;
    if (this.#isPickedUp && tube === this.#move?.to) this.#expectMove();
    this.#isPickedUp = tube === this.#move?.from;
  }

  /** @param {Glimpse} glimpse Of a game in another site's frame, whose clicks cannot be heard. */
  see({ held, level }) {
    if (this.#isPickedUp && level && !held) this.#expectMove();
    if (held || level) this.#isPickedUp = held === this.#move?.from;
  }

  /** @param {number} at When the board was looked at. On a busy machine that can be long ago, so no timer will do. */
  haveLooked(at) {
    if (at < this.#dueAt || !this.#isReady) return;
    [this.hasFailed, this.#dueAt] = [true, Infinity];
    this.#onFailure();
  }

  #expectMove() {
    this.#dueAt = Date.now() + SHOW_MS;
  }
}
