// The rules of the tubes being edited, and the rows that they stand in.

import { t } from "../../../shared/text/index.js";
import { rowsOf } from "../../board/geometry.js";
import { choice, stepper } from "../../views/controls.js";
import { h } from "../../views/dom.js";
import { LANDINGS, OUTLETS, RULES, WINS } from "./choices.js";
import { fittedRows, tubeBoxes } from "./layout.js";

/** @import { Dialog } from "../../state/bench.js" */
/** @import { Editor } from "../../state/editor.js" */
/** @import { Tubes } from "../index.js" */

/** @type {(editor: Editor<Tubes>) => Dialog} */
export function rulesDialog(editor) {
  const view = () => {
    const { level, layout } = editor.draft;
    /** @param {Partial<Tubes>} changes */
    const change = (changes) => editor.change({ level: { ...level, ...changes } });
    const rows = rowsOf(tubeBoxes(level, editor.draft.rows));
    const count = level.tubes.length;
    const lengths = rows.map((length, row) => {
      const before = rows.slice(0, row).reduce((sum, own) => sum + own, 0);
      return stepper(t.row(row + 1), length, [1, count - before], (own) =>
        editor.change({ rows: fittedRows(rows.with(row, own), count) }),
      );
    });
    return [
      choice(t.aMove, RULES, t.moveRules, level.rules ?? "water", (rules) => change({ rules })),
      choice(t.landsOn, LANDINGS, t.landings, level.landing ?? "like", (landing) => change({ landing })),
      choice(t.toWin, WINS, t.winRules, level.win ?? "full", (win) => change({ win })),
      choice(t.poursFrom, OUTLETS, t.outlets, level.pour_from ?? "top", (pour_from) => change({ pour_from })),
      !layout && h("fieldset.choice", {}, h("legend", {}, t.perRow), h("div.sizes", {}, lengths)),
    ];
  };
  return { title: () => t.rules, view };
}
