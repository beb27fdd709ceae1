// The coloured spans in a rack's tubes. Which elements are the units is not known, so each kind of
// element that lines up in the tubes is proposed, and the engine keeps the one whose counts fit.

import { around, bottom, centre, clusters, grown, holds, isNear, median } from "../base/geometry.js";
import { gradientBands, unclipped } from "./bands.js";
import { DETAILS, isRound, lookOf, mainColor, paintOf, textOf } from "./paint.js";
import { isVisible, subtree } from "./scan.js";

/** @import { Cover, Rect, Sighting, Span } from "../../shared/messages.js" */
/** @import { Detail } from "./paint.js" */
/** @import { Part, Tube } from "./scan.js" */

/**
 * @typedef {object} UnitKind Sizes are shares of the tube's width, so they outlast a zoom.
 * @property {number} depth Below the tube's own element.
 * @property {boolean} isInside Whether the tube's element holds it, or it only lies over the tube.
 * @property {number} width
 * @property {number} [height] Absent where runs are sized by height.
 * @property {Detail | "bands"} detail
 * @property {string[]} [fixtures] The looks of its rims, feet and gloss, once a first reading has found them.
 *
 * @typedef {{part: Part, tube: number, depth: number, isInside: boolean, width: number, height: number}} Piece
 */

const SIZE_TOLERANCE = 0.12;
/** A selected unit may be drawn larger. */
const DRIFT = 0.25;

/** @type {(tubes: Tube[], parts: Part[]) => Piece[]} Everything on a tube's axis that is about as wide. */
export function findPieces(tubes, parts) {
  const owners = new Map(
    tubes.flatMap((tube, index) => tube.parts.flatMap(subtree).map((part) => [part, index])),
  );
  const reach = grown(around(tubes.map(({ box }) => box)), 0, 2 * tubes[0].box[2]);
  const pieces = [];
  for (const part of parts) {
    const point = centre(part.box);
    const owner = owners.get(part);
    if (owner === undefined && !holds(reach, point)) continue;
    const tube = owner ?? tubeUnder(tubes, point);
    if (tube < 0) continue;
    const {
      box,
      parts: [{ depth }],
    } = tubes[tube];
    const [width, height] = [part.box[2] / box[2], part.box[3] / box[2]];
    const isOnAxis = Math.abs(point[0] - centre(box)[0]) < 0.2 * box[2];
    if (!isOnAxis || width < 0.2 || width > 1.7 || part.box[3] < 2 || !isVisible(part)) continue;
    pieces.push({ part, tube, depth: part.depth - depth, isInside: owner !== undefined, width, height });
  }
  return pieces;
}

/** @type {(tubes: Tube[], point: [number, number]) => number} A lifted ball belongs to the tube beneath it. */
function tubeUnder(tubes, point) {
  const within = tubes.findIndex(({ box }) => holds(box, point));
  return within >= 0
    ? within
    : tubes.findIndex(({ box: [x, y, width] }) => holds([x, y - 1.5 * width, width, 1.5 * width], point));
}

/** @type {(pieces: Piece[]) => UnitKind[]} The plainer come first. */
export function unitKinds(pieces) {
  /** @type {(pieces: Piece[], size: "width" | "height") => Piece[][]} */
  const bySize = (pieces, size) =>
    clusters(
      pieces,
      (piece) => piece[size],
      (first, value) => isNear(first, value, SIZE_TOLERANCE),
    ).filter((alike) => alike.length > 1);
  /** @type {UnitKind[]} */
  const kinds = [];
  for (const level of Map.groupBy(pieces, ({ depth, isInside }) => `${depth} ${isInside}`).values()) {
    for (const alike of bySize(level, "width")) {
      const kind = {
        depth: alike[0].depth,
        isInside: alike[0].isInside,
        width: median(alike.map(({ width }) => width)),
      };
      const even = bySize(alike, "height").filter((same) => same.length > 3 && same.length < alike.length);
      for (const height of [undefined, ...even.map((same) => median(same.map((piece) => piece.height)))]) {
        kinds.push(...DETAILS.map((detail) => ({ ...kind, height, detail })));
      }
      // Where a tube has several such elements, their gradients are shading or a pattern.
      if (new Set(alike.map(({ tube }) => tube)).size > alike.length / 2)
        kinds.push({ ...kind, detail: "bands" });
    }
  }
  return kinds;
}

/**
 * @param {Tube[]} tubes
 * @param {Piece[]} pieces
 * @param {UnitKind} kind
 * @param {(Cover | undefined)[]} covers What lies under one is not read: the player cannot see it either.
 * @returns {{sighting: Sighting, kind: UnitKind} | undefined} The kind has its fixtures. Nothing where the spans do not stack.
 */
export function sight(tubes, pieces, kind, covers) {
  // Later on, a unit may be selected, and all tubes may be empty.
  const isFollowing = kind.fixtures !== undefined;
  const tolerance = isFollowing ? DRIFT : SIZE_TOLERANCE;
  const units = pieces.filter(
    ({ depth, isInside, width, height }) =>
      depth === kind.depth &&
      isInside === kind.isInside &&
      isNear(width, kind.width, tolerance) &&
      isNear(height, kind.height ?? height, tolerance),
  );
  const found = tubes.map((_, index) =>
    units
      .filter(({ tube }) => tube === index && !covers[index])
      .flatMap(({ part }) => spansOf(part, kind.detail)),
  );
  // They are found only once, since a finished tube may move its own.
  const fixtures = kind.fixtures ?? fixturesIn(tubes, found);
  const stacks = found.map((spans) => stacked(spans.filter(({ look }) => !fixtures.includes(look))));
  if (stacks.includes(undefined) || (stacks.flat().length < 2 && !isFollowing)) return undefined;
  const sighting = {
    tubes: tubes.map(({ box }, index) => ({ box, spans: stacks[index] ?? [], cover: covers[index] })),
    round: units.filter(({ part }) => isRound(part)).length > stacks.flat().length / 2,
  };
  return { sighting, kind: { ...kind, fixtures } };
}

/** @type {(part: Part, detail: UnitKind["detail"]) => Span[]} */
function spansOf(part, detail) {
  const { style } = paintOf(part);
  if (detail === "bands") {
    const [x, y, width, height] = part.box;
    const [above, below] = [style.borderTopWidth, style.borderBottomWidth].map(Number.parseFloat);
    const bands = gradientBands(style.backgroundImage, [x, y + above, width, height - above - below]);
    return bands.map(({ box, color }) => ({ box, look: color, rgb: mainColor(color), hidden: false }));
  }
  const hidden = /^\P{L}{0,3}[?？❓❔]\P{L}{0,3}$/u.test(textOf(part));
  const look = hidden ? "?" : lookOf(part, detail);
  return look
    ? [{ box: unclipped(style.clipPath, part.box), look: digest(look), rgb: mainColor(look), hidden }]
    : [];
}

/** @type {(look: string) => string} A look may hold a whole picture as a data URL. */
function digest(look) {
  if (look.length < 200) return look;
  let hash = 0;
  for (let index = 0; index < look.length; index++) hash = (Math.imul(hash, 31) + look.charCodeAt(index)) | 0;
  return `${look.length}:${hash}`;
}

/** @type {(tubes: Tube[], found: Span[][]) => string[]} The looks that every tube has, in one place. */
function fixturesIn(tubes, found) {
  /** @type {(span: Span, tube: number) => number} */
  const depthIn = (span, tube) => span.box[1] - tubes[tube].box[1];
  const isFixture = (/** @type {Span} */ span) =>
    found.every((spans, tube) => {
      const twins = spans.filter(({ look }) => look === span.look);
      return twins.length === 1 && Math.abs(depthIn(twins[0], tube) - depthIn(span, 0)) < 3;
    });
  return tubes.length > 2 ? found[0].filter(isFixture).map(({ look }) => look) : [];
}

/** @type {(spans: Span[]) => Span[] | undefined} Bottom to top, each cut to the part that shows. */
function stacked(spans) {
  const sorted = spans.toSorted((a, b) => b.box[1] - a.box[1]);
  const stack = [];
  for (const [index, span] of sorted.entries()) {
    const [x, y, width] = span.box;
    const below = sorted[index - 1]?.box;
    if (below && below[1] - y < 2) return undefined;
    // Some games draw every layer from the floor up, the lower ones in front.
    const reachesFloor = below && bottom(span.box) >= bottom(below) - 1;
    stack.push(reachesFloor ? { ...span, box: /** @type {Rect} */ ([x, y, width, below[1] - y]) } : span);
  }
  return stack;
}
