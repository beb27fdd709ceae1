// The workbench's shared state: the open puzzle, the screen that shows it, and the way to the engine.

import { EngineError } from "../../engine/client.js";
import { speak, t } from "../../shared/text/index.js";
import { rowsOf } from "../board/geometry.js";
import { joined, paletteOf } from "../board/palette.js";
import { Floater } from "../float/floater.js";
import { kindOf } from "../puzzles/index.js";
import { newId, recordOf } from "../store/records.js";
import { Store } from "../store/storage.js";
import { Typing } from "../store/typing.js";
import { Game } from "./game.js";
import { Lessons } from "./lessons.js";

/** @import { Client } from "../../engine/client.js" */
/** @import { Scene } from "../puzzles/stage.js" */
/** @import { Record as RecordVideo } from "../float/floater.js" */
/** @import { Draft, Mode, Picture, Puzzle, Settings } from "../store/records.js" */
/** @import { Child } from "../views/dom.js" */
/** @import { Live } from "./game.js" */
/** @import { Palette } from "../board/palette.js" */

/**
 * @typedef {object} Host What differs between the side panel and the page.
 * @property {Pick<Client, "ask"> & {core?: "native" | "wasm"}} engine
 * @property {RecordVideo} [record]
 * @property {boolean} [keepsAwake]
 * @property {boolean} [isPrivate] Nothing is stored.
 * @property {(settings: Settings) => unknown} [onSettings]
 * @property {import("./lessons.js").Shelf} [looks] Where they are shared with more than the workbench.
 * @property {() => Promise<unknown>} [erase] Deletes what is kept outside the workbench's own store.
 *
 * @typedef {object} Screen
 * @property {() => Child} view
 * @property {() => Child} [tool] Buttons for the title bar.
 * @property {Record<string, Dialog>} [dialogs]
 * @property {(event: KeyboardEvent) => boolean} [onKey] Whether it took the key.
 * @property {(made: number) => void} [onFloat] The floating steps have come to that move.
 * @property {() => void} [leave]
 *
 * @typedef {{title: () => string, view: () => Child, canOpen?: () => boolean}} Dialog
 * @typedef {{error: EngineError, retry: () => void}} Fault
 * @typedef {{screens: Record<Mode, (bench: Bench) => Screen>, dialogs: Record<string, (bench: Bench) => Dialog>}} Parts
 */

const TOAST_MS = 5000;
const UNDO_TOAST_MS = 10_000;

export class Bench {
  /** @type {Mode} */
  mode = "home";
  /** @type {Screen | undefined} */
  screen;
  /** @type {Puzzle | undefined} */
  puzzle;
  /** @type {Picture | undefined} */
  #picture;
  isPictureShown = true;
  /** It shows another tab's moves, and has not been touched since. A write of its own could cross that tab's next. */
  isEcho = false;
  /** @type {Game | undefined} */
  game;
  /** @type {Game | undefined} A copy of the followed game's board, while the player corrects it. */
  correction;
  /** @type {(() => void) | undefined} Asks the browser to install the site. */
  install;
  /** @type {(Dialog & {name: string}) | undefined} */
  dialog;
  /** @type {Fault | undefined} */
  fault;
  /** @type {string | undefined} What the user is waiting for. */
  busy;
  /** @type {{message: string, undo?: () => void} | undefined} */
  toast;

  typing = new Typing();
  /** @type {Map<string, import("./screenshots.js").Screenshot>} The latest readings, by their pictures' keys. */
  screenshots = new Map();

  #parts;
  /** @type {{key: string, palette: Palette} | undefined} */
  #painted;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #toastTimer;

  /**
   * @param {Host} host
   * @param {Parts} parts
   * @param {() => void} refresh Draws the state soon.
   */
  constructor(host, parts, refresh) {
    this.host = host;
    this.#parts = parts;
    this.refresh = refresh;
    // Every local file shares one store with this page, so a screenshot would be theirs to read.
    const keepsPictures = !["file:", "content:"].includes(location.protocol);
    this.store = new Store(host.isPrivate ? undefined : () => localStorage, keepsPictures);
    this.lessons = new Lessons(this, host.looks ?? this.store.looks);
    this.floater = new Floater(host.record, (made) =>
      made === undefined ? refresh() : this.screen?.onFloat?.(made),
    );
    this.settings = this.store.settings();
    this.#apply(this.settings);
  }

  /** The puzzle, on the screens that cannot be entered without one. */
  get current() {
    return /** @type {Puzzle} */ (this.puzzle);
  }

  get screenshot() {
    return this.screenshots.get(this.puzzle?.pictureKey ?? "");
  }

  /** An undo may have brought back the board of an earlier one. */
  get picture() {
    const held = this.screenshot?.picture;
    if (held) return { ...held, id: this.current.id };
    return this.#picture?.key === this.puzzle?.pictureKey ? this.#picture : undefined;
  }

  /** The game whose board is on screen. */
  get shownGame() {
    return (this.mode === "edit" && this.correction) || this.game;
  }

  /** It stays the same object until the board would look different. */
  get palette() {
    const [colors, { symbols, language }] = [this.puzzle?.colors ?? [], this.settings];
    const key = JSON.stringify([colors, symbols, language, this.picture?.key]);
    if (this.#painted?.key !== key)
      this.#painted = { key, palette: { ...paletteOf(colors, symbols), crop: this.picture } };
    return this.#painted.palette;
  }

  /** @returns {Scene} The open puzzle, on its picture if that is shown. */
  get scene() {
    const { id, level, layout, rows, doubts, reasons, pictured } = this.current;
    const picture = this.isPictureShown ? this.picture : undefined;
    const isAsRead = pictured === kindOf(level).signature(level);
    return { id, level, layout, rows, doubts, reasons, picture, palette: this.palette, isAsRead };
  }

  /** The open puzzle's game, for a screen that shows it. */
  guide() {
    this.game ??= new Game(this);
    return this.game;
  }

  /** @param {Mode} wanted */
  go(wanted) {
    // A followed game is played in its own window.
    const mode = wanted === "play" && this.game?.live ? "solve" : wanted;
    this.#leave();
    if (!this.game?.live && mode === "home") this.#closeGame();
    this.mode = mode;
    this.dialog = this.fault = undefined;
    if (this.puzzle) {
      if (mode !== "home" && mode !== this.puzzle.mode) this.update({ mode });
      // Another tab has removed it, and this one has gone home.
      if (!this.puzzle) return;
      this.store.keepPlace(mode, this.current);
      this.shownGame?.show();
    }
    this.screen = this.#parts.screens[mode](this);
    this.refresh();
  }

  /**
   * The puzzle that was open stays in the history.
   * @param {Draft & Partial<Puzzle>} draft
   * @param {Mode} mode
   * @param {Omit<Picture, "id">} [picture]
   */
  open(draft, mode, picture) {
    this.#closeGame();
    this.adopt(draft, mode, picture);
  }

  /** @type {(...same: Parameters<Bench["open"]>) => void} Like `open`, for a board of the game that is followed. */
  adopt(draft, mode, picture) {
    // A board that is there already, and untouched, is not listed twice.
    const { id = newId(), revision = 0 } = (draft.id ? draft : this.store.untouchedTwinOf(draft)) ?? {};
    const { puzzle } = this.store.keep(fitted({ at: 0, ...draft, id, revision, mode }));
    const own = picture && { ...picture, id: puzzle.id };
    if (own && !this.game?.live) this.store.keepPicture(own);
    this.#enter(puzzle, mode, own);
  }

  /**
   * @param {Puzzle | undefined} puzzle One from the store.
   * @param {Mode} mode
   */
  resume(puzzle, mode) {
    this.#closeGame();
    this.#enter(puzzle, mode, puzzle && this.store.pictureOf(puzzle.id));
  }

  /** @param {Live} live Its board opens as soon as it has one. */
  follow(live) {
    this.resume(undefined, "home");
    this.game = new Game(this, { live });
  }

  /** The followed game's board, in a guide of its own so that it can be edited and undone like any other. */
  startCorrection() {
    this.correction ??= new Game(this, { isCopy: true });
    return this.correction;
  }

  /** Hands the corrected board to the followed game. */
  useCorrection() {
    const level = this.correction && this.current.level;
    this.#closeCorrection();
    if (level) this.game?.send({ type: "correct", level });
  }

  /** The followed game has moved, so a correction of its old board no longer fits. */
  dropCorrection() {
    if (!this.correction) return;
    const wasEdited = this.correction.view?.undo;
    this.#closeCorrection();
    if (this.mode === "edit") queueMicrotask(() => this.mode === "edit" && this.go("edit"));
    if (wasEdited) this.say(t.gameMovedOn);
  }

  /** @param {number} number Of the open level. A doubted picture may turn out to be of the game that it followed. */
  rejoin(number) {
    const { follows, id, isTouched } = this.current;
    const earlier = this.store.puzzle(follows?.id);
    if (!earlier || follows?.number !== number || earlier.game?.revision !== follows.revision) return;
    this.store.forget(id);
    const own = {
      id: earlier.id,
      revision: earlier.revision,
      follows: earlier.follows,
      difficulty: earlier.difficulty,
    };
    this.puzzle = this.store.keep({
      ...this.current,
      ...own,
      isTouched: isTouched || earlier.isTouched,
    }).puzzle;
    this.#picture &&= { ...this.#picture, id: this.puzzle.id };
    if (this.#picture) this.store.keepPicture(this.#picture);
    this.store.keepPlace(this.mode, this.puzzle);
  }

  /** The followed game goes on here, from where it stood. */
  unfollow() {
    this.#closeGame();
    this.go(this.mode);
  }

  /** Takes up what another tab has done meanwhile. */
  catchUp() {
    this.store.reload();
    if (this.store.isSaved && !this.host.isPrivate) this.#apply(this.store.settings());
    const { puzzle } = this;
    if (!puzzle || this.game?.live) return;
    const theirs = this.store.puzzle(puzzle.id);
    if (this.store.isRemoved(puzzle)) this.#closeRemoved();
    else if (
      theirs &&
      theirs.revision >= puzzle.revision &&
      recordOf(theirs) !== recordOf(puzzle) &&
      !document.hidden
    ) {
      this.isEcho = true;
      this.resume(theirs, this.mode);
    }
  }

  /** @param {Partial<Puzzle>} changes */
  update(changes) {
    if (!this.puzzle) return;
    const changed = fitted({ ...this.puzzle, ...changes });
    const isWanted = !this.isEcho || recordOf(changed) !== recordOf(this.puzzle);
    const { puzzle, fate } = isWanted ? this.store.keep(changed, this.puzzle) : { puzzle: changed };
    this.puzzle = puzzle;
    if (fate === "removed" && !this.game?.live) this.#closeRemoved();
    else if (fate === "copied") {
      this.store.keepPlace(this.mode, puzzle);
      this.say(t.keptAsCopy);
    }
    this.refresh();
  }

  #closeRemoved() {
    this.resume(undefined, "home");
    this.say(t.removedElsewhere);
  }

  /** @param {string} id */
  forget(id) {
    this.store.reload();
    const [puzzle, picture] = [this.store.puzzle(id), this.store.pictureOf(id)];
    if (id === this.puzzle?.id) this.resume(undefined, "home");
    this.store.forget(id);
    this.say(t.removed, () => {
      if (puzzle) this.store.restore(puzzle);
      if (picture) this.store.keepPicture(picture);
    });
  }

  async erase() {
    this.resume(undefined, "home");
    this.typing.set(undefined);
    this.store.clear();
    this.screenshots.clear();
    this.#apply(this.store.settings());
    await this.host.erase?.();
    this.say(t.erased);
  }

  /** @param {Partial<Settings>} changes */
  configure(changes) {
    this.store.keepSettings(changes);
    this.#apply({ ...this.settings, ...changes });
    this.host.onSettings?.(this.settings);
  }

  /** Has the engine count the board's units, and paint any colour that is new on it. */
  async inspect() {
    const { level, id, colors = [] } = this.current;
    const position = await this.ask({ type: "inspect", level, colors });
    if (position.colors.length > colors.length && this.puzzle?.id === id)
      this.update({ colors: joined(this.current.colors ?? [], position.colors) });
    return position;
  }

  /** @type {Client["ask"]} */
  ask(request, options) {
    return this.host.engine.ask(request, options);
  }

  /**
   * Runs work that needs the engine. A failure is shown with a button that runs it again.
   * @param {() => Promise<unknown>} work
   * @param {string} [busy] Covers the screen meanwhile.
   */
  async attempt(work, busy) {
    this.fault = undefined;
    this.busy = busy ?? this.busy;
    this.refresh();
    try {
      await work();
    } catch (cause) {
      this.fail(cause, () => this.attempt(work, busy));
    }
    if (busy) this.busy = undefined;
    this.refresh();
  }

  /** @type {(cause: unknown, retry: () => unknown) => void} */
  fail(cause, retry) {
    const error = cause instanceof EngineError ? cause : new EngineError("internal", String(cause));
    const again = () => {
      this.fault = undefined;
      retry();
      this.refresh();
    };
    this.fault = { error, retry: again };
    this.refresh();
  }

  /** @param {string} [name] A dialog's. Nothing closes the open one. */
  show(name) {
    const dialog = name ? (this.screen?.dialogs?.[name] ?? this.#parts.dialogs[name]?.(this)) : undefined;
    this.dialog = name && dialog && dialog.canOpen?.() !== false ? { ...dialog, name } : undefined;
    this.refresh();
  }

  /**
   * @param {string} [message]
   * @param {() => void} [undo]
   */
  say(message, undo) {
    this.toast = message ? { message, undo } : undefined;
    clearTimeout(this.#toastTimer);
    if (message) this.#toastTimer = setTimeout(() => this.say(), undo ? UNDO_TOAST_MS : TOAST_MS);
    this.refresh();
  }

  /** @type {(puzzle: Puzzle | undefined, mode: Mode, picture?: Picture) => void} */
  #enter(puzzle, mode, picture) {
    this.#closeCorrection();
    this.#leave();
    this.puzzle = puzzle;
    this.#picture = picture;
    this.isPictureShown = true;
    this.go(puzzle ? mode : "home");
  }

  #closeCorrection() {
    this.correction?.close();
    this.correction = undefined;
  }

  #closeGame() {
    this.#closeCorrection();
    this.game?.close();
    this.game = undefined;
  }

  #leave() {
    const { screen } = this;
    this.screen = undefined;
    screen?.leave?.();
    if (this.toast?.undo) this.say();
  }

  /** @param {Settings} settings */
  #apply(settings) {
    if (JSON.stringify(settings) !== JSON.stringify(this.settings)) this.settings = settings;
    speak(settings.language);
    this.floater.pace = settings.pace;
    this.refresh();
  }
}

/** @type {(puzzle: Puzzle) => Puzzle} The guide's board may have a tube more or fewer than the picture had. */
function fitted(puzzle) {
  const { level, layout } = puzzle;
  if (!layout || layout.boxes.length === kindOf(level).partCount(level)) return puzzle;
  return { ...puzzle, layout: undefined, rows: rowsOf(layout.boxes) };
}
