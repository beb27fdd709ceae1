// What the overlay shows while no game is followed.

import { EngineError } from "../../engine/client.js";
import { t } from "../../shared/text/index.js";
import { centre, grown, holds } from "../base/geometry.js";
import { offer } from "../overlay/bar.js";
import { GAP, keptOff, outline, readAs } from "../overlay/shapes.js";
import { puzzleOn } from "../puzzles/index.js";

/** @import { Rect } from "../../shared/messages.js" */
/** @import { View } from "../overlay/overlay.js" */
/** @import { Watcher } from "../watch/watcher.js" */

/** @type {(state: View["state"], sentence: string, ...offers: Parameters<typeof offer>[0][]) => View} */
export const messageView = (state, sentence, ...offers) => ({
  state,
  bar: { sentence, answers: offers.map(offer) },
});

/** @type {(error: unknown) => string} */
export const explain = (error) =>
  (error instanceof EngineError && t.overlay.failures[error.code]) ||
  (error instanceof Error ? error.message : String(error));

/** @type {(error: unknown) => View} */
export function failureView(error) {
  const code = error instanceof EngineError ? error.code : "";
  if (code === "bad-level" || code === "mismatch")
    return messageView("review", explain(error), "correct", "box");
  const install = `decant install --extension-id ${chrome.runtime?.id}`;
  const command = { "host-missing": install, "host-old": install, "host-stopped": "decant doctor" }[code];
  return { state: "error", bar: { sentence: explain(error), answers: [offer("retry")], command } };
}

/** @type {(watcher: Watcher, shapes: SVGElement[]) => SVGElement[]} */
export const offTheSamples = ({ reader, board, anchor }, shapes) =>
  keptOff("sampled", reader === "capture" ? anchor.carry(puzzleOn(board).sampled) : [], shapes);

/** @type {(watcher: Watcher) => View} The gravest doubt, at its one place, and what was read there. */
export function reviewView(watcher) {
  const puzzle = puzzleOn(watcher.board);
  const [{ code, box, tubes }] = watcher.board.reasons;
  // The counts are of the whole board. Any other doubt about several tubes is asked of the first.
  const named = code === "counts" || code === "unclear" ? [] : tubes.slice(0, 1);
  const place = named.length > 0 ? watcher.board.boxes[named[0] - 1] : box;
  const pieces = puzzle.pieces().filter((piece) => holds(place, centre(piece.box)));
  /** @param {Rect[]} boxes */
  const draw = (boxes) =>
    offTheSamples(watcher, [
      ...outline(grown(watcher.anchor.carryOne(place), GAP), "doubt"),
      ...pieces.map((own) => readAs(watcher.anchor.carryOne(own.box), own.piece)),
      ...puzzle.numbers(boxes, named),
    ]);
  const [accept, correct] = [offer("accept"), offer("correct")];
  const answers =
    code === "counts" ? [{ ...correct, isMain: true }, accept] : [{ ...accept, isMain: true }, correct];
  const sentence =
    code === "unclear" ? t.overlay.review : t.reasons[code](named.length ? t.tubeList(named) : "");
  return {
    state: "review",
    bar: { sentence, answers: [...answers, offer("reject")] },
    watcher,
    marks: { of: watcher.board, draw },
  };
}
