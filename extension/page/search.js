// Finds the board, asks the player about it until it is sure, and then hands it to the coach.

import { movedFact } from "../shared/questions.js";
import { sleep } from "../shared/sleep.js";
import { t } from "../shared/text/index.js";
import { untilPainted } from "./base/timing.js";
import { messageView } from "./views/messages.js";
import { reviewView } from "./views/review.js";
import { Camera } from "./watch/camera.js";
import { isTooTall, scrollToGame } from "./watch/find.js";
import { remember } from "./watch/looks.js";
import { tabPicture } from "./watch/pictures.js";

/** @import { Board, PictureFact, Rect } from "../shared/messages.js" */
/** @import { Coach } from "./coach.js" */
/** @import { View } from "./overlay/overlay.js" */
/** @import { Anchor } from "./watch/anchor.js" */
/** @import { Found } from "./watch/find.js" */
/** @import { Picture } from "./watch/pictures.js" */
/** @import { Watcher } from "./watch/watcher.js" */

/**
 * @typedef {object} Hooks
 * @property {(message: View) => void} show
 * @property {() => Rect[]} ours What the overlay covers.
 * @property {() => boolean} isPlayerBusy With the side panel, or with pointing at the page.
 * @property {(found: Found, signal: AbortSignal) => Promise<void>} follow
 */

/** While no sure board is in sight, the page is read this often. */
const PAUSE_MS = 1500;

/** Each method runs until its signal ends it. */
export class Search {
  #coach;
  #hooks;
  /** @type {{fact: PictureFact, anchor: Anchor}[]} What the player has said of the board in doubt. */
  #said = [];
  /** @type {Rect | undefined} The box that the player drew. */
  #region;

  /**
   * @param {Coach} coach
   * @param {Hooks} hooks
   */
  constructor(coach, hooks) {
    this.#coach = coach;
    this.#hooks = hooks;
  }

  /**
   * Reads the page afresh.
   * @param {AbortSignal} signal
   * @param {{region?: Rect, isCaptured?: boolean}} [options] `isCaptured`: the worker has a capture with no overlay in it.
   */
  async read(signal, { region, isCaptured = false } = {}) {
    const { finder } = this.#coach;
    [this.#said, this.#region] = [[], region];
    this.#hooks.show({ state: "reading" });
    if (!isCaptured) await untilPainted();
    let found = await finder.find(tabPicture(isCaptured ? "latest" : "new", []), region);
    signal.throwIfAborted();
    // What shows of a board that the window cuts off may look like a whole one.
    const hasScrolled = !region && scrollToGame(found.best);
    // The game may have been in mid-animation, and the worker's capture can be a frame older than the markup.
    if (hasScrolled || !found.best?.board.confident || (isCaptured && found.hasOverruledMarkup)) {
      const again = await finder.find(await this.#pictureWithoutMarks(), region);
      found = again.best ? again : found;
    }
    signal.throwIfAborted();
    await (found.best?.board.confident
      ? this.#hooks.follow(found, signal)
      : this.#review(found.best, signal));
  }

  async #pictureWithoutMarks() {
    this.#hooks.show(messageView("reading", t.overlay.reading));
    await untilPainted();
    return tabPicture("new", this.#hooks.ours());
  }

  /** @type {(doubted: Watcher | undefined, signal: AbortSignal) => Promise<void>} */
  async #review(doubted, signal) {
    const { finder } = this.#coach;
    if (doubted) await this.#coach.review(doubted);
    signal.throwIfAborted();
    const none = finder.rejected.length > 0 ? t.overlay.noOtherBoard : t.overlay.noBoard;
    const asked = doubted
      ? reviewView(doubted, this.#said.length > 0)
      : messageView("error", none, "box", "retry");
    const isCutOff = this.#said.length === 0 && isTooTall(doubted);
    this.#hooks.show(isCutOff ? { ...asked, marks: undefined, bar: { sentence: t.overlay.zoomOut } } : asked);
    // The player may be in a menu yet.
    for (const layout = tabPicture("new", []).layout(); ; ) {
      await sleep(PAUSE_MS);
      signal.throwIfAborted();
      if (this.#hooks.isPlayerBusy() || this.#said.length > 0) continue;
      const picture = tabPicture("new", this.#hooks.ours());
      if (picture.layout() !== layout) return this.read(signal);
      const found = await finder.find(picture);
      signal.throwIfAborted();
      if (found.best?.board.confident) return this.#hooks.follow(found, signal);
    }
  }

  /** @type {(fact: PictureFact, anchor: Anchor, signal: AbortSignal) => Promise<void>} The anchor carries the fact's boxes. */
  answer(fact, anchor, signal) {
    this.#said.push({ fact, anchor });
    return this.#readWithAnswers(signal);
  }

  /** @param {AbortSignal} signal */
  takeBack(signal) {
    this.#said.pop();
    return this.#said.length > 0
      ? this.#readWithAnswers(signal)
      : this.read(signal, { region: this.#region });
  }

  #facts() {
    return this.#said.map(({ fact, anchor }) => movedFact(fact, anchor.carryOne));
  }

  /** @param {AbortSignal} signal */
  async #readWithAnswers(signal) {
    const picture = await this.#pictureWithoutMarks();
    const found = await Camera.find(picture, this.#region, this.#facts());
    signal.throwIfAborted();
    await (found?.board.confident
      ? this.#vouch(found.board, found.anchor, picture, signal)
      : this.#review(found, signal));
  }

  /**
   * The player vouches for the board, whose boxes the anchor carries. If it was changed, it is followed by its pixels.
   * @type {(board: Board, anchor: Anchor, signal: AbortSignal) => Promise<void>}
   */
  async accept(board, anchor, signal) {
    const { watcher } = this.#coach;
    const checked = { ...board, confident: true, reasons: [] };
    if (board === watcher?.board && watcher.reader === "markup")
      return this.#hooks.follow({ best: Object.assign(watcher, { board: checked }) }, signal);
    return this.#vouch(checked, anchor, await this.#pictureWithoutMarks(), signal);
  }

  /** @type {(board: Board, anchor: Anchor, picture: Picture, signal: AbortSignal) => Promise<void>} */
  async #vouch(board, anchor, picture, signal) {
    const best = await Camera.vouched(board, anchor, picture);
    signal.throwIfAborted();
    if (!best) return this.read(signal);
    // Only tubes have a look.
    await remember(best.board, picture, this.#facts()).catch(() => {});
    signal.throwIfAborted();
    [this.#said, this.#region] = [[], undefined];
    await this.#hooks.follow({ best }, signal);
  }
}
