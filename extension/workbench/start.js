// Puts the workbench on the page and connects it to the keyboard, the clipboard and the address.

import { language } from "../shared/text/index.js";
import { stayAwake } from "./browser/awake.js";
import { ignoreStrayTaps } from "./browser/taps.js";
import { Trail } from "./browser/trail.js";
import { dealDialog } from "./dialogs/deal.js";
import { eraseDialog, settingsDialog } from "./dialogs/settings.js";
import { shareDialog } from "./dialogs/share.js";
import { readText, typeDialog } from "./dialogs/type.js";
import { editScreen } from "./screens/edit.js";
import { homeScreen } from "./screens/home.js";
import { playScreen } from "./screens/play.js";
import { shellView } from "./screens/shell.js";
import { solveScreen } from "./screens/solve.js";
import { Bench } from "./state/bench.js";
import { takeFile, takeLink } from "./state/intake.js";
import { isCalm } from "./state/motion.js";
import { h, patch } from "./views/dom.js";

/** @import { Place } from "./browser/trail.js" */
/** @import { Host } from "./state/bench.js" */

const PARTS = {
  screens: { home: homeScreen, edit: editScreen, solve: solveScreen, play: playScreen },
  dialogs: {
    deal: dealDialog,
    erase: eraseDialog,
    settings: settingsDialog,
    share: shareDialog,
    type: typeDialog,
  },
};
const systemDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {(host: Host) => Bench} */
export function startWorkbench(host) {
  let isStale = false;
  const bench = new Bench(host, PARTS, () => {
    if (isStale) return;
    isStale = true;
    queueMicrotask(() => {
      isStale = false;
      draw(bench);
      trail.follow(placeOf(bench));
    });
  });
  const isReload = Boolean(history.state);
  const start = history.state ?? bench.store.place();
  const trail = new Trail((place) => travel(bench, place));
  ignoreStrayTaps();
  systemDark.addEventListener("change", bench.refresh);
  document.addEventListener("visibilitychange", () => (document.hidden ? bench.refresh() : bench.catchUp()));
  addEventListener("focus", () => bench.catchUp());
  addEventListener("storage", () => bench.catchUp());
  for (const type of ["click", "keydown", "paste", "drop"])
    addEventListener(type, () => Object.assign(bench, { isEcho: false }), { capture: true });
  addEventListener("hashchange", () => followLink(bench));
  addEventListener("keydown", (event) => onKey(bench, event));
  addEventListener("paste", (event) => take(bench, event, event.clipboardData));
  addEventListener("drop", (event) => take(bench, event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());

  bench.resume(bench.store.puzzle(start.id), start.mode);
  if (isReload) bench.show(start.dialog);
  followLink(bench);
  return bench;
}

/** @type {(bench: Bench) => Place} */
const placeOf = ({ mode, puzzle, dialog }) => ({ mode, id: puzzle?.id, dialog: dialog?.name });

/** @type {(bench: Bench, place: Place) => Place} */
function travel(bench, { mode, id, dialog }) {
  if (mode !== "home" && id !== bench.puzzle?.id) bench.resume(bench.store.puzzle(id), mode);
  else if (mode !== bench.mode) bench.go(mode);
  bench.show(dialog);
  return placeOf(bench);
}

/** @param {Bench} bench */
function draw(bench) {
  const { theme } = bench.settings;
  const root = document.documentElement;
  const shade = theme === "auto" ? (systemDark.matches ? "dark" : "light") : theme;
  if (root.dataset.theme !== shade) root.dataset.theme = shade;
  const tag = language === "zh" ? "zh-Hans" : language;
  if (root.lang !== tag) root.lang = tag;
  root.classList.toggle("calm", isCalm(bench));
  patch(/** @type {Element} */ (document.getElementById("app")), h("div", {}, shellView(bench)).children);
  if (bench.host.keepsAwake) stayAwake(bench.mode === "solve");
}

/** @param {Bench} bench */
function followLink(bench) {
  // The link has done its work; a reload should find the save, with any progress since.
  if (takeLink(bench, location.hash)) history.replaceState(history.state, "", location.href.split("#")[0]);
}

/**
 * @param {Bench} bench
 * @param {KeyboardEvent} event
 */
function onKey(bench, event) {
  const target = /** @type {Element} */ (event.target);
  const isShortcut = event.altKey || ((event.ctrlKey || event.metaKey) && event.key !== "z");
  const isControls = target.matches?.(event.key === " " ? "button" : "input") && event.key !== "Escape";
  if (bench.dialog || bench.busy || event.defaultPrevented || isShortcut || isControls) return;
  if (bench.screen?.onKey?.(event)) event.preventDefault();
}

/**
 * @param {Bench} bench
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function take(bench, event, data) {
  const [file] = data?.files ?? [];
  const isTyping = event.target instanceof HTMLTextAreaElement;
  const text = isTyping ? "" : data?.getData("text/plain").trim();
  if (file) takeFile(bench, file);
  else if (text) readText(bench, text);
  else return;
  event.preventDefault();
}
