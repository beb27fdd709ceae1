// A game's rules, learned from what it does and remembered for its site.

import { afterMove } from "../../shared/moves.js";
import { ask } from "../link.js";
import { couldBeSame } from "../positions.js";

/** @import { Rules, TubeLevel, TubeStep } from "../../shared/messages.js" */

/**
 * @typedef {object} Stored
 * @property {1} version
 * @property {Rules} rules
 * @property {boolean} isChosen Set by the player, so not to be learned over.
 * @property {{of: number, tubes: number[]}} locked Indexes, in a level of `of` tubes.
 */

/** @type {Rules[]} */
export const RULES = ["water", "ball", "whole-run"];

export class GameRules {
  #key;
  /** @type {Stored} */
  #known;

  /**
   * @param {string} address
   * @param {Rules} guess From how the pieces look. A site may have a game of each look.
   */
  static async load(address, guess) {
    // Some hosts give each game a folder.
    const site = address.split(/[?#]/)[0].split("/").slice(0, 4).join("/");
    const key = `rules ${site} ${guess}`;
    const stored = /** @type {Stored | undefined} */ ((await chrome.storage.local.get(key))[key]);
    /** @type {Stored} */
    const fresh = { version: 1, rules: guess, isChosen: false, locked: { of: 0, tubes: [] } };
    return new GameRules(key, stored?.version === 1 ? stored : fresh);
  }

  /**
   * @param {string} key
   * @param {Stored} known
   */
  constructor(key, known) {
    this.#key = key;
    this.#known = known;
  }

  get rules() {
    return this.#known.rules;
  }

  get choice() {
    return this.#known.isChosen ? this.#known.rules : undefined;
  }

  /** @type {(level: TubeLevel) => number[]} */
  lockedIn(level) {
    const { of, tubes } = this.#known.locked;
    return of === level.tubes.length ? tubes.filter((tube) => level.tubes[tube].length === 0) : [];
  }

  /** @param {Rules | undefined} rules Nothing goes back to learning. Either forgets the locked tubes. */
  choose(rules) {
    this.#update({ rules: rules ?? this.rules, isChosen: rules !== undefined, locked: { of: 0, tubes: [] } });
  }

  /**
   * Takes up the first rule under which one move leads from one reading to the next, unless the present one does.
   * @param {TubeLevel} before
   * @param {TubeLevel} after
   */
  async observe(before, after) {
    const stillLocked = this.lockedIn(after);
    if (stillLocked.length < this.lockedIn(before).length) {
      this.#update({ locked: { of: after.tubes.length, tubes: stillLocked } });
    }
    if (this.#known.isChosen) return;
    for (const rules of new Set([this.rules, ...RULES])) {
      const moves = await legalMoves(before, rules);
      if (!moves.some((move) => couldBeSame(afterMove(before, move), after))) continue;
      if (rules !== this.rules) this.#update({ rules });
      return;
    }
  }

  /**
   * Takes up a rule that forbids the move, and says whether there is one.
   * @param {TubeLevel} level
   * @param {TubeStep} move
   */
  async refuse(level, move) {
    const wholeRuns = await legalMoves(level, "whole-run");
    if (!wholeRuns.some(({ from, to }) => from === move.from && to === move.to)) {
      this.#update({ rules: "whole-run" });
      return true;
    }
    if (level.tubes[move.to - 1].length > 0) return false;
    this.#update({ locked: { of: level.tubes.length, tubes: [...this.lockedIn(level), move.to - 1] } });
    return true;
  }

  /** @param {Partial<Stored>} change */
  #update(change) {
    this.#known = { ...this.#known, ...change };
    // A full store costs only the memory of this site.
    chrome.storage.local.set({ [this.#key]: this.#known }).catch(() => {});
  }
}

/** @type {(level: TubeLevel, rules: Rules) => Promise<TubeStep[]>} */
async function legalMoves(level, rules) {
  return /** @type {TubeStep[]} */ ((await ask({ type: "inspect", level: { ...level, rules } })).moves);
}
