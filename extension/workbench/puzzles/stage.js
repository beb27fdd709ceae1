// A board as one drawing: its picture, its pieces, marks over them, and buttons on top.

import { t } from "../../shared/text/index.js";
import { grown, rectProps, union } from "../board/geometry.js";
import { arrowView, doubtView, selectionView } from "../board/marks.js";
import { targetsView } from "../board/targets.js";
import { h } from "../views/dom.js";
import { kindOf } from "./index.js";

/** @import { Level, Rect, RouteStep } from "../../shared/messages.js" */
/** @import { Frame } from "../state/motion.js" */
/** @import { Palette } from "../board/palette.js" */
/** @import { Draft, Layout, Picture, Spot } from "../store/records.js" */
/** @import { Props } from "../views/dom.js" */
/** @import { Target } from "../board/targets.js" */

/**
 * @template {Level} [L=Level]
 * @typedef {object} Scene
 * @property {L} level
 * @property {Palette} palette
 * @property {string} [id] The puzzle's.
 * @property {Layout} [layout]
 * @property {number[]} [rows]
 * @property {Frame<L>} [frame] The move that is bringing the level about.
 * @property {Picture} [picture]
 * @property {boolean} [isAsRead] The level is the one in the picture, so the picture can stand for it.
 * @property {boolean} [isEdited]
 * @property {Spot[]} [doubts]
 * @property {Draft["reasons"]} [reasons]
 * @property {Spot} [selected]
 * @property {number} [zoom] Pixels to a unit of the stage, where the board is not to fit it.
 * @property {Props} [gestures] Handlers for the whole board.
 * @property {RouteStep[]} [moves] The move to make, then those after it.
 * @property {boolean} [isRound] The moves are made in one go, so several are drawn.
 * @property {number} [number] Of the move to make.
 * @property {Record<string, number | undefined>} [states] The part in each state, such as `lifted`.
 * @property {(boxes: Rect[], slots: Rect[][]) => Target[]} [targets]
 */

/** A few tubes on a large screen should not become giants. */
const LARGEST_SCALE = 2.1;

/** @type {(draft: Pick<Draft, "level" | "layout" | "rows">) => Rect[]} One for each tube or cell. */
export const boxesOf = ({ level, layout, rows }) => layout?.boxes ?? kindOf(level).boxes(level, rows);

/** @type {(draft: Pick<Draft, "level" | "layout" | "rows">) => Rect} The board, with room for arrows and numbers. */
export const viewOf = (draft) => grown(union(boxesOf(draft)), ...kindOf(draft.level).margins);

/** @param {Scene} scene */
export function boardView(scene) {
  const { level, palette, layout, frame, moves = [], selected, zoom } = scene;
  const kind = kindOf(level);
  const picture = layout && scene.picture;
  const isPictured = Boolean(picture && scene.isAsRead && !frame);
  const boxes = boxesOf(scene);
  const slots = kind.slots(level, boxes, isPictured ? layout?.slots : undefined);
  const arrows = frame ? [] : moves.slice(0, (isPictured || scene.isRound) && kind.numbersArrows ? 3 : 1);
  const states = Object.entries({
    ...(arrows[0] && { from: arrows[0].from - 1, to: arrows[0].to - 1 }),
    ...scene.states,
  });
  /** @param {number} part */
  const statesOf = (part) => states.map(([state, own]) => own === part && state);
  const doubted = scene.isAsRead && !frame ? doubtedPlaces(scene, slots) : [];
  const targets = scene.targets?.(boxes, slots);
  const signs = (targets ?? []).filter(({ sign }) => sign).map(({ rect }) => rect);
  const view = union([viewOf(scene), ...signs, ...doubted.map((place) => grown(place, 10))]);
  const [width, height] = [view[2], view[3]].map((side) => side * (zoom ?? LARGEST_SCALE));
  return h(
    "svg.board",
    {
      ...scene.gestures,
      key: scene.id,
      viewBox: view.join(" "),
      class: [isPictured && "pictured", zoom && "zoomed"],
      role: scene.targets ? "group" : "img",
      "aria-label": scene.targets
        ? t.board
        : boxes.map((_, part) => kind.describePart(level, part, palette)).join(t.listBreak),
      style: `--width: ${width}px; --height: ${height}px`,
    },
    picture &&
      h("image.picture", {
        ...rectProps(picture.rect),
        href: picture.url,
        class: !isPictured && "faded",
        preserveAspectRatio: "none",
      }),
    h(
      "g.art",
      { "aria-hidden": true },
      h("g", {}, kind.labels(scene, boxes, statesOf)),
      h(
        "g",
        { key: isPictured },
        isPictured ? kind.reading(scene, boxes, slots) : kind.pieces(scene, boxes, statesOf),
      ),
      h("g", {}, doubted.map(doubtView)),
      selected && slots[selected[0]]?.[selected[1]] && selectionView(slots[selected[0]][selected[1]]),
      h(
        "g",
        {},
        arrows
          .map(({ from, to }, rank) => {
            const number = kind.numbersArrows && scene.number ? scene.number + rank : undefined;
            return arrowView(kind.curve(boxes[from - 1], boxes[to - 1], rank), number, rank);
          })
          .reverse(),
      ),
    ),
    targets && targetsView(targets),
  );
}

/** @type {(scene: Scene, slots: Rect[][]) => Rect[]} The units in doubt, and the place of each reason that has none of them. */
function doubtedPlaces({ doubts = [], reasons = [], layout }, slots) {
  const units = doubts.map(([part, unit]) => slots[part]?.[unit]).filter(Boolean);
  const others = reasons.filter(
    ({ code, tubes }) =>
      !["number", "order"].includes(code) && !doubts.some(([part]) => tubes.includes(part + 1)),
  );
  const placesOf = (/** @type {(typeof reasons)[number]} */ { tubes, box }) =>
    tubes.length > 0
      ? tubes.flatMap((tube) => (slots[tube - 1] ? [union(slots[tube - 1])] : []))
      : layout && box
        ? [box]
        : [];
  return [...units, ...others.flatMap(placesOf)];
}

/** @type {(draft: Draft, palette: Palette) => import("../views/dom.js").View} A level at a glance. */
export function thumbnailView(draft, palette) {
  const boxes = boxesOf(draft);
  const props = { viewBox: grown(union(boxes), 8).join(" "), "aria-hidden": true };
  return h("svg.thumbnail", props, kindOf(draft.level).thumbnail(draft.level, boxes, palette));
}
