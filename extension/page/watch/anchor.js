// Ties boxes to the element that holds the board, so that they move with it between readings.

import { ancestry, boxOf, isSurface } from "../base/frames.js";
import { centre, grown, mapped, shifted } from "../base/geometry.js";

/** @import { Rect } from "../../shared/messages.js" */
/** @import { Point } from "../base/geometry.js" */

export class Anchor {
  #chain;

  /** @param {Element} element */
  constructor(element) {
    // Games rebuild their boards, so each ancestor stands by to take over.
    this.#chain = ancestry(element).map((link) => ({ element: link, box: boxOf(link) }));
  }

  #nearest() {
    const isLive = (/** @type {Element} */ element) =>
      element.isConnected && element.ownerDocument.defaultView;
    return this.#chain.find(({ element }) => isLive(element)) ?? this.#chain[this.#chain.length - 1];
  }

  get element() {
    return this.#nearest().element;
  }

  /**
   * Where a box from the time of anchoring may be now, the likeliest first. A game fits itself into a
   * canvas or a frame by the shorter side or by the longer, or not at all.
   * @returns {((box: Rect) => Rect)[]}
   */
  guesses() {
    const { element, box: then } = this.#nearest();
    const now = boxOf(element);
    const withCorner = (/** @type {Rect} */ box) => shifted(box, now[0] - then[0], now[1] - then[1]);
    const ratios = [now[2] / then[2], now[3] / then[3]].sort((a, b) => a - b);
    if (
      ratios.every((ratio) => Math.abs(ratio - 1) < 0.002) ||
      !ratios.every((ratio) => ratio > 0 && ratio < Infinity)
    )
      return [withCorner];
    const centred = [...new Set([...ratios, 1])].map((ratio) => {
      const fitted = grown([...centre(now), 0, 0], (ratio * then[2]) / 2, (ratio * then[3]) / 2);
      return (/** @type {Rect} */ box) => mapped(box, then, fitted);
    });
    return isSurface(this.#chain[0].element) ? [...centred, withCorner] : [withCorner, ...centred];
  }

  /** Only a picture can then say which of the guesses is right. */
  get isResized() {
    return this.guesses().length > 1;
  }

  /** @type {(boxes: Rect[]) => Rect[]} */
  carry(boxes) {
    return boxes.map(this.guesses()[0]);
  }

  /** @type {(box: Rect) => Rect} */
  carryOne = (box) => this.carry([box])[0];

  /** @type {(point: Point) => Point} To where it lay at the time of anchoring. */
  carryBack([x, y]) {
    return centre(mapped([x, y, 0, 0], this.carryOne([0, 0, 1, 1]), [0, 0, 1, 1]));
  }

  /** @param {() => Rect} locate Scrolls each ancestor in turn until that box is in the middle of the window. */
  scrollTo(locate) {
    for (const element of ancestry(this.element)) {
      const [x, y] = centre(locate());
      element.scrollBy({ left: x - innerWidth / 2, top: y - innerHeight / 2, behavior: "instant" });
    }
  }

  /** @type {(element: Element) => boolean} */
  holds(element) {
    return ancestry(element).includes(this.element);
  }
}
