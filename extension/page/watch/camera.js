// A board that only pictures can show: in a canvas, a cross-origin frame or unreadable markup.

import { ancestry, boxOf, elementAt } from "../frames.js";
import { area, around, centre, overlap, scaled, shifted } from "../geometry.js";
import { captureScale, fromCapture, toCapture } from "../lens.js";
import { puzzleOn } from "../puzzles/index.js";
import { Anchor } from "./anchor.js";
import { copyCanvas } from "./canvas.js";
import { look } from "./look.js";

/** @import { Board, Rect } from "../../shared/messages.js" */
/** @import { Seen, Watcher } from "./watcher.js" */
/** @typedef {"new" | "latest"} Capture */

/** @type {(boxes: Rect[]) => Anchor} The innermost element that spans the board. */
function anchorUnder(boxes) {
  const whole = around(boxes);
  const hit = elementAt(centre(boxes[0])) ?? document.documentElement;
  const spans = (/** @type {Element} */ element) => overlap(boxOf(element), whole) > 0.9 * area(whole);
  return new Anchor(ancestry(hit).find(spans) ?? document.documentElement);
}

/** @type {(board: Board) => Board} */
export const inCapture = (board) => puzzleOn(board).moved(toCapture);

/** @type {(board: Board, capture: Capture, is_vouched?: boolean) => ReturnType<typeof look>} */
export const lockOn = (board, capture, is_vouched) =>
  look({
    source: "picture",
    image: "",
    capture,
    board: inCapture(board),
    origin: originOf(board.boxes),
    is_vouched,
  });

/** @type {(boxes: Rect[]) => [number, number]} */
const originOf = (boxes) => centre(toCapture(boxes[0]));

/** @implements {Watcher} */
export class Camera {
  /** @type {Watcher["reader"]} */
  reader = "capture";
  board;
  anchor;
  /** @type {object | undefined} */
  #memory;
  #scale = captureScale();
  /** Where the origin that the engine follows lay, when the board was anchored. */
  #origin;
  #isVouched;
  /** Until the first look: the board has to be locked on in the canvas, if that can be read. */
  #isNew = true;
  /** @type {string | undefined} */
  #lastImage;
  #repeats = 0;

  /**
   * @param {Board} board In the viewport.
   * @param {object | undefined} memory
   * @param {[number, number]} origin As it was last sent.
   * @param {boolean} isVouched
   */
  constructor(board, memory, origin, isVouched) {
    this.board = board;
    this.anchor = anchorUnder(board.boxes);
    this.#memory = memory;
    this.#origin = fromCapture([...origin, 0, 0]);
    this.#isVouched = isVouched;
  }

  /** @type {(capture: Capture, ours: Rect[], region?: Rect) => Promise<Camera | undefined>} */
  static async find(capture, ours, region) {
    const where = { ignore: ours.map(toCapture), region: region && toCapture(region) };
    const { board, memory } = (await look({ source: "picture", image: "", capture, ...where })) ?? {};
    return board && new Camera(puzzleOn(board).moved(fromCapture), memory, [0, 0], false);
  }

  /** @type {(board: Board, capture: Capture) => Promise<Camera>} On a board that the player has checked. */
  static async vouched(board, capture) {
    return new Camera(board, (await lockOn(board, capture, true))?.memory, originOf(board.boxes), true);
  }

  boxes() {
    return this.anchor.carry(this.board.boxes);
  }

  /** @type {Watcher["look"]} */
  async look(ours, arrivals) {
    if (this.#isNew && (await this.#lockOnCanvas())) this.reader = "canvas";
    this.#isNew = false;
    return this.reader === "canvas" ? this.#lookAtCanvas(arrivals) : this.#lookAtTab(ours, arrivals);
  }

  /** @type {(ours: Rect[], arrivals: number) => Promise<Seen>} */
  async #lookAtTab(ours, arrivals) {
    if (this.#scale !== captureScale() || this.anchor.isResized) {
      // The marks stay where the old anchor had carried them, until the board is read again.
      this.board = puzzleOn(this.board).moved(this.anchor.carryOne);
      [this.#memory, this.#scale, this.anchor] = [undefined, captureScale(), new Anchor(this.anchor.element)];
    }
    const originBox = this.anchor.carryOne(this.#origin);
    const shot = { ignore: ours.map(toCapture), origin: originOf([originBox]), arrivals, is_seldom: true };
    const looked = await look({
      source: "picture",
      image: "",
      capture: "new",
      ...shot,
      memory: this.#memory,
    });
    // A zoom during the capture leaves its scale unknown.
    if (this.#scale !== captureScale()) return this.#lookAtTab(ours, arrivals);
    if (looked?.board?.confident) this.#origin = originBox;
    return this.#take(looked, fromCapture, looked?.taken_at ?? Date.now(), false);
  }

  /** A canvas that can be copied needs no capture, of which Chrome allows two a second, and has none of our marks. */
  async #lockOnCanvas() {
    const copy = await copyCanvas(centre(this.boxes()[0]));
    if (!copy) return false;
    const { image, box, scale } = copy;
    const toCopy = (/** @type {Rect} */ own) =>
      scaled(shifted(this.anchor.carryOne(own), -box[0], -box[1]), scale);
    // The player may have moved since the board was read, so the copy has to show the same.
    const fresh = await look({ source: "picture", image });
    const isSame =
      fresh?.board?.confident && puzzleOn(fresh.board).liesLike(puzzleOn(this.board).moved(toCopy));
    if (!fresh || !isSame || this.#isVouched) return false;
    this.#take(fresh, (own) => shifted(scaled(own, 1 / scale), box[0], box[1]), 0, false);
    return true;
  }

  /** @type {(arrivals: number) => Promise<Seen>} */
  async #lookAtCanvas(arrivals) {
    const [at, copy] = [Date.now(), await copyCanvas(centre(this.boxes()[0]))];
    if (!copy) return this.#take(undefined, (own) => own, at, false);
    const { image, box, scale } = copy;
    [this.#repeats, this.#lastImage] = [image === this.#lastImage ? this.#repeats + 1 : 0, image];
    const looked = await look({ source: "picture", image, arrivals, memory: this.#memory });
    return this.#take(
      looked,
      (own) => shifted(scaled(own, 1 / scale), box[0], box[1]),
      at,
      this.#repeats > 1,
    );
  }

  /** @type {(looked: Awaited<ReturnType<typeof look>>, toPage: (box: Rect) => Rect, at: number, isRepeat: boolean) => Seen} */
  #take(looked, toPage, at, isRepeat) {
    this.#memory = looked?.memory ?? this.#memory;
    if (looked?.board?.confident) {
      this.board = puzzleOn(looked.board).moved(toPage);
      this.anchor = anchorUnder(this.board.boxes);
    }
    return {
      glimpse: looked?.glimpse ?? { is_still: true, is_seldom: false, appearances: [] },
      at,
      isRepeat,
    };
  }
}
