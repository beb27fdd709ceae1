// What the overlay shows while the player checks a reading: one sentence, about one marked place.

import { worded } from "../../shared/questions.js";
import { t } from "../../shared/text/index.js";
import { centre, grown, holds } from "../base/geometry.js";
import { offer } from "../overlay/bar.js";
import { GAP, outline, readAs } from "../overlay/shapes.js";
import { puzzleOn } from "../puzzles/index.js";
import { offTheSamples } from "./messages.js";

/** @import { Rect } from "../../shared/messages.js" */
/** @import { BarView, Choice } from "../overlay/bar.js" */
/** @import { View } from "../overlay/overlay.js" */
/** @import { Mistakes } from "../puzzles/puzzle.js" */
/** @import { Watcher } from "../watch/watcher.js" */

/** @type {(answers: Mistakes["answers"]) => Choice[]} */
const choicesOf = (answers) =>
  answers.map(({ label, fact }, index) => ({
    name: `answer-${index}`,
    label,
    command: { type: "answer", fact },
  }));

/**
 * @param {Watcher} watcher
 * @param {BarView} bar
 * @param {{places?: Rect[], shown?: (box: Rect) => boolean, named?: number[]}} marked `shown` picks the pieces
 *   that wear what they were read as.
 * @returns {View}
 */
function review(watcher, bar, { places = [], shown = () => false, named = [] }) {
  const [puzzle, now] = [puzzleOn(watcher.board), watcher.anchor.carryOne];
  const pieces = puzzle.pieces().filter(({ box }) => shown(box));
  /** @param {Rect[]} boxes */
  const draw = (boxes) =>
    offTheSamples(watcher, [
      ...places.flatMap((place) => outline(grown(now(place), GAP), "doubt")),
      ...pieces.map(({ box, piece }) => readAs(now(box), piece)),
      ...puzzle.numbers(boxes, named),
    ]);
  return { state: "review", bar, watcher, marks: { of: [places, pieces], draw } };
}

/** @type {(watcher: Watcher) => boolean} Only a reading of pixels takes what the player says. */
export const canMend = ({ board, reader }) => reader !== "markup" && puzzleOn(board).mistakesAt !== undefined;

/** @type {(watcher: Watcher, canGoBack: boolean) => View} The reader's question or, with none, its gravest doubt. */
export function reviewView(watcher, canGoBack) {
  const { question } = puzzleOn(watcher.board);
  const back = canGoBack ? [offer("back")] : [];
  if (question) {
    const { sentence, answers } = worded(question);
    const places = question.other ? [question.box, question.other] : [question.box];
    return review(watcher, { sentence, answers: [...choicesOf(answers), ...back] }, { places });
  }
  const [{ code, box, tubes }] = watcher.board.reasons;
  // The counts are of the whole board. Any other doubt about several tubes is asked of the first.
  const named = code === "counts" || code === "unclear" ? [] : tubes.slice(0, 1);
  const place = named.length > 0 ? watcher.board.boxes[named[0] - 1] : box;
  const [accept, mend] = [offer("accept"), offer(canMend(watcher) ? "mend" : "correct")];
  const [main, second] = code === "counts" ? [mend, accept] : [accept, mend];
  const sentence =
    code === "unclear" || code === "order"
      ? t.overlay.check[code]
      : t.reasons[code](named.length ? t.tubeList(named) : "");
  const answers = [{ ...main, isMain: true }, second, ...(canGoBack ? back : [offer("reject")])];
  return review(
    watcher,
    { sentence, answers },
    { places: [place], shown: (own) => holds(place, centre(own)), named },
  );
}

/** @type {(watcher: Watcher, tapped?: Mistakes) => View} The whole reading, and what may be wrong where it was tapped. */
export function mendingView(watcher, tapped) {
  const asked = tapped?.hasPiece ? t.overlay.tapTrueColor : t.overlay.whatIsHere;
  const cancel = {
    name: "cancel",
    label: t.cancel,
    command: /** @type {const} */ ({ type: "act", action: "stop" }),
  };
  const bar = {
    sentence: tapped ? asked : t.overlay.tapMistake,
    answers: [...choicesOf(tapped?.answers ?? []), cancel],
  };
  return review(watcher, bar, { places: tapped?.place && [tapped.place], shown: () => true });
}
