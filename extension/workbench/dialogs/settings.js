// How the workbench looks and how long it searches, and the way to delete all that it has kept.

import { t } from "../../shared/text/index.js";
import { LANGUAGES, PACES, THEMES, TIME_LIMITS } from "../store/records.js";
import { button, choice, toggle } from "../views/controls.js";
import { h } from "../views/dom.js";

/** @import { Bench, Dialog } from "../state/bench.js" */

/** @type {(bench: Bench) => Dialog} */
export function settingsDialog(bench) {
  bench.lessons.load().then(bench.refresh);
  const view = () => {
    const { settings } = bench;
    const names = { auto: t.themes.auto, en: "English", zh: "中文" };
    return [
      choice(t.language, LANGUAGES, names, settings.language, (language) => bench.configure({ language })),
      choice(t.theme, THEMES, t.themes, settings.theme, (theme) => bench.configure({ theme })),
      toggle(t.symbols, settings.symbols, (symbols) => bench.configure({ symbols })),
      toggle(t.calm, settings.calm, (calm) => bench.configure({ calm })),
      bench.floater.isPossible && paceChoice(bench),
      choice(t.timeLimit, TIME_LIMITS, t.seconds, settings.seconds, (seconds) =>
        bench.configure({ seconds }),
      ),
      learnedGames(bench),
      h("p.aside.keys", {}, t.keys),
      h("p.aside", {}, bench.host.engine.core === "native" ? t.onHost : t.inBrowser),
      button(t.eraseAll, () => bench.show("erase"), { action: "erase" }),
    ];
  };
  return { title: () => t.settings, view };
}

/** @param {Bench} bench Each is drawn as its colours on its background. */
function learnedGames({ lessons }) {
  const rows = lessons.looks.map((look, index) =>
    h(
      "li.row",
      {},
      h(
        "span.learned",
        { role: "img", "aria-label": t.learnedNumber(index + 1), style: `background: ${paint(look.ground)}` },
        look.colors.map((rgb) => h("i", { style: `background: ${paint(rgb)}` })),
      ),
      button(t.forget(t.learnedNumber(index + 1)), () => lessons.forget(look), {
        icon: "close",
        kind: "round quiet",
        action: "forget-game",
      }),
    ),
  );
  return (
    rows.length > 0 &&
    h(
      "fieldset.choice",
      {},
      h("legend", {}, t.learnedGames),
      h("ul.answers", { "data-role": "learned" }, rows),
    )
  );
}

/** @param {number[]} rgb */
const paint = (rgb) => `rgb(${rgb.map(Number).join(" ")})`;

/** @param {Bench} bench */
export const paceChoice = (bench) =>
  choice(t.pace, PACES, t.seconds, bench.settings.pace, (pace) => bench.configure({ pace }));

/** @type {(bench: Bench) => Dialog} */
export const eraseDialog = (bench) => ({
  title: () => t.eraseTitle,
  view: () => [
    h("p", {}, t.aboutErase),
    h(
      "div.row",
      {},
      button(t.eraseNow, () => bench.attempt(() => bench.erase()), { kind: "danger", action: "erase-now" }),
      button(t.cancel, () => bench.show()),
    ),
  ],
});
