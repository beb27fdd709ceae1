// Slides one tile, by whichever of click, arrow key and drag the game takes.

/** @import { TileLevel, TileStep } from "../../shared/messages.js" */
/** @import { Hand } from "./hand.js" */

/** An arrow key moves the tile in some games and the gap in others. */
const METHODS = /** @type {const} */ (["click", "tile-key", "gap-key", "drag"]);
const SLIDE_MS = 550;
const MAX_TRIES = 6;

export class Slider {
  #hand;
  /** @type {(typeof METHODS)[number][]} Those not ruled out, the one in use first. */
  #methods = [...METHODS];
  #isHeard = false;

  /** @param {Hand} hand */
  constructor(hand) {
    this.#hand = hand;
  }

  /** @type {(move: TileStep, level: TileLevel) => Promise<void>} */
  async make({ tile }, { tiles, width }) {
    const hand = this.#hand;
    const [cell, gap] = [tiles.indexOf(tile), tiles.indexOf(0)];
    /** @type {(step: number) => string} */
    const arrow = (step) =>
      ({ [-1]: "ArrowLeft", 1: "ArrowRight", [-width]: "ArrowUp", [width]: "ArrowDown" })[step];
    for (let tries = 0; tries < (this.#isHeard ? MAX_TRIES : 2 * METHODS.length); tries++) {
      const [method] = this.#methods;
      if (method === "click") await hand.click(cell);
      else if (method === "drag") await hand.drag(cell, gap);
      else await hand.type(cell, arrow(method === "tile-key" ? gap - cell : cell - gap));
      await hand.watch(SLIDE_MS);
      if (hand.hasMoved) {
        this.#isHeard = true;
        return;
      }
      if (!this.#isHeard) this.#methods = [...this.#methods.slice(1), method];
    }
  }

  /** After a wrong tile moved: tries the keys the other way round, once, and says whether that could explain it. */
  reverseKeys() {
    const [method, ...others] = this.#methods;
    const reversed = others.find((other) => other.endsWith("key"));
    if (!method.endsWith("key") || !reversed) return false;
    this.#methods = [reversed];
    return true;
  }
}
