// The reader's questions about a picture, in the player's words.

import { t } from "./text/index.js";

/** @import { PictureFact, PictureQuestion, Rect } from "./messages.js" */

/** @type {(fact: PictureFact) => string} */
function labelOf(fact) {
  switch (fact.kind) {
    case "tube":
    case "same":
    case "hidden":
    case "sign":
    case "whole":
      return fact.is ? t.questions.yes : t.questions.no;
    case "capacity":
    case "fill":
      return fact.count === 0 ? t.questions.empty : String(fact.count);
    case "mark":
      return t.questions.marks[fact.mark];
    case "rules":
      return t.moveRules[fact.rules][0];
  }
}

/** @type {(fact: PictureFact) => number} Yes comes before no, and counts rise. */
const rankOf = (fact) => ("count" in fact ? fact.count : "is" in fact && !fact.is ? 1 : 0);

/** @type {(question: PictureQuestion) => {sentence: string, answers: {label: string, fact: PictureFact}[]}} */
export const worded = ({ choices }) => ({
  sentence: t.questions.about[choices[0].kind],
  answers: choices.toSorted((a, b) => rankOf(a) - rankOf(b)).map((fact) => ({ label: labelOf(fact), fact })),
});

/**
 * @template {PictureFact | PictureQuestion} T
 * @param {T} own
 * @param {(box: Rect) => Rect} move
 * @returns {T} With each of its boxes moved.
 */
export const movedFact = (own, move) => ({
  ...own,
  ...("box" in own && { box: move(own.box) }),
  ...("other" in own && own.other && { other: move(own.other) }),
  ...("choices" in own && { choices: own.choices.map((fact) => movedFact(fact, move)) }),
});
