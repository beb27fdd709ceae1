// A picture puzzle's pieces are often files that are numbered in the picture's order.

import { elementAt } from "../base/frames.js";
import { centre } from "../base/geometry.js";

/** @import { Rect } from "../../shared/messages.js" */

/** @type {(cell: Rect) => string} */
function fileIn(cell) {
  const element = elementAt(centre(cell));
  const image = element?.localName === "img" ? element : element?.querySelector("img");
  return image?.getAttribute("src") ?? (element ? getComputedStyle(element).backgroundImage : "");
}

/** @type {(files: string[]) => number[] | undefined} Each file's place from 1. One may have no number, and gets 0. */
export function placesOf(files) {
  const numbers = files.map((file) => Number(/(\d+)\.\w+("\)|[?#].*)?$/.exec(file)?.[1]));
  const first = numbers.includes(0) ? 0 : 1;
  const places = numbers.map((number) => (number - first < files.length ? number - first + 1 : 0));
  return new Set(places).size === files.length ? places : undefined;
}

/** @type {(cells: Rect[]) => number[] | undefined} */
export const suggestedOrder = (cells) => placesOf(cells.map(fileIn));
