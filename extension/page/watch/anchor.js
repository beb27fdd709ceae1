// Ties boxes to the element that holds the board, so that they move with it between readings.

import { ancestry, boxOf } from "../frames.js";
import { centre, shifted } from "../geometry.js";

/** @import { Rect } from "../../shared/messages.js" */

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

  /** Whether the board may have been laid out anew. */
  get isResized() {
    const { element, box } = this.#nearest();
    const [, , width, height] = boxOf(element);
    return Math.abs(width - box[2]) > 2 || Math.abs(height - box[3]) > 2;
  }

  /** @type {(boxes: Rect[]) => Rect[]} Where boxes from the time of anchoring are now. */
  carry(boxes) {
    const { element, box: then } = this.#nearest();
    const now = boxOf(element);
    return boxes.map((box) => shifted(box, now[0] - then[0], now[1] - then[1]));
  }

  /** @type {(box: Rect) => Rect} */
  carryOne = (box) => this.carry([box])[0];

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
