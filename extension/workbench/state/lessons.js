// The games whose look the player has taught the reader, by answering its questions or mending a board.

import { looksIn, withLook } from "../../shared/looks.js";
import { t } from "../../shared/text/index.js";

/** @import { StoredLooks } from "../../shared/looks.js" */
/** @import { Board, GameLook, PictureFact } from "../../shared/messages.js" */
/** @import { Bench } from "./bench.js" */

/** @typedef {{load: () => Promise<StoredLooks | undefined>, save: (looks: StoredLooks) => unknown}} Shelf */

export class Lessons {
  /** @type {GameLook[]} As they were when last loaded. */
  looks = [];
  #bench;
  #shelf;

  /**
   * @param {Bench} bench
   * @param {Shelf} shelf
   */
  constructor(bench, shelf) {
    this.#bench = bench;
    this.#shelf = shelf;
  }

  /** Another tab, or the bar on a web game, may have changed them. */
  async load() {
    this.looks = looksIn(await this.#shelf.load());
    return this.looks;
  }

  /** @type {(image: string, board: Board, facts: PictureFact[]) => Promise<void>} Of a board that the player has checked. */
  async learn(image, board, facts) {
    const bench = this.#bench;
    if (board.kind !== "tubes" || bench.host.isPrivate || bench.puzzle?.isPrivate) return;
    const before = await this.#shelf.load();
    // A board that the reader can learn nothing from is still a good board.
    const lesson = await bench
      .ask({ type: "remember", image, board, facts, looks: looksIn(before) })
      .catch(() => {});
    if (!lesson) return;
    const after = withLook(before, lesson);
    await this.#save(after);
    bench.say(t.learnedGame, () => this.#save(before ?? { ...after, looks: [] }));
  }

  /** @param {GameLook} look */
  async forget(look) {
    const stored = await this.#shelf.load();
    const isOther = (/** @type {GameLook} */ own) => JSON.stringify(own) !== JSON.stringify(look);
    if (stored) await this.#save({ ...stored, looks: stored.looks.filter(isOther) });
  }

  /** @param {StoredLooks} stored */
  async #save(stored) {
    await this.#shelf.save(stored);
    await this.load();
    this.#bench.refresh();
  }
}
