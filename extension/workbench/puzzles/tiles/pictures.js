// Tiles that are pieces of a picture. Each is cut from the board's crop, where the screenshot had it.

import { t } from "../../../shared/text/index.js";
import { grown, rectProps, union } from "../../board/geometry.js";
import { button } from "../../views/controls.js";
import { h } from "../../views/dom.js";
import { goalOrder, reordered, shifted } from "./edits.js";

/** @import { Rect } from "../../../shared/messages.js" */
/** @import { Scene } from "../stage.js" */
/** @import { Editor } from "../../state/editor.js" */
/** @import { Child, View } from "../../views/dom.js" */
/** @import { Editing, Tiles } from "../index.js" */

/** @typedef {Pick<Scene<Tiles>, "level" | "layout" | "palette">} Source */

/** The crop is in the page once, with the board, and every piece refers to it. */
const CROP = "crop";
/** In the stage's units. It leaves out the lines between the game's tiles. */
const TRIM = 2;

/** @type {(source: Source) => boolean} With no crop, as from a link, the tiles are numbered. */
export const hasPieces = ({ level, layout, palette }) =>
  Boolean(level.is_picture && layout?.tiles && palette.crop);

/** @type {(source: Source) => Child} */
export const cropView = ({ palette: { crop } }) =>
  crop &&
  h(
    "defs",
    {},
    h("image", { id: CROP, ...rectProps(crop.rect), href: crop.url, preserveAspectRatio: "none" }),
  );

/** @type {(source: Source, tile: number, box?: Rect) => View} */
export function pieceView({ layout }, tile, box) {
  const cut = layout?.boxes[layout.tiles?.indexOf(tile) ?? -1];
  const props = {
    ...(box && rectProps(box)),
    viewBox: cut && grown(cut, -TRIM).join(" "),
    preserveAspectRatio: "none",
  };
  return h(box ? "svg" : "svg.piece", { ...props, "aria-hidden": true }, h("use", { href: `#${CROP}` }));
}

/** @type {(source: Source, boxes: Rect[]) => Child} */
export const finishedView = (source, boxes) => [
  h("rect.tray", { ...rectProps(union(boxes)) }),
  ...goalOrder(source.level).map((tile, place) => tile > 0 && pieceView(source, tile, boxes[place])),
];

/** @type {(source: Source, onclick: () => void) => Child} The picture that the steps lead to. */
export function aimButton(source, onclick) {
  const boxes = source.layout?.boxes ?? [];
  const props = {
    type: "button",
    "data-action": "aim",
    title: t.finishedPicture,
    "aria-label": t.finishedPicture,
    onclick,
  };
  return (
    hasPieces(source) &&
    h("button.aim", props, h("svg", { viewBox: union(boxes).join(" ") }, finishedView(source, boxes)))
  );
}

/** @type {(editor: Editor<Tiles>, order: number[]) => void} */
function reorder(editor, order) {
  const { level, layout } = editor.draft;
  const tiles = layout?.tiles && reordered({ ...level, tiles: layout.tiles }, order).tiles;
  editor.change({ level: reordered(level, order), layout: layout && { ...layout, tiles } });
}

/** @type {Pick<Editing<Tiles>, "targets" | "chips" | "tools">} The editor shows the finished picture. */
export const arranging = {
  targets: (editor, boxes) =>
    boxes.map((box, place) => {
      const { level } = editor.draft;
      const label = t.placeInPicture(Math.floor(place / level.width) + 1, (place % level.width) + 1);
      const target = editor.target([place, 0], box, label);
      const [first = place] = editor.selected ?? [];
      const order = goalOrder(level);
      const exchange = () => reorder(editor, order.with(first, order[place]).with(place, order[first]));
      return first === place ? target : { ...target, onTap: exchange };
    }),

  chips: () => h("p.aside", { style: "grid-column: 1 / -1" }, t.howToArrange),

  tools(editor) {
    const { level } = editor.draft;
    /** @type {(label: string, columns: number, rows: number) => Child} */
    const shift = (label, columns, rows) =>
      button(label, () => reorder(editor, shifted(level, columns, rows)), {
        action: columns ? "shift-right" : "shift-down",
      });
    return [shift(t.shiftRight, 1, 0), shift(t.shiftDown, 0, 1)];
  },
};
