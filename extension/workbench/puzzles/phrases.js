// What the engine says, in the player's words.

import { language, t } from "../../shared/text/index.js";
import { engineWords } from "../views/controls.js";
import { h } from "../views/dom.js";
import { kindOf } from "./index.js";

/** @import { EngineError } from "../../engine/client.js" */
/** @import { Inspection, Note } from "../../shared/messages.js" */
/** @import { Bench } from "../state/bench.js" */
/** @import { Reason } from "../store/records.js" */

/** @type {(table: object, code: string) => any} */
const entry = (table, code) => (Object.hasOwn(table, code) ? Reflect.get(table, code) : undefined);

/** @type {(reasons: Reason[]) => string} The gravest of them. */
export const describeDoubt = ([reason]) =>
  (reason && entry(t.reasons, reason.code)?.(reason.tubes.length > 0 ? t.tubeList(reason.tubes) : "")) ||
  t.checkAll;

/** @type {(reasons?: Reason[]) => string} What a picture lacks, which is then why its board does not add up. */
export function describeCause(reasons = []) {
  const causes = reasons.filter(({ code }) => ["two-boards", "cut-off", "covered", "gap"].includes(code));
  return causes.length > 0 ? `${describeDoubt(causes)} ` : "";
}

/** @type {(refusal: import("../../shared/messages.js").Refusal, palette: import("../board/palette.js").Palette) => string} */
export const describeRefusal = ({ code, tube, color }, palette) =>
  t.refusals[code](tube, color === undefined ? "" : palette.paint(color).name);

/** @param {EngineError} error */
export function describeError({ code, message, fault, line }) {
  const title = h("b", { "data-fault": code }, entry(t.faults, code) ?? t.faults.internal);
  const own = fault && entry(t.levelFaults, fault.code)?.(fault);
  if (own) return [title, h("p.detail", {}, line ? t.atLine(line, own) : own)];
  // These titles say all that there is to say.
  const isWhole =
    ["no-board", "browser-old", "screen-forbidden"].includes(code) ||
    (code === "bad-image" && language !== "en");
  return [title, !isWhole && engineWords(message)];
}

/** @type {(note: Note) => string} What was assumed or skipped in reading a text. */
export const describeNote = (note) => entry(t.levelNotes, note.code)(note);

/** @type {(bench: Bench, problem: string, position?: Inspection) => import("../views/dom.js").Child} */
export function describeProblem({ current: { level, layout, reasons }, palette }, problem, position) {
  const counts = position && kindOf(level).describeCounts(position, palette).join(" ");
  // The engine also names the likely slip, but in English, and a picture's colours by their codes.
  const cause = describeCause(reasons);
  return counts && (language !== "en" || layout || cause)
    ? h("p", {}, cause, counts)
    : [cause && h("p", {}, cause), engineWords(problem)];
}
