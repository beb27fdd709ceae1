// Empty tubes that take no pour: those for sale, and boxes that only stand like a tube. Both are
// marked or shaped in a way that the filled ones are not.

import { paintOf } from "./paint.js";
import { isVisible, subtree } from "./scan.js";

/** @import { Tube } from "./scan.js" */

const FOR_SALE = /[🔒🔐🔓+＋➕▶📺🎬锁]|lock|\bads?\b|广告/iu;

/** @type {(tube: Tube) => string[]} */
function marksOn(tube) {
  return tube.parts
    .flatMap(subtree)
    .filter(isVisible)
    .flatMap((part) => {
      const { own, text, style } = paintOf(part);
      const isIcon =
        (own.includes("url(") || part.element.localName === "svg") && part.box[3] < 0.5 * tube.box[3];
      const isDisabled =
        style.cursor === "not-allowed" || part.element.matches(":disabled, [aria-disabled=true]");
      const isForSale = FOR_SALE.test(text) || FOR_SALE.test(part.element.ariaLabel ?? "");
      return [isIcon && `icon ${own}`, isDisabled && "disabled", isForSale && "for sale"].filter(
        (mark) => mark !== false,
      );
    });
}

/**
 * @param {Tube[]} tubes
 * @param {boolean[]} isEmpty
 * @returns {number[]} Indexes into `tubes`.
 */
export function lockedTubes(tubes, isEmpty) {
  const shapeOf = (/** @type {Tube} */ { parts }) => {
    // Sorted, since a tube on its side may be its neighbour's mirror image.
    const { borderBottomLeftRadius, borderBottomRightRadius } = paintOf(parts[0]).style;
    return `shape ${[borderBottomLeftRadius, borderBottomRightRadius].sort()}`;
  };
  const marks = tubes.map((tube) => [...marksOn(tube), shapeOf(tube)]);
  const ordinary = new Set(marks.filter((_, index) => !isEmpty[index]).flat());
  // Games also disable an empty tube for as long as nothing is selected, but then all of them.
  if (marks.every((own, index) => !isEmpty[index] || own.includes("disabled"))) ordinary.add("disabled");
  return [...tubes.keys()].filter(
    (index) => isEmpty[index] && marks[index].some((mark) => !ordinary.has(mark)),
  );
}
