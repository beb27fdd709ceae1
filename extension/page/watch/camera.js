// A board that only pictures can show: in a canvas, a cross-origin frame or unreadable markup.

import { movedFact } from "../../shared/questions.js";
import { ancestry, boxOf, elementAt } from "../base/frames.js";
import { area, around, centre, coincide, overlap, steadied, viewport } from "../base/geometry.js";
import { puzzleOn } from "../puzzles/index.js";
import { suggestedOrder } from "../read/piece-files.js";
import { Anchor } from "./anchor.js";
import { look } from "./look.js";
import { looks } from "./looks.js";
import { canvasPicture, tabPicture } from "./pictures.js";

/** @import { Board, Glimpse, Looked, PictureFact, Rect } from "../../shared/messages.js" */
/** @import { Picture } from "./pictures.js" */
/** @import { Seen, Watcher } from "./watcher.js" */

/** @type {(boxes: Rect[]) => Anchor} The innermost element that spans the board. */
function anchorUnder(boxes) {
  const whole = around(boxes);
  const hit = elementAt(pointOn(boxes)) ?? document.documentElement;
  const spans = (/** @type {Element} */ element) => overlap(boxOf(element), whole) > 0.9 * area(whole);
  return new Anchor(ancestry(hit).find(spans) ?? document.documentElement);
}

/** @type {(boxes: Rect[]) => [number, number]} One that is in the window, if any is. */
const pointOn = (boxes) => centre(boxes.find((box) => overlap(box, viewport()) > area(box) / 2) ?? boxes[0]);

/** @type {(board: Board, picture: Picture, is_vouched?: boolean) => ReturnType<typeof look>} Its reply says whether the picture has other colours. */
export const lockOn = (board, picture, is_vouched) =>
  look({ ...picture.request(), board: puzzleOn(board).moved(picture.fromPage), is_vouched });

/** @type {(is_still: boolean) => Glimpse} */
const nothing = (is_still) => ({ is_still, is_seldom: false, appearances: [] });

/** @implements {Watcher} */
export class Camera {
  /** @type {Watcher["reader"]} */
  reader = "capture";
  /** @type {Board} With the pieces of the last position that came to rest. */
  board;
  /** @type {Anchor} */
  anchor;
  /** @type {object | undefined} The engine's, which holds the board's place in pictures of one layout. */
  #memory;
  #layout = "";
  /** @type {Rect} The corner of the picture that the memory was made from, which moves with the board. */
  #corner = [0, 0, 0, 0];
  /** The player has checked the board, so a reading that differs does not replace it. */
  #isVouched;
  /** Until the first look, which tries whether the canvas can be followed instead. */
  #isNew = true;
  #last = { image: "", repeats: 0, layout: "" };

  /**
   * @param {Board} board In the viewport.
   * @param {Picture} picture
   * @param {object | undefined} memory Of that picture.
   * @param {boolean} isVouched
   */
  constructor(board, picture, memory, isVouched) {
    this.board = board;
    this.anchor = anchorUnder(board.boxes);
    this.#isVouched = isVouched;
    this.#lock(board, picture, memory);
  }

  /** @type {(picture: Picture, region?: Rect, said?: PictureFact[]) => Promise<Camera | undefined>} `said` by the player. */
  static async find(picture, region, said = []) {
    const [layout, facts] = [picture.layout(), said.map((fact) => movedFact(fact, picture.fromPage))];
    const request = { ...picture.request(), region: region && picture.fromPage(region), facts, looks };
    const first = await look(request);
    // Only a reading says where a picture puzzle's pieces are, and so which files to ask.
    const cells = first?.board?.reasons[0]?.code === "order" ? first.board.boxes : undefined;
    const order = cells && suggestedOrder(cells.map((cell) => picture.toPage(cell)));
    const { board, memory } = (order ? await look({ ...request, order }) : first) ?? {};
    // A zoom during the reading leaves its scale unknown.
    if (!board || layout !== picture.layout()) return undefined;
    return new Camera(puzzleOn(board).moved(picture.toPage), picture, memory, false);
  }

  /**
   * On a board that the player has checked. Nothing where it has been resized since, and cannot be found.
   * @type {(board: Board, anchor: Anchor, picture: Picture) => Promise<Camera | undefined>}
   */
  static async vouched(board, anchor, picture) {
    // Anchored first, since the page may be laid out anew before the engine answers.
    const camera = new Camera(puzzleOn(board).moved(anchor.carryOne), picture, undefined, true);
    if (anchor.isResized) {
      // Only the old anchor knows every place where the board may be now.
      [camera.board, camera.anchor] = [board, anchor];
      return (await camera.#relocate(picture)) ? camera : undefined;
    }
    camera.#memory = (await lockOn(camera.board, picture, true))?.memory;
    return camera;
  }

  boxes() {
    return this.anchor.carry(this.board.boxes);
  }

  /** @type {(board: Board, picture: Picture, memory: object | undefined) => void} */
  #lock(board, picture, memory) {
    [this.board, this.anchor, this.#memory] = [board, anchorUnder(board.boxes), memory];
    [this.#corner, this.#layout] = [picture.toPage([0, 0, 0, 0]), this.#layoutOf(picture)];
  }

  /** @param {Picture} picture */
  #layoutOf(picture) {
    const size = boxOf(this.anchor.element).slice(2).map(Math.round);
    return this.reader === "canvas" ? picture.layout() : `${picture.layout()} ${size}`;
  }

  /** @type {Watcher["look"]} */
  async look(ours, arrivals) {
    const copy = () => canvasPicture(() => pointOn(this.boxes()));
    if (this.#isNew) await this.#tryCanvas(await copy());
    const at = Date.now();
    const picture = this.reader === "canvas" ? await copy() : tabPicture("new", ours);
    if (!picture) return { glimpse: nothing(true), at, isRepeat: false };
    const layout = this.#layoutOf(picture);
    const isSteady = layout === this.#last.layout;
    this.#last.layout = layout;
    if (layout !== this.#layout) {
      // A window that is being dragged to its size is not read at every step.
      const isFound = isSteady && (await this.#relocate(picture));
      return { glimpse: nothing(isSteady && !isFound), at, isRepeat: false };
    }
    const [request, before] = [picture.request(), this.boxes()];
    this.#last.repeats = request.image && request.image === this.#last.image ? this.#last.repeats + 1 : 0;
    this.#last.image = request.image;
    const corner = this.anchor.carryOne(this.#corner);
    const origin = request.capture && centre(picture.fromPage(corner));
    const looked = await look({ ...request, origin, arrivals, looks, memory: this.#memory });
    // After a zoom or a scroll during the look, nothing says where its boxes lay.
    const hasMoved = layout !== this.#layoutOf(picture) || !coincide(before[0], this.boxes()[0]);
    if (!looked || (hasMoved && request.capture)) return { glimpse: nothing(false), at, isRepeat: false };
    const glimpse = await this.#take(looked, picture, corner);
    return { glimpse, at: looked.taken_at ?? at, isRepeat: this.#last.repeats > 1 };
  }

  /** @type {(looked: Looked, picture: Picture, corner: Rect) => Promise<Glimpse>} */
  async #take({ board, glimpse, memory }, picture, corner) {
    this.#memory = memory;
    const fresh = board && puzzleOn(board).moved(picture.toPage);
    if (fresh?.confident) {
      this.#lock({ ...fresh, boxes: steadied(fresh.boxes, this.boxes()) }, picture, memory);
      [this.#corner, this.#isVouched] = [corner, false];
    } else if (fresh && !glimpse.level && !puzzleOn(fresh).liesLike(this.#carried())) {
      // The game may have laid itself out anew, some time after its window changed.
      if (await this.#lockOnAny([puzzleOn(this.board).laidLike(fresh)], picture)) return nothing(false);
    }
    if (glimpse.level && glimpse.is_still)
      this.board = /** @type {Board} */ ({ ...this.board, ...glimpse.level });
    return glimpse;
  }

  #carried() {
    return puzzleOn(this.board).moved(this.anchor.carryOne);
  }

  /** @param {Picture | undefined} copy The player may have moved since the board was read, so it has to show the same. */
  async #tryCanvas(copy) {
    this.#isNew = false;
    if (!copy) return;
    this.reader = "canvas";
    if (this.#isVouched) {
      if (await this.#lockOnAny([this.#carried()], copy)) return;
    } else {
      const fresh = await Camera.find(copy);
      if (fresh?.board.confident && puzzleOn(fresh.board).liesLike(this.#carried()))
        return this.#lock(fresh.board, copy, fresh.#memory);
    }
    this.reader = "capture";
  }

  /** @type {(picture: Picture) => Promise<boolean>} Finds the board again at another size, with its corrections. */
  async #relocate(picture) {
    const [fresh, puzzle] = [await Camera.find(picture), puzzleOn(this.board)];
    if (this.#isVouched || !fresh?.board.confident) {
      const places = [fresh && puzzle.laidLike(fresh.board), ...this.anchor.guesses().map(puzzle.moved)];
      if (await this.#lockOnAny(places, picture)) return true;
    }
    if (!fresh?.board.confident) return false;
    this.#isVouched = false;
    this.#lock(fresh.board, picture, fresh.#memory);
    return true;
  }

  /** @type {(boards: (Board | undefined)[], picture: Picture) => Promise<boolean>} On the first that the picture bears out. */
  async #lockOnAny(boards, picture) {
    const layout = this.#layoutOf(picture);
    // The picture's own coordinates hold, wherever a canvas moves meanwhile.
    const inPicture = boards.flatMap((board) => (board ? [puzzleOn(board).moved(picture.fromPage)] : []));
    for (const board of inPicture) {
      const locked = await look({ ...picture.request(), board, is_vouched: this.#isVouched });
      if (!locked || locked.is_contradicted || layout !== this.#layoutOf(picture)) continue;
      this.#lock(puzzleOn(board).moved(picture.toPage), picture, locked.memory);
      return true;
    }
    return false;
  }
}
