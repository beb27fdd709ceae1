// The plan for the position on the board, and the positions that led there.

import { afterMove } from "../../shared/moves.js";
import { ask } from "../link.js";
import { couldBeSame, HIDDEN, hasHidden, hasSameStock } from "../positions.js";

/** @import { Level, Memory, Solution, TileStep, TubeLevel, TubeStep } from "../../shared/messages.js" */
/** @import { GameRules } from "./rules.js" */
/** @typedef {TubeStep | TileStep} Step */

/** A player is waiting, so a hard level gets the best answer by then; with none yet, the longer limit. */
const TIME_LIMITS = [1.5, 10];
/** Past this many moves back, a restart is the better advice. */
const MAX_UNDO = 30;

export class Guide {
  /** @type {Level[]} As read, the present position last. */
  #history = [];
  /** @type {Memory | undefined} */
  #memory;
  /** @type {Level[]} The position before each of `moves`, and after the last. */
  #route = [];
  /** @type {Step[]} */
  moves = [];
  /** @type {Solution | undefined} What the plan came from. */
  solution;
  /** @type {number | undefined} In a lost position, how far back a winnable one lies. */
  undo;
  rules;

  /** @param {GameRules} rules */
  constructor(rules) {
    this.rules = rules;
  }

  get position() {
    return this.#history[this.#history.length - 1];
  }

  get movesMade() {
    return this.#history.length - 1;
  }

  /** @type {(level: Level) => boolean} Whether it lies ahead on the plan. */
  expects(level) {
    return this.#route.findIndex((planned) => couldBeSame(planned, level)) > 0;
  }

  /**
   * Takes in the position that the board now shows.
   * @param {Level} level
   * @param {() => void} onSolving Called if the plan cannot simply go on.
   */
  async arrive(level, onSolving) {
    const before = this.#history.at(-1);
    const isSameLevel = before && hasSameStock(before, level);
    const oldRules = this.rules.rules;
    const earlier = this.#history.findLastIndex((past) => couldBeSame(past, level));
    const ahead = this.#route.findIndex((planned) => couldBeSame(planned, level));
    // An undo can look like a move under other rules, so only new positions teach.
    if (isSameLevel && earlier < 0 && "tubes" in before && "tubes" in level)
      await this.rules.observe(before, level);
    const isSameRules = oldRules === this.rules.rules;

    if (ahead > 0) this.#history.push(...(isSameRules ? this.#route.slice(1, ahead) : []), level);
    else if (earlier >= 0) this.#history.splice(earlier, Number.POSITIVE_INFINITY, level);
    else if (isSameLevel && !isRedealt(before, level)) this.#history.push(level);
    else this.#history = [level];

    const isRevealed =
      this.solution?.status === "reveal" &&
      (ahead === this.moves.length || !isAsPlanned(this.#route[ahead], level));
    if (ahead >= 0 && isSameRules && !isRevealed && !this.isLost) {
      this.#route = this.#route.slice(ahead);
      this.moves = this.moves.slice(ahead);
      return;
    }
    onSolving();
    await this.plan();
  }

  get isLost() {
    const status = this.solution?.status;
    return (
      this.moves.length === 0 && (status === "unsolvable" || status === "unknown" || status === "reveal")
    );
  }

  /** Solves the present position anew. */
  async plan() {
    const level = await this.#withRecalled(this.position);
    const solution = await this.#solve(level, TIME_LIMITS);
    const undo = solution.status === "unsolvable" ? await this.#stepsBack() : undefined;
    [this.solution, this.moves, this.undo, this.#route] = [solution, solution.moves, undo, [level]];
    for (const move of this.moves) this.#route.push(afterMove(this.#route[this.#route.length - 1], move));
  }

  /** @type {(level: Level) => Promise<Level>} */
  async #withRecalled(level) {
    if (!("tubes" in level) || !(hasHidden(level) || this.#memory)) return level;
    const recalled = await ask({
      type: "recall",
      level: { ...level, rules: this.rules.rules },
      memory: this.#memory,
    });
    this.#memory = recalled.memory;
    return recalled.level;
  }

  /** @type {(level: Level, limits: number[]) => Promise<Solution>} */
  async #solve(level, [time_limit, ...longer]) {
    const open = "tubes" in level ? openTubes(level, this.rules) : undefined;
    const solution = await ask({ type: "solve", level: open?.level ?? level, time_limit });
    if (solution.status === "unknown" && longer.length > 0) return this.#solve(level, longer);
    if (!open || "path" in solution) return solution;
    const moves = solution.moves.map((move) => ({
      ...move,
      from: open.numbers[move.from - 1],
      to: open.numbers[move.to - 1],
    }));
    return { ...solution, moves };
  }

  async #stepsBack() {
    if ("tiles" in this.position) return undefined;
    for (let back = 1; back <= Math.min(this.movesMade, MAX_UNDO); back++) {
      const { status, moves } = await this.#solve(
        this.#history[this.movesMade - back],
        TIME_LIMITS.slice(0, 1),
      );
      if (status !== "unsolvable" && moves.length > 0) return back;
    }
    return undefined;
  }
}

/** @type {(before: Level, after: Level) => boolean} More has changed than a few moves could change. */
function isRedealt(before, after) {
  const [old, now] = [before, after].map((level) =>
    "tubes" in level ? level.tubes.map(String) : level.tiles,
  );
  return old.filter((part, index) => part !== now[index]).length > Math.max(4, 0.6 * old.length);
}

/** @type {(planned: Level | undefined, seen: Level) => boolean} No unit shows that the plan took for hidden. */
function isAsPlanned(planned, seen) {
  if (!planned || !("tubes" in planned && "tubes" in seen)) return false;
  return planned.tubes.every((tube, t) =>
    tube.every((unit, u) => unit === seen.tubes[t][u] || seen.tubes[t][u] === HIDDEN),
  );
}

/** @type {(level: TubeLevel, rules: GameRules) => {level: TubeLevel, numbers: number[]}} Without the locked tubes. */
function openTubes(level, rules) {
  const locked = rules.lockedIn(level);
  const indexes = [...level.tubes.keys()].filter((index) => !locked.includes(index));
  const { capacity, capacities, win, tubes } = level;
  return {
    level: {
      rules: rules.rules,
      win,
      capacity,
      capacities: capacities && indexes.map((index) => capacities[index]),
      tubes: indexes.map((index) => tubes[index]),
    },
    numbers: indexes.map((index) => index + 1),
  };
}
