// A board of sliding tiles: at rest, in the middle of a move, or over its picture.

import { centerOf, grown, mix, phase, rectProps, union } from "../../board/geometry.js";
import { numberView } from "../../board/marks.js";
import { h } from "../../views/dom.js";
import { cropView, finishedView, hasPieces, pieceView } from "./pictures.js";

/** @import { Rect } from "../../../shared/messages.js" */
/** @import { Adapter, Tiles } from "../index.js" */

/** @typedef {Adapter<Tiles>} Own */

/** @type {(tile: number, box: Rect, states?: (string | false)[]) => import("../../views/dom.js").View} */
function tileView(tile, box, states = []) {
  const face = grown(box, -1, -1, -5);
  const [x, y] = centerOf(face);
  return h(
    "g.tile",
    { class: states },
    h("rect.edge", { ...rectProps(grown(box, -1)), rx: 11 }),
    h("rect.face", { ...rectProps(face), rx: 11 }),
    h("text", { x, y, "font-size": tile < 100 ? 26 : 19 }, tile),
  );
}

/** @type {Own["pieces"]} */
export function pieces(scene, boxes, statesOf) {
  const { level, frame } = scene;
  if (scene.isEdited && hasPieces(scene)) return [cropView(scene), finishedView(scene, boxes)];
  const { tiles, goal } = frame?.level ?? level;
  const blank = boxes[tiles.indexOf(0)];
  const faces = tiles.map((tile, cell) => {
    if (tile === 0) return h("g");
    const share = tile === frame?.step.tile ? phase(frame.time, 0, 1) : 0;
    const box = /** @type {Rect} */ (
      boxes[cell].map((own, edge) => (share ? mix(own, blank[edge], share) : own))
    );
    if (hasPieces(scene)) return pieceView(scene, tile, grown(box, -0.5));
    return tileView(tile, box, [tile === (goal ? goal[cell] : cell + 1) && "home", ...statesOf(cell)]);
  });
  return [
    hasPieces(scene) && cropView(scene),
    h("rect.tray", { ...rectProps(grown(union(boxes), 7)), rx: 17 }),
    ...boxes.map((box) => h("rect.well", { ...rectProps(grown(box, -2)), rx: 10 })),
    ...faces,
  ];
}

/** @type {Own["reading"]} Each tile bears the number that was read. One that was changed since is drawn anew. */
export function reading(scene, boxes) {
  const { level, layout } = scene;
  if (hasPieces(scene)) return [cropView(scene), scene.isEdited && finishedView(scene, boxes)];
  return level.tiles.map((tile, cell) => {
    const [x, y] = boxes[cell];
    if (tile === (layout?.tiles?.[cell] ?? tile)) return numberView(tile || "–", [x + 14, y + 11], ["small"]);
    return h(
      "g",
      {},
      h("rect.tray", { ...rectProps(boxes[cell]), rx: 4 }),
      tile > 0 && tileView(tile, boxes[cell]),
    );
  });
}

/** @type {Own["thumbnail"]} */
export const thumbnail = ({ tiles }, boxes) =>
  tiles.map((tile, cell) => tile > 0 && tileView(tile, boxes[cell]));

/** @type {Own["curve"]} */
export function curve(from, to) {
  const [[fromX, fromY], [toX, toY]] = [centerOf(from), centerOf(to)];
  return [0.52, 0.7, 0.85, 1.05].map((share) => [mix(fromX, toX, share), mix(fromY, toY, share)]);
}
