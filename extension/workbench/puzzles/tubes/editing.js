// The editor's buttons for tubes: on the board, and beneath it.

import { t } from "../../../shared/text/index.js";
import { chip } from "../../board/chips.js";
import { grown, union } from "../../board/geometry.js";
import { HIDDEN } from "../../board/palette.js";
import { button, stepper } from "../../views/controls.js";
import { h } from "../../views/dom.js";
import { icon } from "../../views/icons.js";
import { MOST_DRAWN } from "../checks.js";
import { oddCapacity } from "./drawing.js";
import { addTube, gapsOf, paintUnit, removeTube, resizeTube, resizeTubes, rowGapsOf } from "./edits.js";
import { capacitiesOf } from "./layout.js";
import { obstacleDialog } from "./obstacle-dialog.js";
import { obstacleWords, withoutObstacle } from "./obstacles.js";
import { rulesDialog } from "./rules.js";

/** @import { ColorName, Rect, TubePosition } from "../../../shared/messages.js" */
/** @import { Target } from "../../board/targets.js" */
/** @import { Editor } from "../../state/editor.js" */
/** @import { Editing, Tubes } from "../index.js" */

/** @type {Editing<Tubes>} */
export const editing = {
  words: () => ({ blank: t.howToPaint, selected: t.nowPickColor, values: t.colors }),

  put(editor, [tube, tapped], color) {
    const { level } = editor.draft;
    const { length } = level.tubes[tube];
    if (color === null) {
      if (length > 0) editor.change(paintUnit(editor.draft, [tube, Math.min(tapped, length - 1)], null));
      return;
    }
    // A thumb that is filling a tube from empty taps its middle, whatever is there by now.
    const isFilling =
      editor.brush !== undefined && editor.filling === tube && length < capacitiesOf(level)[tube];
    const unit = isFilling ? length : tapped;
    editor.filling = isFilling || length === 0 ? tube : undefined;
    editor.change(paintUnit(editor.draft, [tube, unit], color));
  },

  isGap: ({ tubes }, [tube, unit]) => unit >= tubes[tube].length,

  gapAfter(level, [first]) {
    const capacities = capacitiesOf(level);
    const tube = level.tubes.findIndex((units, index) => index >= first && units.length < capacities[index]);
    return tube < 0 ? undefined : [tube, level.tubes[tube].length];
  },

  targets(editor, boxes, slots) {
    if (editor.task === "add") return gapTargets(editor, boxes);
    if (editor.task === "remove") return removalTargets(editor, boxes);
    return editor.draft.level.tubes.flatMap((units, tube) => {
      const own = slots[tube].map((slot) => grown(slot, 8, 0));
      const filled = units.map((color, unit) =>
        editor.target([tube, unit], own[unit], t.unit(tube + 1, unit + 1, editor.palette.paint(color).name)),
      );
      const room = own.slice(units.length);
      return room.length > 0
        ? [...filled, editor.target([tube, units.length], union(room), t.addTo(tube + 1))]
        : filled;
    });
  },

  listed(editor) {
    const { level } = editor.draft;
    const rows = (level.obstacles ?? []).map((obstacle) => {
      const words = `${t.tubeList(obstacle.tubes)}${t.colon}${obstacleWords(obstacle, editor.palette)}`;
      const remove = () => editor.change({ level: withoutObstacle(level, obstacle) });
      const cross = {
        icon: /** @type {const} */ ("close"),
        kind: "round quiet cross",
        action: `remove ${words}`,
      };
      return h(
        "div.row.listed-one",
        {},
        h("span.sentence", {}, words),
        button(t.forgetRule(words), remove, cross),
      );
    });
    return rows.length > 0 && h("div.listed", { "data-role": "obstacles" }, rows);
  },

  chips(editor) {
    const { brush } = editor;
    const position = /** @type {TubePosition | undefined} */ (editor.position);
    /** @param {ColorName} color */
    const detailOf = (color) => {
      const { count, needed } = position?.counts.find((own) => own.color === color) ?? {};
      const props = {
        "aria-pressed": brush === color,
        class: Boolean(position?.problem) && count !== needed && "off",
      };
      return {
        props,
        count: count && needed ? (count === needed ? `${count}` : `${count}/${needed}`) : undefined,
      };
    };
    return [
      editor.tray.chips((color) => editor.pick(color), detailOf),
      chip(
        t.hiddenUnit,
        () => editor.pick(HIDDEN),
        { class: "tool", "aria-pressed": brush === HIDDEN },
        HIDDEN,
      ),
      chip(
        t.erase,
        () => editor.pick(null),
        { class: "tool", "aria-pressed": brush === null },
        icon("eraser"),
      ),
    ];
  },

  tools: (editor) => (editor.selected ? ownTools(editor, editor.selected[0]) : boardTools(editor)),

  oddity: ({ draft }) => oddCapacity(draft.level),

  dialogs: (editor) => ({ rules: rulesDialog(editor), obstacle: obstacleDialog(editor) }),
};

/** @type {(editor: Editor<Tubes>, boxes: Rect[]) => Target[]} */
const gapTargets = (editor, boxes) => [
  ...tubeGapTargets(editor, boxes),
  ...rowGapsOf(boxes).map((gap) => ({
    rect: grown(gap.box, 6, -gap.box[3] * 0.3),
    label: t.addRow(gap.row + 1),
    name: `row ${gap.row + 1}`,
    sign: "+",
    onTap: () => editor.change(addTube(editor.draft, gap)),
  })),
];

/** @type {(editor: Editor<Tubes>, boxes: Rect[]) => Target[]} */
const tubeGapTargets = (editor, boxes) =>
  gapsOf(boxes).map((gap, place, gaps) => {
    const [x, y, width, height] = gap.box;
    const [isFirst, isLast] = [gaps[place - 1]?.row !== gap.row, gaps[place + 1]?.row !== gap.row];
    // The ends of a row are drawn close to it, where the stage still has room.
    const left = isFirst
      ? boxes[gap.index][0] - width * 0.72
      : isLast
        ? boxes[gap.index - 1][0] + width * 0.72
        : x;
    return {
      rect: grown([left, y, width, height], 6),
      label: isLast ? t.addAfter(gap.index) : t.addBefore(gap.index + 1),
      name: isLast ? `after ${gap.index}` : `before ${gap.index + 1}`,
      sign: "+",
      onTap: () => editor.change(addTube(editor.draft, gap)),
    };
  });

/** @type {(editor: Editor<Tubes>, boxes: Rect[]) => Target[]} */
const removalTargets = (editor, boxes) =>
  boxes.map((box, tube) => ({
    rect: grown(box, 8),
    label: t.removeTube(tube + 1),
    name: `remove ${tube + 1}`,
    sign: "−",
    onTap: () => editor.change(removeTube(editor.draft, tube)),
  }));

/** @param {Editor<Tubes>} editor */
function boardTools(editor) {
  const { level, layout } = editor.draft;
  const { tubes } = level;
  const longest = Math.max(1, ...tubes.map((units) => units.length));
  /** @param {number} count */
  const recount = (count) => {
    const isAdding = count > tubes.length;
    const areAlike = tubes.flat().length === 0 && !level.capacities && !level.obstacles && !layout;
    if (!areAlike) editor.begin(isAdding ? "add" : "remove");
    else
      editor.change({ level: { ...level, tubes: Array.from({ length: count }, () => []) }, rows: undefined });
  };
  return [
    stepper(t.tubes, tubes.length, [2, MOST_DRAWN], recount),
    stepper(t.capacity, Math.max(...capacitiesOf(level)), [longest, MOST_DRAWN], (capacity) =>
      editor.change({ level: resizeTubes(level, capacity) }),
    ),
    button(t.rules, () => editor.show("rules"), { icon: "rules", action: "rules", kind: "round" }),
  ];
}

/** @type {(editor: Editor<Tubes>, tube: number) => import("../../views/dom.js").Child} */
function ownTools(editor, tube) {
  const { level } = editor.draft;
  const [units, unit] = [level.tubes[tube], editor.selected?.[1] ?? 0];
  const least = Math.max(1, units.length);
  const mayInsert = unit < units.length && units.length < capacitiesOf(level)[tube];
  const insert = () =>
    editor.change({ level: { ...level, tubes: level.tubes.with(tube, units.toSpliced(unit, 0, HIDDEN)) } }, [
      tube,
      unit,
    ]);
  return [
    stepper(t.tubeHolds(tube + 1), capacitiesOf(level)[tube], [least, MOST_DRAWN], (capacity) =>
      editor.change(resizeTube(editor.draft, tube, capacity), [
        tube,
        Math.min(capacity - 1, editor.selected?.[1] ?? 0),
      ]),
    ),
    mayInsert && button(t.insertBelow, insert, { icon: "plus", kind: "round", action: "insert" }),
    button(t.obstacle, () => editor.show("obstacle"), {
      icon: "lock",
      action: "obstacle",
      kind: mayInsert ? "round" : "",
    }),
    button(t.deselect, () => editor.drop(), { icon: "check", action: "deselect", kind: "round" }),
  ];
}
