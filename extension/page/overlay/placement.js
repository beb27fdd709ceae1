// Where the bar goes: where the player dragged it, or else at the foot of the window, and never over a tube.

import { around, bottom, grown, overlap } from "../geometry.js";

/** @import { Rect } from "../../shared/messages.js" */
/** @import { Point } from "../geometry.js" */

const MARGIN = 12;
/** Room for the tube numbers and the arrows. */
const CLEARANCE = 28;

export class Placement {
  #bar;
  /** @type {Point | undefined} */
  #dragged;
  #isDragging = false;

  /** @param {HTMLElement} bar */
  constructor(bar) {
    this.#bar = bar;
    bar.addEventListener("pointerdown", (event) => {
      if (event.isTrusted && !(/** @type {Element} */ (event.target).closest("button, code")))
        this.#drag(event);
    });
  }

  /** @param {PointerEvent} start */
  #drag(start) {
    const { x, y } = this.#bar.getBoundingClientRect();
    const dragging = new AbortController();
    const follow = (/** @type {PointerEvent} */ event) => {
      this.#dragged = [x + event.clientX - start.clientX, y + event.clientY - start.clientY];
    };
    const drop = () => {
      this.#isDragging = false;
      dragging.abort();
    };
    this.#isDragging = true;
    this.#bar.setPointerCapture(start.pointerId);
    this.#bar.addEventListener("pointermove", follow, { signal: dragging.signal });
    this.#bar.addEventListener("lostpointercapture", drop, { signal: dragging.signal });
  }

  /** @param {Rect[]} boxes The tubes or cells. */
  update(boxes) {
    const [width, height] = [this.#bar.offsetWidth, this.#bar.offsetHeight];
    const { clientWidth } = document.documentElement;
    const [right, foot] = [
      Math.min(innerWidth, clientWidth || innerWidth) - width - MARGIN,
      innerHeight - height - MARGIN,
    ];
    const wanted = this.#dragged ?? [(right + MARGIN) / 2, foot];
    const board = boxes.length > 0 && !this.#isDragging ? grown(around(boxes), CLEARANCE) : undefined;
    const xs = [wanted[0], ...(board ? [board[0] - width, board[0] + board[2], MARGIN, right] : [])];
    const ys = [wanted[1], ...(board ? [bottom(board), board[1] - height, MARGIN, foot] : [])];
    /** @type {(spot: Rect) => number} */
    const cost = (spot) =>
      1e3 * boxes.reduce((sum, box) => sum + overlap(spot, box), 0) +
      (board ? overlap(spot, board) : 0) +
      Math.hypot(spot[0] - wanted[0], spot[1] - wanted[1]);
    /** @type {(value: number, most: number) => number} */
    const inView = (value, most) => Math.round(Math.max(0, Math.min(value, most + MARGIN)));
    const spots = xs.flatMap((x) =>
      ys.map((y) => /** @type {Rect} */ ([inView(x, right), inView(y, foot), width, height])),
    );
    const [x, y] = spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best));
    this.#bar.style.translate = `${x}px ${y}px`;
  }
}
