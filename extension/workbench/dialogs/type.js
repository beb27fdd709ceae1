// A level typed as text.

import { EngineError } from "../../engine/client.js";
import { t } from "../../shared/text/index.js";
import { describeError } from "../puzzles/phrases.js";
import { takeText } from "../state/intake.js";
import { button, choice, notice, stepper, toggle } from "../views/controls.js";
import { h } from "../views/dom.js";

/** @import { Bench, Dialog } from "../state/bench.js" */

const KINDS = /** @type {const} */ (["auto", "tubes", "tiles"]);
/** The fewest and the most lines that the field shows. */
const ROWS = [6, 10];
const BLANK = { text: "", kind: /** @type {(typeof KINDS)[number]} */ ("auto"), top_first: false, empty: 0 };

/** @type {EngineError | undefined} */
let problem;

/** @type {(bench: Bench) => typeof BLANK} It outlives the dialog and a reload, but not the tab. */
const draftOf = (bench) => ({ ...BLANK, ...bench.typing.get() });

/**
 * Opens a text as a level. One that cannot be read is shown for correction.
 * @param {Bench} bench
 * @param {string} text
 */
export const readText = (bench, text) => read(bench, { ...BLANK, text });

/** @type {(bench: Bench, draft: typeof BLANK) => Promise<void>} */
function read(bench, draft) {
  const { kind, empty, ...options } = draft;
  return bench.attempt(async () => {
    problem = undefined;
    try {
      await takeText(bench, {
        ...options,
        kind: kind === "auto" ? undefined : kind,
        empty: empty || undefined,
      });
      if (draftOf(bench).text === draft.text) bench.typing.set(undefined);
    } catch (error) {
      if (!(error instanceof EngineError && ["bad-level", "too-large"].includes(error.code))) {
        bench.show();
        throw error;
      }
      problem = error;
      bench.typing.set(draft);
      bench.show("type");
    }
  });
}

/** @type {(text: string) => number} */
const lineCount = (text) => text.split("\n").length;

/**
 * Puts the caret at the end of a line, and that line in view, once for each refusal.
 * @param {HTMLTextAreaElement} field
 * @param {number} line
 */
function showLine(field, line) {
  if (field.dataset.line) return;
  field.dataset.line = String(line);
  const end = field.value.split("\n").slice(0, line).join("\n").length;
  field.setSelectionRange(end, end);
  requestAnimationFrame(() => {
    field.scrollTop = (field.scrollHeight * line) / lineCount(field.value) - field.clientHeight / 2;
  });
}

/** @type {(bench: Bench) => Dialog} */
export function typeDialog(bench) {
  const view = () => {
    const draft = draftOf(bench);
    /** @param {Partial<typeof BLANK>} changes */
    const change = (changes) => {
      bench.typing.set({ ...draft, ...changes });
      // Lines that were added or removed move the one that was marked.
      if (problem && lineCount(changes.text ?? draft.text) !== lineCount(draft.text))
        problem.line = undefined;
      bench.refresh();
    };
    const { line, reading } = problem ?? {};
    /** @param {string} text */
    const useReading = (text) => {
      problem = undefined;
      change({ text });
    };
    return [
      h("p.aside", { id: "about-text" }, t.aboutText),
      h("textarea.field.lines", {
        key: problem,
        rows: Math.min(Math.max(lineCount(draft.text), ROWS[0]), ROWS[1]),
        wrap: "off",
        style: line && `--marked: ${line}`,
        "aria-invalid": Boolean(problem),
        after: (/** @type {HTMLTextAreaElement} */ field) => line && showLine(field, line),
        value: draft.text,
        placeholder: t.textExample,
        autofocus: true,
        spellcheck: "false",
        autocapitalize: "off",
        "aria-label": t.levelText,
        "aria-describedby": "about-text",
        oninput: (/** @type {Event} */ { target }) =>
          change({ text: /** @type {HTMLTextAreaElement} */ (target).value }),
      }),
      problem && draft.text && notice("warning", describeError(problem)),
      reading &&
        draft.text &&
        reading !== draft.text.trim() &&
        button(t.useReading, () => useReading(reading), { action: "use-reading" }),
      choice(t.puzzle, KINDS, t.kinds, draft.kind, (kind) => change({ kind })),
      draft.kind !== "tiles" &&
        h(
          "div.row",
          {},
          toggle(t.topFirst, draft.top_first, (top_first) => change({ top_first })),
          stepper(t.emptyTubes, draft.empty, [0, 8], (empty) => change({ empty })),
        ),
      button(t.solveIt, () => read(bench, draft), {
        icon: "solve",
        kind: "primary",
        action: "read",
        isOff: !draft.text.trim(),
      }),
    ];
  };
  return { title: () => t.typeLevel, view };
}
