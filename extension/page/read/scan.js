// One pass over the page: every element near the viewport, with its box and its place in the tree.

import { ancestry, boxOf, isFrame, originInside, originOf, shadowOf } from "../base/frames.js";
import { area, grown, overlap, viewport } from "../base/geometry.js";

/** @import { Rect } from "../../shared/messages.js" */
/** @import { Origin } from "../base/frames.js" */

/**
 * @typedef {object} Part
 * @property {Element} element
 * @property {Rect} box
 * @property {string} path The tag names from the top document down. The pieces of a board share theirs.
 * @property {number} depth
 * @property {Part | undefined} parent
 * @property {Part[]} children
 *
 * @typedef {{box: Rect, parts: Part[]}} Tube One element, or the cells of a column.
 */

/** A page with more than this near the viewport is left to the pixel reader. */
const MAX_PARTS = 12_000;
const MAX_DEPTH = 200;
const UNPAINTED = new Set([
  "head",
  "script",
  "style",
  "defs",
  "symbol",
  "clipPath",
  "mask",
  "decant-overlay",
]);

/**
 * @param {Element} root
 * @returns {Part[]} In document order, those without a box left out.
 */
export function scan(root) {
  const reach = grown(viewport(), innerWidth, 1.5 * innerHeight);
  /** @type {Part[]} */
  const parts = [];
  const above = ancestry(root).reduceRight(
    (path, link) => (link === root ? path : `${path}/${link.localName}`),
    "",
  );

  /** @type {(element: Element, parent: Part | undefined, origin: Origin) => void} */
  function visit(element, parent, origin) {
    const depth = parent ? parent.depth + 1 : 0;
    if (parts.length >= MAX_PARTS || depth > MAX_DEPTH || UNPAINTED.has(element.localName)) return;
    const box = boxOf(element, origin);
    if (parent && area(box) > 0 && overlap(box, reach) === 0) return;
    /** @type {Part} */
    const part = {
      element,
      box,
      path: `${parent?.path ?? above}/${element.localName}`,
      depth,
      parent,
      children: [],
    };
    parent?.children.push(part);
    if (area(box) > 0) parts.push(part);
    else if (element.firstElementChild && getComputedStyle(element).display === "none") return;
    if (isFrame(element)) {
      const inside = element.contentDocument?.documentElement;
      if (inside && area(box) > 0) visit(inside, part, originInside(element));
      return;
    }
    for (const holder of [shadowOf(element), element]) {
      for (let child = holder?.firstElementChild; child; child = child.nextElementSibling)
        visit(child, part, origin);
    }
  }

  visit(root, undefined, originOf(root.ownerDocument));
  return parts;
}

/** @type {(part: Part) => Part[]} The part first. */
export const subtree = (part) => [part, ...part.children.flatMap(subtree)];

/** @type {(part: Part) => boolean} */
export const isVisible = ({ element }) =>
  element.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true });

/** @type {(parts: Part[]) => Part} The deepest part that holds them all. */
export function commonAncestor(parts) {
  let level = [...new Set(parts)];
  while (level.length > 1) {
    const deepest = Math.max(...level.map((part) => part.depth));
    level = [...new Set(level.map((part) => (part.depth === deepest && part.parent) || part))];
  }
  return level[0];
}
