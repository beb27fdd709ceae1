// Where the bar goes: where the player dragged it, or else at an edge of the window, off the board, its
// arrows and the game's own buttons. Its row of buttons stays put while the rest of it grows and shrinks.

import { boxOf } from "../base/frames.js";
import { around, bottom, grown, overlap } from "../base/geometry.js";
import { visiblePart } from "../base/lens.js";

/** @import { Rect } from "../../shared/messages.js" */
/** @import { Point } from "../base/geometry.js" */

const MARGIN = 12;
/** Room beside the board, and above and below it for the arrows and the tubes' numbers. */
const CLEARANCE = /** @type {const} */ ([16, 64]);
/** The bar is placed as if it were at least this high, so that a note does not move it. */
const USUAL_HEIGHT = 112;
const MOST_CONTROLS = 200;
/** How bad it is to cover a pixel of each, against moving by one. */
const COSTS = { piece: 1000, control: 20, arrows: 2, game: 0.02 };

export class Placement {
  #bar;
  /** @type {Point | undefined} Where the player wants its corner. */
  #dragged;
  #isDragging = false;
  /** @type {Rect | undefined} */
  #spot;
  #placedFor = "";
  /** In a window of another size, it is placed afresh. */
  #view = "";

  /** @param {HTMLElement} bar */
  constructor(bar) {
    this.#bar = bar;
    bar.addEventListener("pointerdown", (event) => {
      if (event.isTrusted && !(/** @type {Element} */ (event.target).closest("button, code, .moves, .menu")))
        this.#drag(event);
    });
  }

  /** @param {PointerEvent} start */
  #drag(start) {
    const [x, y] = this.#spot ?? [0, 0];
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

  /**
   * @param {Rect[]} boxes The tubes or cells.
   * @param {Element} [game] What holds them.
   */
  update(boxes, game) {
    const [view, width, height] = [visiblePart(), this.#bar.offsetWidth, this.#bar.offsetHeight];
    const size = /** @type {Point} */ ([width, Math.ceil(height / USUAL_HEIGHT) * USUAL_HEIGHT]);
    const board = boxes.length > 0 && !this.#isDragging ? around(boxes) : undefined;
    const inputs = [view, size, this.#dragged, this.#isDragging, board?.map((side) => Math.round(side / 20))];
    if (String(view) !== this.#view) [this.#view, this.#spot] = [String(view), undefined];
    // While the board is out of sight the bar stays where it was.
    if (JSON.stringify(inputs) !== this.#placedFor)
      this.#spot = this.#choose(view, size, board && boxes, game);
    this.#placedFor = JSON.stringify(inputs);
    const spot = /** @type {Rect} */ (this.#spot);
    const growsUp = spot[1] + spot[3] / 2 > view[1] + view[3] / 2;
    this.#bar.classList.toggle("up", growsUp);
    // Its measured height is rounded, and would shift the buttons by a fraction of a pixel.
    this.#bar.style.translate = `${spot[0]}px ${growsUp ? `calc(${bottom(spot)}px - 100%)` : `${spot[1]}px`}`;
  }

  /** @type {(view: Rect, size: Point, boxes: Rect[] | undefined, game?: Element) => Rect} */
  #choose(view, [width, height], boxes, game) {
    const [left, top] = [view[0] + MARGIN, view[1] + MARGIN];
    const [right, foot] = [view[0] + view[2] - width - MARGIN, bottom(view) - height - MARGIN];
    const last = this.#spot?.[2] ? this.#spot : undefined;
    const wanted =
      this.#dragged ??
      (last
        ? [last[0], last[1] > view[3] / 2 ? bottom(last) - height : last[1]]
        : [(left + right) / 2, foot]);
    const arrows = boxes && grown(around(boxes), ...CLEARANCE);
    const xs = [wanted[0], ...(arrows ? [arrows[0] - width, arrows[0] + arrows[2], left, right] : [])];
    const ys = [wanted[1], ...(arrows ? [bottom(arrows), arrows[1] - height, top, foot] : [])];
    // Where the player has put it, only the board itself pushes it away.
    const controls = boxes && !this.#dragged ? controlsOf(game?.ownerDocument ?? document) : [];
    const surface = game && !this.#dragged && game.matches("canvas, iframe") ? [boxOf(game)] : [];
    /** @type {(spot: Rect, all: Rect[]) => number} */
    const covers = (spot, all) => all.reduce((sum, box) => sum + overlap(spot, box), 0);
    /** @type {(spot: Rect) => number} */
    const cost = (spot) =>
      COSTS.piece * covers(spot, boxes ?? []) +
      COSTS.control * covers(spot, controls) +
      COSTS.arrows * covers(spot, arrows ? [arrows] : []) +
      COSTS.game * covers(spot, surface) +
      // A canvas keeps its own buttons above and below its board.
      (arrows && surface.length > 0
        ? COSTS.game * covers(spot, [[arrows[0], view[1], arrows[2], view[3]]])
        : 0) +
      Math.hypot(spot[0] - wanted[0], spot[1] - wanted[1]);
    /** @type {(value: number, least: number, most: number) => number} */
    const inView = (value, least, most) =>
      Math.round(Math.max(least - MARGIN, Math.min(value, most + MARGIN)));
    const spots = xs.flatMap((x) =>
      ys.map((y) => /** @type {Rect} */ ([inView(x, left, right), inView(y, top, foot), width, height])),
    );
    return spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best));
  }
}

/** @type {(page: Document) => Rect[]} */
const controlsOf = (page) =>
  [...page.querySelectorAll("button, a[href], [role=button], [onclick], input, select")]
    .slice(0, MOST_CONTROLS)
    .filter((control) => control.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true }))
    .map((control) => boxOf(control));
