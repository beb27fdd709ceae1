// What would mend tubes that cannot be sorted, from the solver's hints.

import { t } from "../../../shared/text/index.js";
import { oddCapacity } from "./drawing.js";
import { addTube, upsideDown } from "./edits.js";
import { capacitiesOf } from "./layout.js";
import { obstaclesOn, obstacleWords, withObstacles, withoutObstacle } from "./obstacles.js";

/** @import { Edit } from "../../store/records.js" */
/** @import { Adapter, Tubes } from "../index.js" */

/** @type {Adapter<Tubes>["remedies"]} */
export function remedies(draft, hints, palette) {
  const { level, layout } = draft;
  const {
    solvable_unlocking: locked = [],
    solvable_without: [blamed] = [],
    solvable_with_extra_tube: needsTube,
  } = hints;
  const isAllFull = capacitiesOf(level).every((capacity, tube) => level.tubes[tube].length === capacity);
  /** @type {[string, Edit<Tubes>][]} */
  const changes = [];
  if (locked.length > 0) {
    /** @type {(own: Tubes, tube: number) => Tubes} */
    const unlock = (own, tube) =>
      withObstacles(
        own,
        tube - 1,
        obstaclesOn(own, tube - 1).filter(({ effect, until }) => effect !== "shut" || until),
      );
    changes.push([t.unlock(locked), { level: locked.reduce(unlock, level) }]);
  }
  if (blamed && layout) changes.push([t.notThere(blamed.tubes), { level: withoutObstacle(level, blamed) }]);
  const slots = hints.extra_slots ?? Infinity;
  const needsLess = slots < Math.max(...capacitiesOf(level));
  if (needsLess) changes.push([t.addSlots(slots), addTube(draft, undefined, slots)]);
  if (needsTube || isAllFull) changes.push([t.addTube, addTube(draft)]);
  if (hints.solvable_with_any_landing)
    changes.push([t.landAnywhere, { level: { ...level, landing: "any" } }]);
  if (hints.solvable_upside_down && !layout) changes.push([t.turnOver, { level: upsideDown(level) }]);
  const words = [
    isAllFull && t.allFull,
    layout && oddCapacity(level),
    locked.length > 0 && t.needsUnlocking(locked),
    blamed && t.blame(blamed.tubes, obstacleWords(blamed, palette)),
    needsTube && layout && t.moreTubes(level.tubes.length),
    needsLess && t.slotsWouldDo(slots),
    layout && level.obstacles && t.checkObstacles(level.obstacles.flatMap(({ tubes }) => tubes)),
  ];
  return { words: words.find(Boolean) || "", changes };
}
