// What surrounds every screen: the title bar, the tabs, and whatever needs saying.

import { installCommand } from "../../shared/install.js";
import { t } from "../../shared/text/index.js";
import { SPHERE } from "../board/symbols.js";
import { kindOf } from "../puzzles/index.js";
import { describeError } from "../puzzles/phrases.js";
import { blankTubes } from "../puzzles/tubes/edits.js";
import { takeFile } from "../state/intake.js";
import { button, notice } from "../views/controls.js";
import { h } from "../views/dom.js";
import { copy, fileInput } from "../views/files.js";
import { icon } from "../views/icons.js";

/** @import { Bench, Fault } from "../state/bench.js" */
/** @import { Mode } from "../store/records.js" */
/** @import { Icon } from "../views/icons.js" */

/** Only the extension ever shows it. */
/** @type {[Mode, Icon][]} */
const TABS = [
  ["home", "home"],
  ["edit", "edit"],
  ["solve", "solve"],
  ["play", "game"],
];

/** @param {Bench} bench */
export function shellView(bench) {
  const { mode, fault, dialog, puzzle } = bench;
  const hasBoard = puzzle !== undefined && !kindOf(puzzle.level).isBlank(puzzle.level);
  const toast = h("div.toasts", { role: "status" }, toastView(bench));
  const [kind, isBesideTab] = ["round quiet", Boolean(bench.game?.live?.isTab)];
  return [
    h(
      "header",
      {},
      // The browser heads a side panel with the same name.
      h("h1", { class: isBesideTab && "unseen" }, LOGO, "Decant"),
      isBesideTab && bench.game?.live?.banner(),
      bench.screen?.tool?.(),
      hasBoard &&
        mode !== "home" &&
        button(t.share, () => bench.show("share"), { icon: "share", kind, action: "share" }),
      button(t.settings, () => bench.show("settings"), {
        icon: "settings",
        kind,
        action: "settings",
      }),
    ),
    h(
      "main",
      { "data-engine": bench.host.engine.core, "aria-busy": Boolean(bench.busy) },
      h(
        "div.notices",
        {},
        fault && faultView(bench, fault),
        !isBesideTab && bench.game?.live?.banner(),
        !bench.store.isSaved && notice("warning", t.unsaved),
        bench.host.engine.core === "wasm" &&
          !isBesideTab &&
          h("p.aside", { "data-role": "fallback" }, t.withoutHost, " ", h("code", {}, installCommand())),
      ),
      h("div.screen", { key: mode, class: mode }, bench.screen?.view()),
      h("div.busy", { role: "status" }, bench.busy && h("p", {}, h("span.spinner"), bench.busy)),
      !dialog && toast,
      fileInput((file) => takeFile(bench, file)),
      h("svg.unseen", { "aria-hidden": true }, SPHERE),
    ),
    h(
      "nav",
      { "aria-label": t.screens },
      TABS.filter(([own]) => own !== "play" || !bench.game?.live).map(([own, name]) =>
        tab(bench, own, name, hasBoard),
      ),
    ),
    dialogView(bench, toast),
  ];
}

const LOGO = h(
  "svg.logo",
  { viewBox: "20 18 88 96", "aria-hidden": true },
  h("path", { d: "M26 52h30v20H26z", fill: "#ffc53d" }),
  h("path", { d: "M26 72h30v20a15 15 0 0 1-30 0z", fill: "#ff5d73" }),
  h("path", { d: "M72 36h30v56a15 15 0 0 1-30 0z", fill: "#3cc8f5" }),
  h("path.rim", { d: "M26 24v68a15 15 0 0 0 30 0V24M72 24v68a15 15 0 0 0 30 0V24" }),
);

/**
 * @param {Bench} bench
 * @param {Mode} mode
 * @param {Icon} name
 * @param {boolean} hasBoard
 */
function tab(bench, mode, name, hasBoard) {
  const go = () => {
    if (mode === bench.mode) return;
    if (mode === "edit" && !bench.puzzle) bench.open({ level: blankTubes() }, mode);
    else if (mode === "play" && !hasBoard) bench.show("deal");
    else if (mode === "solve" && !hasBoard) bench.say(t.boardFirst);
    else bench.go(mode);
  };
  const props = {
    type: "button",
    "data-tab": mode,
    "aria-current": mode === bench.mode ? "page" : undefined,
    onclick: go,
  };
  return h("button", props, icon(name), h("span", {}, t.tabs[mode]));
}

/**
 * @param {Bench} bench
 * @param {Fault} fault
 */
function faultView(bench, { error, retry }) {
  const { code } = error;
  const [title, detail] = describeError(error);
  const again = button(t.tryAgain, retry, { action: "retry" });
  if (code === "host-missing" || code === "host-old") {
    const copyIt = button(t.copyCommand, () => copy(bench, installCommand()), {
      icon: "copy",
      kind: "round quiet",
    });
    return notice("warning", [title, h("div.command", {}, h("code", {}, installCommand()), copyIt)], again);
  }
  const dismiss = () => {
    bench.fault = undefined;
    bench.refresh();
  };
  const isPassing = ["host-stopped", "extension-old", "internal"].includes(code);
  return notice(
    "warning",
    [title, detail],
    code === "no-board" &&
      button(t.paintIt, () => bench.open({ level: blankTubes() }, "edit"), { action: "paint" }),
    isPassing ? again : button(t.close, dismiss, { icon: "close", kind: "round quiet" }),
  );
}

/** @param {Bench} bench */
function toastView(bench) {
  const { message, undo } = bench.toast ?? {};
  const takeBack = () => {
    bench.say();
    undo?.();
  };
  return (
    message &&
    h(
      "p",
      { key: message },
      message,
      undo && button(t.undo, takeBack, { kind: "quiet", action: "take-back" }),
    )
  );
}

let isBackdropPressed = false;

/**
 * @param {Bench} bench
 * @param {import("../views/dom.js").View} toast The page behind an open dialog is inert, so it goes inside.
 */
function dialogView(bench, toast) {
  const { dialog } = bench;
  const close = () => bench.show();
  const props = {
    "aria-label": dialog?.title(),
    onclose: (/** @type {Event} */ { target }) => /** @type {HTMLDialogElement} */ (target).open || close(),
    onpointerdown: (/** @type {Event} */ event) => {
      isBackdropPressed = event.target === event.currentTarget;
    },
    // Selecting text may end on the backdrop, which also clicks it.
    onclick: (/** @type {Event} */ event) =>
      void (isBackdropPressed && event.target === event.currentTarget && close()),
    after: (/** @type {HTMLDialogElement} */ element) => {
      if (dialog && !element.open) element.showModal();
      else if (!dialog) element.close();
    },
  };
  return h(
    "dialog",
    props,
    dialog &&
      h(
        "div.sheet",
        { key: dialog.name },
        h(
          "div.row",
          {},
          h("h2", {}, dialog.title()),
          button(t.close, close, { icon: "close", kind: "round quiet", action: "close" }),
        ),
        dialog.view(),
        toast,
      ),
  );
}
