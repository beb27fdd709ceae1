// A sliding board on the page.

import { EngineError } from "../../engine/client.js";
import { t } from "../../shared/text/index.js";
import { centre, grown, lieAlike } from "../base/geometry.js";
import { svg } from "../overlay/elements.js";
import { arrowhead, BADGE, GAP, moveBadge, outline } from "../overlay/shapes.js";

/** @import { Board, Rect } from "../../shared/messages.js" */
/** @import { Plan, Puzzle } from "./puzzle.js" */

const GOALS = /** @type {const} */ (["blank-last", "blank-first", "snail", "snake"]);

/** @type {(board: Extract<Board, {kind: "tiles"}>) => Puzzle} */
export const tilesOn = (board) => ({
  moved: (move) => ({
    ...board,
    boxes: board.boxes.map(move),
    reasons: board.reasons.map((reason) => ({ ...reason, box: move(reason.box) })),
  }),
  liesLike: (other) => other.kind === "tiles" && lieAlike(board.boxes, other.boxes),
  agreesWith: (other) => other.kind === "tiles" && lieAlike(board.boxes, other.boxes),
  filled: board.boxes,
  isThin: false,
  laidLike: (other) =>
    other.kind === "tiles" && other.width === board.width && other.height === board.height
      ? { ...board, boxes: other.boxes }
      : undefined,
  slots: board.boxes.map((box) => [box]),
  sampled: [],
  pieces: () =>
    board.tiles.map((tile, cell) => ({
      box: board.boxes[cell],
      piece: String(tile || "–"),
      isDoubted: board.doubts.includes(cell),
    })),
  marks,
  numbers: () => [],
  say({ from, to, tile = 0 }) {
    const way = Math.abs(from - to) === 1 ? (from < to ? "right" : "left") : from < to ? "down" : "up";
    return board.is_picture
      ? t.slidePiece(Math.ceil(from / board.width), ((from - 1) % board.width) + 1, way)
      : t.slide(tile, way);
  },
  look: "tiles",
  hasObstacles: false,
  options: ({ game }) =>
    board.is_picture
      ? []
      : [
          {
            label: t.goal,
            choices: GOALS.map((goal) => ({
              name: goal,
              label: t.goals[goal],
              isOn: game?.goal === goal,
              command: { type: "choose-goal", goal },
            })),
          },
        ],
  piecesIn: ({ level }) => level?.kind === "tiles" && level.tiles,
  async corrected({ level }) {
    if (level?.kind !== "tiles" || level.width !== board.width || level.height !== board.height)
      throw new EngineError("mismatch", "The board has another size than the page's.");
    return { ...board, tiles: level.tiles, goal: level.goal, doubts: [], reasons: [], confident: true };
  },
});

/** @type {(boxes: Rect[], plan: Plan) => SVGElement[]} */
function marks(boxes, { steps, number, showsAll }) {
  if (steps.length === 0) return [];
  const [box, gap] = [boxes[steps[0].from - 1], boxes[steps[0].to - 1]];
  const [[x, y], [gapX, gapY]] = [centre(box), centre(gap)];
  const [dx, dy] = [gapX - x, gapY - y];
  const beyondEdge = 0.5 + 14 / Math.hypot(dx, dy);
  const head = `${arrowhead([x + beyondEdge * dx, y + beyondEdge * dy], [dx, dy], 14)}Z`;
  const badges = (showsAll ? steps : []).map(({ from }, rank) => {
    const [left, top] = boxes[from - 1];
    const badge = moveBadge([left + BADGE, top + GAP], number + rank, rank ? BADGE - 2 : BADGE);
    return svg("g", { class: rank ? "later" : "now" }, badge);
  });
  return [
    ...outline(grown(box, -2), "tile"),
    svg("path", { class: "pointer", d: head }),
    ...badges.reverse(),
  ];
}
