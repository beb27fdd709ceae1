// Plays the plan move by move, and stops at the first surprise.

import { afterMove } from "../../shared/moves.js";
import { sleep } from "../../shared/sleep.js";
import { Failure } from "../link.js";
import { couldBeSame } from "../positions.js";
import { Hand } from "./hand.js";
import { Pourer } from "./pour.js";
import { Slider } from "./slide.js";

/** @import { Level, TubeStep } from "../../shared/messages.js" */
/** @import { Follower } from "../guide/follower.js" */

/** More than this many changes of plan means that the game is not doing what it is told. */
const MAX_DETOURS = 40;

/**
 * @param {Follower} follower
 * @param {() => number} pauseMs
 * @param {AbortSignal} signal
 * @returns {Promise<void>} Rejects with a {@link Failure} that says why it stopped early.
 */
export async function play(follower, pauseMs, signal) {
  const { guide } = follower;
  const hand = new Hand(follower, signal);
  const [pourer, slider] = [new Pourer(hand), new Slider(hand)];
  for (let detours = 0; detours < MAX_DETOURS; ) {
    if (follower.phase !== "settled") await hand.watch(0);
    const [before, [move], isLast] = [guide.position, guide.moves, guide.moves.length === 1];
    if (!move) return;
    hand.begin();
    try {
      if ("tile" in move && "tiles" in before) await slider.make(move, before);
      else if ("from" in move) await pourer.make(move);
    } catch (error) {
      // A game may clear a won board before it can be seen.
      if (isLast && error instanceof Failure && error.code === "surprise") return;
      throw error;
    }
    if (!hand.hasMoved) {
      const isRefusal = "from" in move && "tubes" in before && pourer.isHeard;
      if (!isRefusal || !(await guide.rules.refuse(before, move))) throw new Failure("ignored");
      follower.replan();
      detours++;
    } else if (!couldBeSame(afterMove(before, move), guide.position)) {
      const isExplained = "from" in move ? isPourFrom(move, before, guide.position) : slider.reverseKeys();
      if (!isExplained && isLast) return;
      if (!isExplained) throw new Failure("surprise");
      detours++;
    }
    hand.begin();
    if (guide.moves.length > 0) await sleep(pauseMs());
    if (hand.hasMoved) throw new Failure("surprise");
  }
  throw new Failure("surprise");
}

/** @type {(move: TubeStep, before: Level, after: Level) => boolean} Another amount, or a target of the game's choosing. */
function isPourFrom({ from }, before, after) {
  if (!("tubes" in before && "tubes" in after) || before.tubes.length !== after.tubes.length) return false;
  const gains = after.tubes.map((tube, index) => tube.length - before.tubes[index].length);
  return gains[from - 1] < 0 && gains.filter((gain) => gain !== 0).length === 2;
}
