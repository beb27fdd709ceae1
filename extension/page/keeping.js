// What a game's guide stores: the site's rules for good, and the game itself for a reload.

import { keep, recall } from "./base/errands.js";
import { centre } from "./base/geometry.js";
import { foreignFrameAt } from "./play/gestures.js";
import { puzzleOn } from "./puzzles/index.js";

/** @import { GuideState, GuideView, SiteRules } from "../shared/messages.js" */
/** @import { Watcher } from "./watch/watcher.js" */

export class Keeping {
  /** @type {SiteRules | undefined} */
  rules;
  /** @type {GuideState | undefined} */
  state;
  #rulesKey;
  #gameKey;

  /** @param {Watcher} watcher */
  constructor(watcher) {
    const address = foreignFrameAt(centre(watcher.boxes()[0]))?.element.src ?? location.href;
    // Some hosts give each game a folder, and a site may have a game of each look.
    const site = address.split(/[?#]/)[0].split("/").slice(0, 4).join("/");
    this.#rulesKey = /** @type {const} */ (`rules ${site} ${puzzleOn(watcher.board).look}`);
    this.#gameKey = /** @type {const} */ (`game ${site}`);
  }

  async load() {
    [this.rules, this.state] = (await recall(this.#rulesKey, this.#gameKey)).map(
      (value) => value ?? undefined,
    );
    return this;
  }

  /** @type {(view: GuideView, state: GuideState) => void} */
  save({ game }, state) {
    if (!game || state.revision === this.state?.revision) return;
    this.state = state;
    keep(this.#gameKey, state);
    const [now, before] = [game.site_rules, this.rules ?? { version: game.site_rules.version }];
    // A site of which nothing has been learned is not written down.
    if (JSON.stringify(now) === JSON.stringify(before)) return;
    this.rules = now;
    keep(this.#rulesKey, now);
  }
}
