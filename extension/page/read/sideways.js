// Tubes that lie on their sides, such as branches with birds. Each is stood up on its closed end, so that
// the rest of the reader and the engine see an ordinary row of tubes.

import { around, centre, clusters, grown, inReadingOrder, median } from "../base/geometry.js";
import { isVisible, subtree } from "./scan.js";

/** @import { Rect } from "../../shared/messages.js" */
/** @import { Part, Tube } from "./scan.js" */

/** A lying tube is at least this many times as long as it is thick, with what sits on it. */
const LEAST_LENGTH = 1.8;

/** @type {(part: Part) => Rect[]} What sits on it, at any depth. */
const loadOf = (part) =>
  subtree(part)
    .slice(1)
    .filter((inner) => inner.box[2] > 0 && inner.box[2] < part.box[2] / 2 && isVisible(inner))
    .map(({ box }) => box);

/** @type {(parts: Part[]) => Tube[]} Of like elements, those that lie flat and have pieces in a row. */
export function lying(parts) {
  const flat = parts.filter(({ box }) => box[2] > LEAST_LENGTH * box[3]);
  const loaded = flat.filter((part) => loadOf(part).length > 1);
  if (flat.length < 3 || loaded.length < 2) return [];
  // Pieces may stand out above a branch. The box stays centred on its element, which takes the clicks.
  const reach = (/** @type {Part} */ part) => {
    const [[, top, , height], middle] = [around([part.box, ...loadOf(part)]), centre(part.box)[1]];
    return Math.max(middle - top, top + height - middle) - part.box[3] / 2;
  };
  const margin = median(loaded.map(reach));
  const isOneRow = loaded[0].box[2] > LEAST_LENGTH * (loaded[0].box[3] + 2 * margin);
  return isOneRow ? flat.map((part) => ({ box: grown(part.box, 0, margin), parts: [part] })) : [];
}

/** @type {(parts: Part[], shape: number) => Tube[]} Those that show, with the thickness for each length that `lying` found. */
export const lyingAgain = (parts, shape) =>
  parts
    .filter((part) => part.box[2] > LEAST_LENGTH * part.box[3] && isVisible(part))
    .map((part) => ({ box: grown(part.box, 0, (shape * part.box[2] - part.box[3]) / 2), parts: [part] }));

/**
 * 1 for a tube that opens to the right, else -1. Two columns open towards each other, and one
 * opens away from where its pieces are packed.
 * @type {(tubes: Tube[]) => number[]}
 */
export function waysOf(tubes) {
  const middleOf = (/** @type {Tube} */ { box }) => centre(box)[0];
  const [columns, [middle]] = [
    clusters(tubes, middleOf, (first, x) => x - first < tubes[0].box[2] / 2),
    centre(around(tubes.map(({ box }) => box))),
  ];
  if (columns.length === 2) return tubes.map((tube) => (middleOf(tube) < middle ? 1 : -1));
  const leanings = tubes.flatMap((tube) =>
    loadOf(tube.parts[0]).map((box) => centre(box)[0] - middleOf(tube)),
  );
  const leaning = leanings.reduce((sum, own) => sum + own, 0) / leanings.length;
  return tubes.map(() => (leaning > tubes[0].box[2] / 50 ? -1 : 1));
}

/** The stood-up copy of a rack, in a space of its own. */
export class Upright {
  /** @type {Tube[]} */
  tubes;
  /** @type {Part[]} */
  parts;
  #lying;
  #ways;

  /**
   * @param {Tube[]} tubes
   * @param {number[]} ways
   */
  constructor(tubes, ways) {
    this.#lying = tubes;
    this.#ways = ways;
    this.tubes = tubes.map(({ box, parts: [part] }, index) => {
      const frame = this.#frame(index);
      /** @type {(part: Part, parent?: Part) => Part} A lifted piece stays on the axis, where it is looked for. */
      const stood = (part, parent) => {
        const [x, , length, thickness] = part.box;
        const fromEnd = ways[index] > 0 ? x - box[0] : box[0] + box[2] - x - length;
        /** @type {Part} */
        const copy = {
          ...part,
          parent,
          box: [centre(frame)[0] - thickness / 2, -fromEnd - length, thickness, length],
        };
        copy.children = part.children.map((child) => stood(child, copy));
        return copy;
      };
      return { box: frame, parts: [stood(part, part.parent)] };
    });
    this.parts = this.tubes.flatMap(({ parts }) => subtree(parts[0]));
  }

  /** @param {Tube[]} tubes */
  static of(tubes) {
    const ordered = inReadingOrder(tubes);
    return new Upright(ordered, waysOf(ordered));
  }

  /** @type {(index: number) => Rect} They stand well apart, on the line y = 0. */
  #frame(index) {
    const [, , length, thickness] = this.#lying[index].box;
    return [3 * index * this.#lying[0].box[3], -length, thickness, length];
  }

  /** @type {(box: Rect) => Rect} Where a box in one of these tubes lies on the page. */
  laidDown = (box) => {
    const index = Math.max(
      0,
      this.tubes.findLastIndex((tube) => tube.box[0] <= centre(box)[0]),
    );
    const [{ box: tube }, fromEnd] = [this.#lying[index], -box[1] - box[3]];
    const x = this.#ways[index] > 0 ? tube[0] + fromEnd : tube[0] + tube[2] - fromEnd - box[3];
    if (box[2] > 1.5 * tube[3]) return around(this.#lying.map((own) => own.box));
    const isWhole = box[2] >= tube[3];
    return [x, centre(tube)[1] + (isWhole ? 0 : this.#rise) - box[2] / 2, box[3], box[2]];
  };

  /** How far the pieces' middles are from their tubes'. */
  get #rise() {
    return median(
      this.#lying.flatMap(({ box, parts }) => loadOf(parts[0]).map((own) => centre(own)[1] - centre(box)[1])),
    );
  }
}
