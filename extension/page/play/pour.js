// Makes one pour in a game that may drop clicks, hide its selection, or pour on the first click.

import { looksAlike, looksDifferent } from "../watch/watcher.js";

/** @import { TubeStep } from "../../shared/messages.js" */
/** @import { Look } from "../watch/watcher.js" */
/** @import { Hand } from "./hand.js" */

const SELECT_MS = 250;
const FLIGHT_MS = 900;
const POUR_MS = 600;
const SLOW_POUR_MS = 3000;
/** A game may ignore clicks for some seconds after it has drawn a pour. */
const MAX_SELECTS = 12;
const MAX_POURS = 3;
const WARY_MOVES = 6;

export class Pourer {
  #hand;
  /** @type {boolean | undefined} Whether a selected tube looks different. */
  #showsSelection;
  /** @type {"click" | "drag" | undefined} What has moved pieces in this game. */
  #method;
  /** For this many moves more, the game is given time to move by itself. */
  #waryMoves = WARY_MOVES;

  /** @param {Hand} hand */
  constructor(hand) {
    this.#hand = hand;
  }

  /** Whether the game has reacted at all, so that a move it ignores counts as refused. */
  get isHeard() {
    return this.#method !== undefined || this.#showsSelection === true;
  }

  /** @param {TubeStep} move */
  async make({ from, to }) {
    const hand = this.#hand;
    if (this.#method !== "drag") await this.#click(from - 1, to - 1);
    if (hand.hasMoved) this.#method ??= "click";
    this.#waryMoves--;
    for (let tries = 0; !hand.hasMoved && this.#method !== "click" && tries < MAX_POURS; tries++) {
      await hand.drag(from - 1, to - 1);
      await hand.watch(POUR_MS);
      if (hand.hasMoved) this.#method = "drag";
    }
  }

  /** @type {(source: number, target: number) => Promise<void>} */
  async #click(source, target) {
    const hand = this.#hand;
    const idle = await hand.rest();
    /** @type {(look: Look, tube: number) => boolean} */
    const isSelected = (look, tube) => this.#showsSelection !== false && looksDifferent(idle, look, tube);
    let look = idle;
    for (let selects = 0, pours = 0; selects < MAX_SELECTS && pours < MAX_POURS && !hand.hasMoved; ) {
      // Where nothing shows, the last try supposes that the source has stayed selected.
      const isBlindRetry = !this.#showsSelection && pours === MAX_POURS - 1;
      // The player may have been holding the source, so that the first click put it down.
      const wasHeld = this.#method === undefined && pours === 1 && isSelected(look, source);
      if (wasHeld) {
        await hand.click(source);
        look = await hand.rest();
      } else if (!isSelected(look, source) && !isBlindRetry) {
        selects++;
        await hand.click(source);
        look = await hand.watch(this.#showsSelection === false ? 0 : SELECT_MS, (now) =>
          isSelected(now, source),
        );
        look = await this.#waitOutSelection(look, isSelected(look, source));
        if (hand.hasMoved) {
          this.#waryMoves = Number.POSITIVE_INFINITY;
          return;
        }
        if (isSelected(look, source)) this.#showsSelection = true;
        else if (this.#showsSelection) continue;
      }
      await hand.click(target);
      const clicked = look;
      look = await hand.watch(POUR_MS * ++pours);
      // A pour that has begun must not be clicked again: the click would pick up its target afterwards.
      if (!hand.hasMoved && !looksAlike(clicked, look)) await hand.watch(SLOW_POUR_MS);
      if (!hand.hasMoved) look = await hand.rest();
      if (hand.hasMoved) {
        this.#showsSelection ??= false;
        return;
      }
      const isTargetLifted = isSelected(look, target) && looksDifferent(clicked, look, target);
      if (isTargetLifted) look = await this.#putDown(target);
    }
    if (!hand.hasMoved && isSelected(look, source)) await this.#putDown(source);
  }

  /**
   * Some games ignore clicks while a tube rises, and some go on to make the only possible move.
   * @param {Look} look
   * @param {boolean} isSelected
   */
  async #waitOutSelection(look, isSelected) {
    const [hand, isWary] = [this.#hand, this.#waryMoves > 0];
    const mayBeMoving = hand.looksSeldom ? isWary : isSelected || look.isHolding;
    const rested = !hand.hasMoved && mayBeMoving ? await hand.rest() : look;
    // A piece that has left its slot may be on its way rather than waiting.
    return !hand.hasMoved && isWary && rested.isHolding ? hand.watch(FLIGHT_MS) : rested;
  }

  /** @param {number} tube */
  async #putDown(tube) {
    await this.#hand.click(tube);
    return this.#hand.rest();
  }
}
