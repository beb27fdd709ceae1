// Layers that have no box of their own: bands of one gradient, and clipped copies of the whole tube.

import { COLOR, isSolid } from "./paint.js";

/** @import { Rect } from "../../shared/messages.js" */

const LENGTH = /-?[\d.]+(?:%|px)/g;
const STOP = new RegExp(`(${COLOR.source})((?: ${LENGTH.source})*)`, "g");
/** A computed calc() is a sum of a percentage and pixels. */
const INSET = new RegExp(`calc\\([^)]*\\)|${LENGTH.source}`, "g");

/** @type {(length: string, whole: number) => number} */
const pixels = (length, whole) => Number.parseFloat(length) * (length.endsWith("%") ? whole / 100 : 1);

/**
 * The flat stretches of a vertical gradient.
 * @param {string} image A computed `background-image`.
 * @param {Rect} box
 * @returns {{box: Rect, color: string}[]}
 */
export function gradientBands(image, [x, y, width, height]) {
  const layers = [
    ...image.matchAll(
      /linear-gradient\((?:(to top|0deg|360deg|180deg|to bottom), )?((?:rgb|okl|l[ac]|color).*?[)%x])\)/g,
    ),
  ];
  for (const [, direction = "to bottom", list] of layers) {
    const stops = [...list.matchAll(STOP)].flatMap(([, color, places]) =>
      places
        .trim()
        .split(" ")
        .map((place) => ({ color, at: pixels(place, height) })),
    );
    if (Number.isNaN(stops[0]?.at)) stops[0].at = 0;
    const bands = [];
    let reached = 0;
    for (const [index, { color, at }] of stops.entries()) {
      // A stop before the one it follows is moved up to it, which is how `red 0 25%` is written.
      const start = Math.max(reached, Number.isNaN(at) ? reached : at);
      const next = stops[index + 1] ?? { color, at: height };
      const end = Number.isNaN(next.at) && index + 2 === stops.length ? height : next.at;
      reached = start;
      if (next.color !== color || !(end - start >= 2) || !isSolid(color)) continue;
      const top = ["to bottom", "180deg"].includes(direction) ? y + start : y + height - end;
      bands.push({ box: /** @type {Rect} */ ([x, top, width, end - start]), color });
    }
    if (bands.length > 0) return bands;
  }
  return [];
}

/** @type {(clipPath: string, box: Rect) => Rect} What `clip-path: inset()` leaves of a box, from top to bottom. */
export function unclipped(clipPath, box) {
  if (!clipPath.startsWith("inset(")) return box;
  const insets = clipPath.split("round")[0].match(INSET);
  if (!insets) return box;
  const terms = (/** @type {string} */ inset) => inset.replaceAll(" ", "").match(LENGTH) ?? [];
  const [above, below] = [insets[0], insets[2] ?? insets[0]].map((inset) =>
    [...terms(inset)].reduce((sum, term) => sum + pixels(term, box[3]), 0),
  );
  return [box[0], box[1] + above, box[2], box[3] - above - below];
}
