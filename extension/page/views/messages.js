// What the overlay shows while no game is followed.

import { EngineError } from "../../engine/client.js";
import { installCommand } from "../../shared/install.js";
import { t } from "../../shared/text/index.js";
import { offer } from "../overlay/bar.js";
import { keptOff } from "../overlay/shapes.js";
import { puzzleOn } from "../puzzles/index.js";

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
  const install = installCommand();
  const command = { "host-missing": install, "host-old": install, "host-stopped": "decant doctor" }[code];
  return { state: "error", bar: { sentence: explain(error), answers: [offer("retry")], command } };
}

/** @type {(watcher: Watcher, shapes: SVGElement[]) => SVGElement[]} */
export const offTheSamples = ({ reader, board, anchor }, shapes) =>
  keptOff("sampled", reader === "capture" ? anchor.carry(puzzleOn(board).sampled) : [], shapes);
