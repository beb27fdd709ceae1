// Comparing positions of one level.

/** @import { ColorName, Level } from "../shared/messages.js" */

export const HIDDEN = "?";

/** @type {(level: Level) => boolean} */
export const hasHidden = (level) => "tubes" in level && level.tubes.some((tube) => tube.includes(HIDDEN));

/** @type {(a: Level, b: Level, matches: (a: ColorName, b: ColorName) => boolean) => boolean} */
function agree(a, b, matches) {
  if ("tiles" in a || "tiles" in b) return "tiles" in a && "tiles" in b && a.tiles.join() === b.tiles.join();
  return (
    a.tubes.length === b.tubes.length &&
    a.tubes.every(
      (tube, t) => tube.length === b.tubes[t].length && tube.every((unit, u) => matches(unit, b.tubes[t][u])),
    )
  );
}

/** @type {(a: Level, b: Level) => boolean} */
export const isSame = (a, b) => agree(a, b, (x, y) => x === y);

/** @type {(a: Level, b: Level) => boolean} The same but for what is hidden in either. */
export const couldBeSame = (a, b) => agree(a, b, (x, y) => x === y || x === HIDDEN || y === HIDDEN);

/** @type {(a: ColorName, b: ColorName) => number} The largest difference in a channel of two hex colours. */
export function colorGap(a, b) {
  if (a === b) return 0;
  const [x, y] = [a, b].map((color) =>
    String(color)
      .match(/^#(..)(..)(..)$/)
      ?.slice(1),
  );
  if (!x || !y) return Number.POSITIVE_INFINITY;
  return Math.max(...x.map((pair, i) => Math.abs(Number.parseInt(pair, 16) - Number.parseInt(y[i], 16))));
}

/** @type {(a: Level, b: Level) => boolean} The same but for the noise in a newly sampled colour. */
export const looksSame = (a, b) => agree(a, b, (x, y) => colorGap(x, y) <= 4);

/** @type {(before: Level, after: Level) => boolean} Whether they hold the same pieces, as far as those show. */
export function hasSameStock(before, after) {
  if ("tiles" in before || "tiles" in after) {
    return (
      "tiles" in before && "tiles" in after && before.width === after.width && before.height === after.height
    );
  }
  const [old, now] = [before, after].map(({ tubes }) => tubes.flat().sort());
  if (before.tubes.length !== after.tubes.length || old.length !== now.length) return false;
  return hasHidden(before) || hasHidden(after) || old.join() === now.join();
}
