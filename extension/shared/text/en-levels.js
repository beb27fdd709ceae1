// What reading a typed level has to say, in English.

import { some } from "./en-grammar.js";

/** @import { Fault, Note } from "../messages.js" */
/** @import { ByCode } from "./en-grammar.js" */

/** @type {Partial<ByCode<Fault>>} For any other, the engine's own English is shown. */
export const levelFaults = {
  "damaged-picture": () => "The picture is damaged or cut short. Save or download it again.",
  "no-room": () => "Every tube is full, so the empty ones are missing. Add a line with - for each.",
};

/** @type {ByCode<Note>} */
export const levelNotes = {
  skipped: ({ line, text }) => `Line ${line}, “${text}”, was skipped.`,
  "empty-mark": ({ mark }) => `“${mark}” was read as empty.`,
  "blank-rows": ({ count }) => `${some(count, "blank row")} became empty tubes.`,
  "top-first": () => "The tubes were read top first.",
  square: ({ side }) => `The numbers were read as ${side} × ${side}.`,
  "blank-mark": ({ mark }) => `“${mark}” was read as the blank.`,
  "stated-goal": () => "The second board was read as the goal.",
  renamed: ({ from, to }) => `“${from}” was read as “${to}”.`,
  ignored: ({ field }) => `“${field}” was ignored.`,
  renumbered: ({ first }) => `The text counts its tubes from ${first}; the steps count from 1.`,
};
