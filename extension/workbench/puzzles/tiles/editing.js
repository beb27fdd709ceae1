// The editor's buttons for tiles: on the board, and beneath it.

import { t } from "../../../shared/text/index.js";
import { chip } from "../../board/chips.js";
import { button, choice, stepper } from "../../views/controls.js";
import { icon } from "../../views/icons.js";
import { GOALS, goalOf, LONGEST_SIDE, placeTile, resizeTiles, withGoal } from "./edits.js";
import { arranging, hasPieces } from "./pictures.js";

/** @import { Editor } from "../../state/editor.js" */
/** @import { Editing, Tiles } from "../index.js" */

/** @type {(level: Tiles, cell: number) => string} */
export const describeCell = ({ width, tiles }, cell) =>
  t.cell(Math.floor(cell / width) + 1, (cell % width) + 1, tiles[cell]);

/** @type {Editing<Tiles>} */
const numbering = {
  words: (level) => ({
    blank: t.howToEnter,
    selected: level?.is_picture ? t.nowPickPiece : t.nowPickNumber,
    values: t.kinds.tiles,
  }),

  put(editor, [cell], tile) {
    const { level, doubts } = editor.draft;
    editor.change({
      level: placeTile(level, cell, Number(tile)),
      doubts: doubts?.filter(([own]) => own !== cell),
    });
    // A tile goes in one cell only.
    if (tile !== 0) editor.brush = undefined;
  },

  isGap: ({ tiles }, [cell]) => !tiles[cell],

  gapAfter({ tiles }, [first]) {
    const cell = tiles.indexOf(0, first + 1);
    return cell < 0 ? undefined : [cell, 0];
  },

  targets: (editor, boxes) =>
    boxes.map((box, cell) => editor.target([cell, 0], box, describeCell(editor.draft.level, cell))),

  listed: () => undefined,

  chips(editor) {
    const { tiles } = editor.draft.level;
    const placed = new Set(tiles);
    return tiles.map((_, index) => {
      const tile = (index + 1) % tiles.length;
      const props = { class: ["tool", !placed.has(tile) && "wanted"], "aria-pressed": editor.brush === tile };
      return chip(String(tile || t.blank), () => editor.pick(tile), props, tile || icon("eraser"));
    });
  },

  tools(editor) {
    const { level } = editor.draft;
    /** @type {(width: number, height: number) => void} */
    const resize = (width, height) =>
      editor.change({
        level: resizeTiles(level, width, height),
        layout: undefined,
        doubts: undefined,
      });
    return [
      stepper(t.columns, level.width, [2, LONGEST_SIDE], (width) => resize(width, level.height)),
      stepper(t.rows, level.height, [2, LONGEST_SIDE], (height) => resize(level.width, height)),
      button(t.rules, () => editor.show("rules"), { icon: "rules", action: "rules", kind: "round" }),
    ];
  },

  oddity: () => undefined,

  dialogs(editor) {
    const view = () => {
      const { level } = editor.draft;
      /** @type {keyof typeof t.goals} */
      const chosen = goalOf(level) ?? "own";
      return choice(t.goal, [...new Set([...GOALS, chosen])], t.goals, chosen, (name) => {
        if (name !== "own") editor.change({ level: withGoal(level, name) });
      });
    };
    return { rules: { title: () => t.rules, view } };
  },
};

/** @type {(editor: Editor<Tiles>) => typeof arranging} */
const wayFor = (editor) => (hasPieces({ ...editor.draft, palette: editor.palette }) ? arranging : numbering);

/** @type {Editing<Tiles>} */
export const editing = {
  ...numbering,
  targets: (editor, boxes, slots) => wayFor(editor).targets(editor, boxes, slots),
  chips: (editor) => wayFor(editor).chips(editor),
  tools: (editor) => wayFor(editor).tools(editor),
};
