// Some games take a tube away once it is finished. What the others have lost then says what it held.

import { shifted } from "../base/geometry.js";

/** @import { Rect, Sighting } from "../../shared/messages.js" */
/** @typedef {Sighting["tubes"][number]} SeenTube */

/** @type {(tubes: SeenTube[]) => string[]} */
const looksIn = (tubes) => tubes.flatMap(({ spans }) => spans.map(({ look }) => look));

/**
 * @param {Sighting} present Of the tubes that show.
 * @param {boolean[]} isPresent For each tube.
 * @param {SeenTube[]} before The last sighting of them all.
 * @returns {Sighting | undefined} Nothing unless each missing tube has to be full of one look.
 */
export function withVanished(present, isPresent, before) {
  if (before.length !== isPresent.length) return undefined;
  const [fullest] = before.toSorted((a, b) => b.spans.length - a.spans.length);
  const lost = looksIn(before);
  for (const look of looksIn(present.tubes)) {
    if (!lost.includes(look)) return undefined;
    lost.splice(lost.indexOf(look), 1);
  }
  const shown = [...present.tubes];
  const tubes = before.map((old, index) => {
    if (isPresent[index]) return shown.shift();
    // A tube is finished in the colour at its closed end or, if it was empty, in whatever is left.
    const look = lost.includes(old.spans[0]?.look) ? old.spans[0].look : lost[0];
    const sample = before.flatMap(({ spans }) => spans).find((span) => span.look === look);
    const taken = fullest.spans.filter(() => lost.includes(look) && lost.splice(lost.indexOf(look), 1));
    return sample && taken.length === fullest.spans.length
      ? { box: fullest.box, spans: taken.map(({ box }) => ({ ...sample, box })) }
      : undefined;
  });
  const whole = tubes.filter((tube) => tube !== undefined);
  return lost.length === 0 && whole.length === tubes.length
    ? { ...present, tubes: inOneRow(whole) }
    : undefined;
}

/** @type {(tubes: SeenTube[]) => SeenTube[]} The engine orders tubes by their places, so they get places in this order. */
const inOneRow = (tubes) =>
  tubes.map((tube, index) => {
    const move = (/** @type {Rect} */ box) =>
      shifted(box, 3 * index * tubes[0].box[2] - tube.box[0], -tube.box[1] - tube.box[3]);
    return {
      ...tube,
      box: move(tube.box),
      spans: tube.spans.map((span) => ({ ...span, box: move(span.box) })),
    };
  });
