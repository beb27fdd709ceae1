// Every move as one picture, to save or to share.

import { t } from "../../shared/text/index.js";
import { drawSheet } from "../float/sheet.js";
import { button } from "../views/controls.js";
import { h } from "../views/dom.js";
import { download } from "../views/files.js";

/** @import { Script } from "../float/script.js" */
/** @import { Bench, Dialog } from "../state/bench.js" */

/** @type {(bench: Bench, scriptOf: () => Script | undefined, cursorOf: () => number) => Dialog} */
export function sheetDialog(bench, scriptOf, cursorOf) {
  /** @type {{script: Script, cursor: number, file?: File, url?: string} | undefined} */
  let drawn;
  /** @param {Script} script */
  const draw = (script) => {
    URL.revokeObjectURL(drawn?.url ?? "");
    const own = { script, cursor: cursorOf() };
    drawn = own;
    bench.attempt(async () => {
      const file = new File([await drawSheet(script, own.cursor)], "decant-moves.png", { type: "image/png" });
      Object.assign(own, { file, url: URL.createObjectURL(file) });
    });
  };
  const view = () => {
    const script = scriptOf();
    if (script && (script !== drawn?.script || cursorOf() !== drawn.cursor)) draw(script);
    const { file, url } = drawn ?? {};
    if (!file) return h("p.aside", {}, t.drawing);
    const files = [file];
    // The promise is also rejected when the user closes the share menu.
    const share = () => navigator.share({ files }).catch(() => {});
    const canShare = navigator.canShare?.({ files });
    return [
      h(
        "div.row",
        {},
        button(t.savePicture, () => download(file), {
          icon: "save",
          kind: canShare ? "" : "primary",
          action: "save-sheet",
        }),
        canShare && button(t.share, share, { icon: "share", kind: "primary", action: "share-sheet" }),
      ),
      h("img.moves", { src: url, alt: t.sheet, "data-role": "sheet" }),
    ];
  };
  return { title: () => t.sheet, view };
}
