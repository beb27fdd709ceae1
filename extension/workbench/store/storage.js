// Saves, history and settings in the browser's local storage. The screen never depends on it:
// where it is full or blocked, the workbench goes on from memory.

import { isBlank, isPicture, isPuzzle, settingsFrom } from "./records.js";

/** @import { Mode, Picture, Puzzle, Settings } from "./records.js" */
/** @typedef {"save" | "picture" | "history" | "settings"} Key */

const VERSION = 1;
const HISTORY_LENGTH = 24;
const MODES = ["home", "edit", "solve", "play"];

export class Store {
  /** @type {Puzzle[]} Newest first. */
  history;
  #onFailure;
  #isHistoryStored = true;

  /** @param {() => void} onFailure Called whenever the board or a setting could not be kept. */
  constructor(onFailure) {
    this.#onFailure = onFailure;
    this.history = storedHistory() ?? [];
  }

  settings() {
    return settingsFrom(read("settings"));
  }

  /** @param {Settings} settings */
  keepSettings(settings) {
    if (!write("settings", settings)) this.#onFailure();
  }

  /** @returns {{mode: Mode, puzzle: Puzzle, picture?: Picture} | undefined} */
  save() {
    const { mode, puzzle } = read("save") ?? {};
    if (!isPuzzle(puzzle)) return undefined;
    return { mode: MODES.includes(mode) ? mode : "home", puzzle, picture: this.pictureOf(puzzle) };
  }

  /** @param {Puzzle} puzzle */
  pictureOf(puzzle) {
    const picture = read("picture");
    return isPicture(picture) && picture.id === puzzle.id ? picture : undefined;
  }

  /**
   * @param {Mode} mode
   * @param {Puzzle} puzzle
   */
  keep(mode, puzzle) {
    const keepSave = () => write("save", { mode, puzzle });
    // The board matters more than its picture.
    if (!keepSave() && !(remove("picture") && keepSave())) this.#onFailure();
    const level = JSON.stringify(puzzle.level);
    /** @param {Puzzle} other */
    const isReplaced = (other) =>
      other.id === puzzle.id ||
      (!other.cursor && !other.played?.length && JSON.stringify(other.level) === level);
    const kept = isBlank(puzzle.level) ? [] : [puzzle];
    this.#changeHistory((others) => [...kept, ...others.filter((other) => !isReplaced(other))]);
  }

  /** @param {Picture} picture Only the latest is kept, and only where it fits. */
  keepPicture(picture) {
    write("picture", picture);
  }

  /** @param {Puzzle} puzzle */
  forgetPicture(puzzle) {
    if (this.pictureOf(puzzle)) remove("picture");
  }

  /** @param {Puzzle} puzzle */
  forget(puzzle) {
    if (read("save")?.puzzle?.id === puzzle.id) remove("save");
    this.forgetPicture(puzzle);
    this.#changeHistory((puzzles) => puzzles.filter(({ id }) => id !== puzzle.id));
  }

  /** @param {(puzzles: Puzzle[]) => Puzzle[]} change */
  #changeHistory(change) {
    // Another tab may have added to it.
    const latest = (this.#isHistoryStored && storedHistory()) || this.history;
    this.history = change(latest).slice(0, HISTORY_LENGTH);
    this.#isHistoryStored = write("history", { puzzles: this.history });
    if (!this.#isHistoryStored) this.#onFailure();
  }
}

/** @returns {Puzzle[] | undefined} */
function storedHistory() {
  const puzzles = read("history")?.puzzles;
  return Array.isArray(puzzles) ? puzzles.filter(isPuzzle) : undefined;
}

/**
 * @param {Key} key
 * @returns {any} A record of any version.
 */
function peek(key) {
  try {
    return JSON.parse(localStorage.getItem(`decant.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Key} key */
function read(key) {
  const record = peek(key);
  return record?.version === VERSION ? record : undefined;
}

/**
 * Leaves alone what a newer Decant wrote.
 * @param {Key} key
 * @param {object} record
 * @returns {boolean} Whether it was written.
 */
function write(key, record) {
  if (peek(key)?.version > VERSION) return false;
  try {
    localStorage.setItem(`decant.${key}`, JSON.stringify({ ...record, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Key} key
 * @returns {boolean} Whether there was a record to remove.
 */
function remove(key) {
  if (!read(key)) return false;
  localStorage.removeItem(`decant.${key}`);
  return true;
}
