// Curtains, boxes and the like: something opaque that lies in front of a whole tube, and not of every tube.

import { ancestry, elementAt } from "../base/frames.js";
import { area, centre, overlap } from "../base/geometry.js";
import { mainColor, paintOf } from "./paint.js";
import { isVisible, subtree } from "./scan.js";

/** @import { Cover } from "../../shared/messages.js" */
/** @import { Part, Tube } from "./scan.js" */
/** @import { Piece } from "./spans.js" */

/** The share of a tube that a cover hides, the share of a cover that its tube takes, and that its sign may. */
const COVERED = 0.9;
const BEHIND = 0.6;
const SIGN = 0.3;
const WIDER = 1.08;

/** @type {(tubes: Tube[], pieces: Piece[]) => (Cover | undefined)[]} */
export function coversOf(tubes, pieces) {
  const cloths = tubes.map((tube, index) =>
    clothsOn(
      tube,
      pieces.filter((piece) => piece.tube === index),
    ),
  );
  // What every tube has is its glass.
  const isGlass = (/** @type {Part} */ cloth) =>
    cloths.every((own) => own.some((other) => paintOf(other).own === paintOf(cloth).own));
  return tubes.map(({ box }, index) => {
    const inFront = cloths[index].length > 0 ? ancestry(elementAt(centre(box)) ?? document.body) : [];
    const cloth = cloths[index].find((own) => inFront.includes(own.element) && !isGlass(own));
    if (!cloth) return undefined;
    const signs = subtree(cloth).filter((part) => area(part.box) < SIGN * area(cloth.box) && isVisible(part));
    return { rgb: signs.map((sign) => mainColor(paintOf(sign).fill)).find(Boolean) };
  });
}

/** @type {(part: Part) => boolean} Some games make each layer as large as its tube, and cut it to shape. */
function isCutOut(part) {
  const { maskImage, clipPath } = paintOf(part).style;
  return maskImage !== "none" || clipPath !== "none";
}

/** @type {(tube: Tube, pieces: Piece[]) => Part[]} */
function clothsOn({ box, parts: [own] }, pieces) {
  const outside = ancestry(own.element);
  const isOverTube = (/** @type {Piece} */ { part }) => overlap(part.box, box) > COVERED * area(box);
  /** @type {(cloth: Piece) => boolean} What fills a tube's own element is its liquid, unless narrower units lie behind. */
  const hidesUnits = ({ part, width }) => {
    const isBehind = (/** @type {Piece} */ unit) =>
      WIDER * unit.width < width && paintOf(unit.part).own !== "" && !subtree(part).includes(unit.part);
    return pieces.filter(isBehind).length > 1;
  };
  // A cover that is much like a tube is taken for one, with the true tube behind it.
  const hidesTube = pieces.some(
    ({ part, isInside }) =>
      !isInside && part.path === own.path && overlap(part.box, box) > BEHIND * area(box),
  );
  const cloths = pieces
    .filter((piece) => isOverTube(piece) && paintOf(piece.part).own && !isCutOut(piece.part))
    .filter((piece) => {
      if (piece.part === own) return hidesTube;
      return piece.isInside ? hidesUnits(piece) : !outside.includes(piece.part.element);
    });
  return cloths.map(({ part }) => part);
}
