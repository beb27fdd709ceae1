// The level on its way out: as a link, as text, or as a file.

import { t } from "../../shared/text/index.js";
import { rowsOf } from "../board/geometry.js";
import { boxesOf } from "../puzzles/stage.js";
import { toFragment } from "../store/link.js";
import { button, choice } from "../views/controls.js";
import { h } from "../views/dom.js";
import { copy, download } from "../views/files.js";

/** @import { Bench, Dialog } from "../state/bench.js" */

/** @type {(bench: Bench) => Dialog} */
export function shareDialog(bench) {
  const selectAll = (/** @type {FocusEvent} */ event) =>
    /** @type {HTMLInputElement} */ (event.target).select();
  /** @type {"level" | "position"} */
  let what = "level";
  const choose = (/** @type {typeof what} */ own) => {
    what = own;
    bench.refresh();
  };
  const view = () => {
    const { level: position, reasons } = bench.current;
    const { start, earlier = 0, cursor = 0 } = bench.shownGame?.view?.game ?? {};
    const hasMoved = start && earlier + cursor > 0;
    const level = hasMoved && what === "level" ? start : position;
    const link =
      location.href.split(/[?#]/)[0] + toFragment({ level, rows: rowsOf(boxesOf(bench.current)), reasons });
    const json = JSON.stringify({ ...level, ...(reasons && { confident: false }) });
    const save = () => download(new File([`${json}\n`], "level.json", { type: "application/json" }));
    return [
      hasMoved && choice(t.shareWhat, /** @type {const} */ (["level", "position"]), t.shared, what, choose),
      h("input.field", {
        readonly: true,
        value: link,
        "aria-label": t.link,
        "data-role": "link",
        onfocus: selectAll,
      }),
      h("p.aside", {}, location.protocol.startsWith("http") ? t.aboutLink : t.aboutLocalLink),
      button(t.copyLink, () => copy(bench, link), { icon: "link", kind: "primary" }),
      h(
        "div.row",
        {},
        button(t.copyLevel, () => copy(bench, json), { icon: "copy" }),
        button(t.saveLevel, save, { icon: "save" }),
      ),
    ];
  };
  return { title: () => t.share, view, canOpen: () => Boolean(bench.puzzle) };
}
