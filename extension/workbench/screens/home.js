// The first screen: the ways in, and the boards seen before.

import { language, t } from "../../shared/text/index.js";
import { paletteOf } from "../board/palette.js";
import { readText } from "../dialogs/type.js";
import { kindOf } from "../puzzles/index.js";
import { thumbnailView } from "../puzzles/stage.js";
import { blankTiles } from "../puzzles/tiles/edits.js";
import { blankTubes } from "../puzzles/tubes/edits.js";
import { tubeBoxes } from "../puzzles/tubes/layout.js";
import { tubesView } from "../puzzles/tubes/pouring.js";
import { takeFile } from "../state/intake.js";
import { button } from "../views/controls.js";
import { h } from "../views/dom.js";
import { chooseFile, readClipboard } from "../views/files.js";
import { canWatch } from "../watch/frames.js";
import { watchWindow } from "../watch/shared-window.js";

/** @import { Tubes } from "../puzzles/index.js" */
/** @import { Bench, Screen } from "../state/bench.js" */
/** @import { Puzzle } from "../store/records.js" */

const SHOWN_AT_ONCE = 24;
const DAY_MS = 86_400_000;

/** @type {(bench: Bench) => Screen} */
export function homeScreen(bench) {
  let shown = SHOWN_AT_ONCE;
  bench.attempt(async () => {
    await bench.ask({ type: "hello" });
    await paintHistory(bench);
  });
  const paste = async () => {
    const blob = await readClipboard();
    if (!blob) bench.say(t.nothingToPaste);
    else if (blob.type === "text/plain") readText(bench, await blob.text());
    else takeFile(bench, blob);
  };
  const showMore = () => {
    shown += SHOWN_AT_ONCE;
    bench.refresh();
  };
  const kind = "stacked";
  const view = () => {
    const { history } = bench.store;
    const entries = history.slice(0, shown).map((puzzle) => entry(bench, puzzle));
    return [
      h("div.welcome", {}, HERO, h("h2", {}, t.tagline), h("p", {}, t.pitch)),
      h(
        "div.ways",
        {},
        h(
          "div.row",
          {},
          button(t.choosePicture, chooseFile, { icon: "picture", kind: "primary large", action: "choose" }),
          isSecureContext && button(t.paste, paste, { icon: "paste", kind: "round large" }),
        ),
        h("p.aside.keys", {}, t.orPaste),
        h(
          "div.row",
          {},
          button(t.paintTubes, () => bench.open({ level: blankTubes() }, "edit"), { icon: "logo", kind }),
          button(t.enterTiles, () => bench.open({ level: blankTiles() }, "edit"), { icon: "tiles", kind }),
          button(t.typeIt, () => bench.show("type"), { icon: "text", action: "type", kind }),
          button(t.newGame, () => bench.show("deal"), { icon: "game", kind }),
        ),
        canWatch &&
          !bench.game?.live &&
          button(t.watchWindow, () => watchWindow(bench), { icon: "window", action: "watch" }),
        bench.install && button(t.installSite, bench.install, { icon: "save", action: "install" }),
      ),
      history.length > 0 &&
        h(
          "section.history",
          {},
          h("h2", {}, t.recent),
          h("ul", { "data-role": "history" }, entries),
          history.length > shown && button(t.olderBoards, showMore, { kind: "quiet", action: "older" }),
        ),
    ];
  };
  return { view };
}

/** @param {Bench} bench Version 1 stored no paints. */
async function paintHistory(bench) {
  for (const { id, level } of bench.store.history.filter(({ colors }) => !colors)) {
    const { colors: swatches = [] } = await bench
      .ask({ type: "inspect", level })
      .catch(() => ({ colors: [] }));
    const puzzle = bench.store.puzzle(id);
    if (puzzle && !puzzle.colors) bench.store.restore({ ...puzzle, colors: swatches });
  }
}

/** @type {(bench: Bench, puzzle: Puzzle) => import("../views/dom.js").View} */
function entry(bench, puzzle) {
  const { level, id, at, colors = [], mode = "solve" } = puzzle;
  const title = kindOf(level).title(level);
  const open = () => {
    bench.catchUp();
    if (id === bench.puzzle?.id) bench.go(mode);
    else bench.resume(bench.store.puzzle(id), mode);
  };
  return h(
    "li",
    { key: id },
    h(
      "button.entry",
      { type: "button", onclick: open },
      thumbnailView(puzzle, paletteOf(colors, false)),
      h("b", {}, title),
      resultOf(puzzle),
      h("small", {}, dateOf(at)),
    ),
    button(t.forget(title), () => bench.forget(id), {
      icon: "close",
      kind: "round quiet",
      action: "forget",
    }),
  );
}

/** @param {Puzzle} puzzle */
function resultOf({ result }) {
  const { made = 0, left = 0, advice } = result ?? {};
  if (advice === "won") return h("small.won", {}, t.wonShort(made));
  if (advice === "lost") return h("small", {}, t.deadEnd);
  return h("small", {}, made > 0 ? t.movesPlayed(made) : left > 0 ? t.moves(left) : t.unsolved);
}

/** @param {number} at Not above 0 where the date is unknown. */
function dateOf(at) {
  if (at <= 0) return t.earlier;
  const isRecent = Date.now() - at < DAY_MS && new Date(at).getDate() === new Date().getDate();
  return new Date(at).toLocaleString(
    language,
    isRecent ? { timeStyle: "short" } : { month: "short", day: "numeric" },
  );
}

/** A pour held at its midpoint, drawn as any board is. */
const HERO = (() => {
  const [red, gold, sky, violet] = ["#ff5d73", "#ffc53d", "#3cc8f5", "#8d6bff"];
  const tubes = [
    [gold, gold, gold, gold],
    [violet, red],
    [red, violet, sky, sky],
    [sky, sky],
    [violet, red, violet, red],
  ];
  /** @type {Tubes} */
  const level = { kind: "tubes", capacity: 4, tubes };
  const move = { step: { from: 3, to: 4, color: sky, amount: 2 }, time: 0.47 };
  /** @type {import("../board/palette.js").Palette} */
  const palette = {
    paint: (color) => ({ fill: String(color), ink: "#000", name: "", symbol: 0 }),
    symbols: false,
  };
  return h(
    "svg.hero",
    { viewBox: "-160 -72 302 228", "aria-hidden": true },
    tubesView(level, tubeBoxes(level), palette, () => [], move),
  );
})();
