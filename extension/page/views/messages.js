// What the overlay shows while no game is followed.

import { EngineError } from "../../engine/client.js";
import { t } from "../../shared/text/index.js";
import { keptOff, outline, readAs } from "../overlay/shapes.js";
import { puzzleOn } from "../puzzles/index.js";

/** @import { Rect } from "../../shared/messages.js" */
/** @import { BarView } from "../overlay/bar.js" */
/** @import { View } from "../overlay/overlay.js" */
/** @import { Watcher } from "../watch/watcher.js" */

/** @type {(state: View["state"], headline: string, offers?: BarView["offers"]) => View} */
export const messageView = (state, headline, offers) => ({ state, bar: { headline, offers } });

/** @type {(error: unknown) => string} */
export const explain = (error) =>
  (error instanceof EngineError && t.overlay.failures[error.code]) ||
  (error instanceof Error ? error.message : String(error));

/** @type {(error: unknown) => View} */
export function failureView(error) {
  const code = error instanceof EngineError ? error.code : "";
  if (code === "bad-level" || code === "mismatch")
    return messageView("review", explain(error), ["correct", "box"]);
  const install = `decant install --extension-id ${chrome.runtime?.id}`;
  const command = { "host-missing": install, "host-old": install, "host-stopped": "decant doctor" }[code];
  return { state: "error", bar: { headline: explain(error), offers: ["retry"], command } };
}

/** @type {(watcher: Watcher, shapes: SVGElement[]) => SVGElement[]} */
export const offTheSamples = ({ reader, board, anchor }, shapes) =>
  keptOff("sampled", reader === "capture" ? anchor.carry(puzzleOn(board).sampled) : [], shapes);

/** @type {(watcher: Watcher) => View} */
export function reviewView(watcher) {
  const { board, anchor } = watcher;
  const pieces = puzzleOn(board).pieces();
  const hasDoubted = pieces.some(({ isDoubted }) => isDoubted);
  const now = anchor.carryOne;
  const draw = () =>
    offTheSamples(watcher, [
      ...board.reasons.flatMap(({ box, tubes }) =>
        hasDoubted && tubes.length ? [] : outline(now(box), "doubt"),
      ),
      ...pieces.flatMap(({ box, piece, isDoubted }) => [
        ...(isDoubted ? outline(now(box), "doubt") : []),
        readAs(now(box), piece),
      ]),
    ]);
  const reasons = board.reasons.map(({ code, tubes }) =>
    t.reasons[code](tubes.length ? t.tubeList(tubes) : ""),
  );
  return {
    state: "review",
    bar: { headline: t.overlay.review, note: reasons.join(" "), offers: ["accept", "correct", "box"] },
    watcher,
    marks: { of: board, draw },
  };
}
