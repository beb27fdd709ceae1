// While a board is followed: what the overlay shows of it, and what the bar's buttons do to the plan.

import { around, centre, holds, viewport } from "./geometry.js";
import { Follower } from "./guide/follower.js";
import { RULES } from "./guide/rules.js";
import { ask, send } from "./link.js";
import { strings } from "./overlay/strings.js";
import { foreignFrameAt } from "./play/gestures.js";
import { play } from "./play/play.js";
import { explain, followView } from "./views.js";

/** @import { ColorName, Level } from "../shared/messages.js" */
/** @import { Hooks } from "./guide/follower.js" */
/** @import { Guide } from "./guide/guide.js" */
/** @import { Overlay } from "./overlay/overlay.js" */
/** @import { Preferences } from "./preferences.js" */
/** @import { Watcher } from "./watch/watcher.js" */

/**
 * @typedef {object} Setting
 * @property {Overlay} overlay
 * @property {Preferences} preferences
 * @property {Hooks["findAgain"]} findAgain
 * @property {boolean} isWithoutHost
 * @property {AbortSignal} signal Ends the following.
 */

export class Coach {
  follower;
  #setting;
  /** @type {AbortController | undefined} */
  #playing;
  /** @type {{arrivals: number, ahead: number, remark?: string}} What holds until the board next changes. */
  #moment = { arrivals: 0, ahead: 0 };
  /** @type {Map<ColorName, string>} */
  #names = new Map();

  /**
   * @param {Watcher} watcher
   * @param {Guide} guide
   * @param {Setting} setting
   */
  constructor(watcher, guide, setting) {
    this.#setting = setting;
    this.follower = new Follower(watcher, guide, {
      onChange: () => this.render(),
      ours: () => setting.overlay.covered(),
      findAgain: setting.findAgain,
    });
  }

  render() {
    const { overlay, preferences, isWithoutHost, signal } = this.#setting;
    const { arrivals, guide, watcher } = this.follower;
    if (signal.aborted) return;
    if (this.#moment.arrivals !== arrivals) {
      this.#moment = { arrivals, ahead: 0 };
      this.#nameColors(guide.position);
      bringIntoView(this.follower);
    }
    const choices = {
      ...preferences.choices,
      ...("tubes" in watcher.board && { rules: guide.rules.choice ?? "learn" }),
    };
    const isPlaying = this.#playing !== undefined;
    overlay.show(
      followView(this.follower, { ...this.#moment, choices, names: this.#names, isWithoutHost, isPlaying }),
    );
  }

  /** @param {number} moves How far to look along the plan, or back. */
  step(moves) {
    const last = this.follower.guide.moves.length - 1;
    this.#moment.ahead = Math.max(0, Math.min(last, this.#moment.ahead + moves));
    this.render();
  }

  /** @param {string} choice One of the rules, or anything else to learn them. */
  chooseRules(choice) {
    this.follower.guide.rules.choose(RULES.find((rules) => rules === choice));
    this.follower.replan();
  }

  async refuseMove() {
    const { position, moves, rules } = this.follower.guide;
    const [move] = moves;
    if (!move || !("tubes" in position && "from" in move)) return;
    this.stop();
    if (await rules.refuse(position, move).catch(() => false)) return this.follower.replan();
    this.#moment.remark = strings.noRule;
    this.render();
  }

  async play() {
    if (this.#playing) return;
    const { preferences, signal } = this.#setting;
    const playing = new AbortController();
    this.#playing = playing;
    this.#moment = { arrivals: this.follower.arrivals, ahead: 0 };
    this.render();
    try {
      const foreign = foreignFrameAt(centre(this.follower.watcher.boxes()[0]));
      if (foreign) await send({ type: "allow-frame", site: foreign.frame.site });
      await play(this.follower, () => preferences.pauseMs, AbortSignal.any([playing.signal, signal]));
    } catch (error) {
      if (!playing.signal.aborted) this.#moment.remark = explain(error);
    }
    if (this.#playing === playing) this.stop();
  }

  stop() {
    this.#playing?.abort();
    this.#playing = undefined;
    this.render();
  }

  /** @param {Level} level */
  async #nameColors(level) {
    const colors = "tubes" in level ? [...new Set(level.tubes.flat())] : [];
    if (colors.every((color) => this.#names.has(color))) return;
    const reply = await ask({ type: "palette", colors }).catch(() => undefined);
    this.#names = new Map(reply?.swatches.map(({ color, name }) => [color, name]));
    this.render();
  }
}

/** @param {Follower} follower Scrolls when a tube or tile of the next move is out of the window. */
function bringIntoView({ guide, watcher }) {
  const { position, moves } = guide;
  const [move] = moves;
  if (!move) return;
  const places =
    "from" in move
      ? [move.from - 1, move.to - 1]
      : "tiles" in position
        ? [position.tiles.indexOf(move.tile)]
        : [];
  if (places.every((place) => holds(viewport(), centre(watcher.boxes()[place])))) return;
  watcher.anchor.scrollTo(() => {
    const all = watcher.boxes();
    return around(around(all)[3] < innerHeight ? all : places.map((place) => all[place]));
  });
}
