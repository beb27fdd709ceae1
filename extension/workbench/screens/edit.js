// Painting a board, or correcting one that was read.

import { t } from "../../shared/text/index.js";
import { centerOf } from "../board/geometry.js";
import { kindOf } from "../puzzles/index.js";
import { describeCause, describeDoubt } from "../puzzles/phrases.js";
import { boardView } from "../puzzles/stage.js";
import { Editor } from "../state/editor.js";
import { learnFromPicture } from "../state/screenshots.js";
import { boardScreen, button, engineWords } from "../views/controls.js";
import { h } from "../views/dom.js";
import { icon } from "../views/icons.js";
import { pictureButton } from "./shared.js";

/** @import { Bench, Screen } from "../state/bench.js" */

/** Pixels to a unit of the stage, at which a tube's unit is about 64 by 40. */
const ZOOM = 1.15;

/** @type {(bench: Bench) => Screen} */
export function editScreen(bench) {
  const live = bench.game?.live;
  const game = live ? bench.startCorrection() : bench.guide();
  const editor = new Editor(bench, game);
  game.start();
  const solve = async () => {
    if (live) bench.useCorrection();
    const isVouched = !live && (bench.current.reasons || game.view?.undo === "correction");
    if (isVouched) await game.send({ type: "checked" });
    bench.go("solve");
    if (isVouched) bench.attempt(() => learnFromPicture(bench));
  };
  const view = () => {
    editor.inspect();
    const kind = kindOf(bench.current.level);
    const { editing } = kind;
    const change = game.view?.undo;
    const isOff = kind.isBlank(editor.draft.level) || Boolean(editor.position?.problem);
    const board = boardView({
      ...bench.scene,
      isEdited: true,
      selected: editor.selected,
      zoom: editor.zoom && ZOOM,
      gestures: { after: (/** @type {SVGSVGElement} */ svg) => scrollToZoom(svg, editor) },
      targets: (boxes, slots) => editing.targets(editor, boxes, slots),
    });
    return boardScreen(board, [
      h("div.verdict", { role: "status", "data-role": "counts" }, verdict(bench, editor)),
      editing.listed(editor),
      h("div.chips", { role: "group", "aria-label": editing.words().values }, editing.chips(editor)),
      h("div.row", { key: Boolean(editor.selected) }, editing.tools(editor)),
      h(
        "div.row",
        {},
        button(change ? t.takeBack[change] : t.undo, () => editor.undo(), {
          icon: "undo",
          kind: "round",
          action: "undo",
          isOff: !change,
        }),
        button(live?.useLabel() ?? (bench.current.reasons ? t.matchesGame : t.solveIt), solve, {
          icon: bench.current.reasons ? "check" : "solve",
          kind: "primary",
          action: "solve",
          isOff,
        }),
      ),
    ]);
  };
  const flipZoom = () => {
    editor.zoom = editor.zoom ? undefined : {};
    bench.refresh();
  };
  /** @param {KeyboardEvent} event */
  const onKey = ({ key }) => {
    if (key === "z") editor.undo();
    else if (key === "Escape") editor.drop();
    else return false;
    return true;
  };
  const tool = () => [
    button(t.zoom, flipZoom, {
      icon: "zoom",
      kind: "round quiet",
      action: "zoom",
      isPressed: Boolean(editor.zoom),
    }),
    pictureButton(bench),
  ];
  // Only the button vouches for a doubted board.
  const leave = () => live && game.view?.undo && !bench.current.reasons && bench.useCorrection();
  return { view, onKey, tool, leave, dialogs: kindOf(bench.current.level).editing.dialogs(editor) };
}

/** @type {(svg: SVGSVGElement, editor: Editor) => void} */
function scrollToZoom(svg, { zoom }) {
  const stage = svg.parentElement;
  if (!zoom?.on || !stage) return;
  const [x, y] = centerOf(zoom.on);
  const origin = svg.viewBox.baseVal;
  stage.scrollTo(
    (x - origin.x) * ZOOM - stage.clientWidth / 2,
    (y - origin.y) * ZOOM - stage.clientHeight / 2,
  );
  zoom.on = undefined;
}

/** @type {(bench: Bench, editor: Editor) => import("../views/dom.js").Child} */
function verdict(bench, editor) {
  const { position, selected, brush, task } = editor;
  const { level, reasons } = bench.current;
  const kind = kindOf(level);
  const warning = (/** @type {import("../views/dom.js").Child} */ words) =>
    h("div.bad", {}, icon("warning"), words);
  if (task) return task === "add" ? t.tapTheGap : t.tapToRemove;
  if (kind.isBlank(level)) return kind.editing.words().blank;
  if (position?.problem)
    return warning([
      describeCause(reasons),
      kind.describeCounts(position, bench.palette).join(" ") || engineWords(position.problem),
    ]);
  if (selected) return kind.editing.words(level).selected;
  if (reasons) return warning(describeDoubt(reasons));
  const oddity = kind.editing.oddity(editor);
  if (oddity) return warning(oddity);
  return position && h("div.good", {}, icon("check"), brush === undefined ? t.soundBoard : t.countsAddUp);
}
