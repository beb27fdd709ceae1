// Puzzles and settings in the browser's local storage, which every tab of the page shares. The
// screen never depends on it: where it is full or blocked, the workbench goes on from memory.

import { kindOf } from "../puzzles/index.js";
import { isPicture, isPuzzle, MODES, newId, recordOf, settingsFrom } from "./records.js";
import { fromVersion1, fromVersion2 } from "./upgrade.js";

/** @import { Draft, Mode, Picture, Puzzle, Settings } from "./records.js" */

/** @type {(key: string) => number} */
const versionOf = (key) => (key.startsWith("puzzle.") ? 3 : key === "looks" ? 1 : 2);
const PREFIX = "decant.";
/** A puzzle that the player has worked on stays until it is removed. */
const MOST_UNTOUCHED = 24;

export class Store {
  /** False while the latest change could not be written. */
  isSaved = true;
  /** @type {Map<string, Puzzle>} */
  #puzzles = new Map();
  /** @type {Set<string>} The puzzles that are in memory alone. */
  #unwritten = new Set();
  #storage;
  #keepsPictures;

  /**
   * @param {(() => Storage) | undefined} storage Even reaching it may throw. Without one, nothing is kept.
   * @param {boolean} [keepsPictures]
   */
  constructor(storage, keepsPictures = true) {
    this.#storage = storage;
    this.#keepsPictures = keepsPictures;
    this.#upgrade();
    this.reload();
    const picture = this.#peek("picture");
    const isStray =
      picture?.version <= versionOf("picture") && !(isPicture(picture) && this.#puzzles.has(picture.id));
    if (isStray || !keepsPictures) this.#remove("picture");
  }

  /** Takes in what other tabs have written. */
  reload() {
    const unwritten = [...this.#puzzles.values()].filter(({ id }) => this.#unwritten.has(id));
    const keys = this.#keys().filter((key) => key.startsWith("puzzle."));
    const stored = keys.map((key) => this.#readPuzzle(key)).filter(isPuzzle);
    this.#puzzles = new Map([...stored, ...unwritten].map((puzzle) => [puzzle.id, puzzle]));
  }

  /** Newest first. */
  get history() {
    return [...this.#puzzles.values()].sort((one, other) => other.at - one.at);
  }

  /** @param {string | undefined} id */
  puzzle(id) {
    return this.#puzzles.get(id ?? "");
  }

  settings() {
    return settingsFrom(this.#read("settings"));
  }

  /** @param {Partial<Settings>} changes Other settings stay as the latest tab left them. */
  keepSettings(changes) {
    this.isSaved = this.#write("settings", { ...this.settings(), ...changes });
  }

  /** @type {import("../state/lessons.js").Shelf} */
  looks = {
    load: async () => {
      const stored = this.#read("looks");
      return Array.isArray(stored?.looks) ? stored : undefined;
    },
    save: (looks) => this.#write("looks", looks),
  };

  /** @returns {{mode: Mode, id?: string}} Where the player was last. */
  place() {
    const { mode, id } = this.#read("save") ?? {};
    return { mode: MODES.includes(mode) ? mode : "home", id };
  }

  /** @type {(mode: Mode, puzzle: Puzzle) => void} */
  keepPlace(mode, { id, isPrivate }) {
    if (!isPrivate) this.#write("save", { mode, id });
  }

  /** @param {Pick<Draft, "level"> & Partial<Puzzle>} draft */
  untouchedTwinOf({ level, isPrivate }) {
    const board = kindOf(level).signature(level);
    this.reload();
    return this.history.find(
      (other) =>
        !other.isTouched &&
        other.isPrivate === isPrivate &&
        kindOf(other.level).signature(other.level) === board,
    );
  }

  /** @param {Puzzle} puzzle One that this tab holds. Says whether another has removed it. */
  isRemoved({ id, revision }) {
    return revision > 0 && !this.#unwritten.has(id) && this.#peek(`puzzle.${id}`) === null;
  }

  /**
   * @param {Puzzle} changed
   * @param {Puzzle} [before] As this tab had it. Without it, `changed` takes the place of whatever has its id.
   * @returns {{puzzle: Puzzle, fate?: "removed" | "copied"}} A copy is made where two tabs have both played on.
   */
  keep(changed, before) {
    if (before && this.isRemoved(before)) return { puzzle: changed, fate: "removed" };
    // An empty board is worth keeping only for what its undo brings back.
    if (changed.revision === 0 && kindOf(changed.level).isBlank(changed.level)) return { puzzle: changed };
    const key = `puzzle.${changed.id}`;
    const theirs = this.#readPuzzle(key);
    const hasPlayedOn = (/** @type {Puzzle} */ puzzle) => before && recordOf(puzzle) !== recordOf(before);
    const isOvertaken =
      this.#peek(key)?.version > versionOf(key) ||
      (theirs?.revision >= changed.revision && hasPlayedOn(theirs) && recordOf(theirs) !== recordOf(changed));
    if (isOvertaken && before && !hasPlayedOn(changed)) return { puzzle: changed };
    const at = Math.max(Date.now(), (this.history[0]?.at ?? 0) + 1);
    const revision = Math.max(changed.revision, theirs?.revision ?? 0) + 1;
    const puzzle = { ...changed, id: isOvertaken ? newId() : changed.id, revision, at };
    const isNew = !this.#puzzles.has(puzzle.id);
    this.#put(puzzle);
    if (isNew && !puzzle.isPrivate) this.#dropUntouched();
    return { puzzle, fate: isOvertaken ? "copied" : undefined };
  }

  /** @param {Puzzle} puzzle It goes to its old place in the history, unless another tab has a later one. */
  restore(puzzle) {
    if (this.#peek(`puzzle.${puzzle.id}`)?.revision > puzzle.revision) this.reload();
    else this.#put(puzzle);
  }

  /** @param {string} id */
  pictureOf(id) {
    const picture = this.#read("picture");
    return isPicture(picture) && picture.id === id ? picture : undefined;
  }

  /** @param {Picture} picture Only the latest is kept, only beside its puzzle, and only where it fits. */
  keepPicture(picture) {
    if (this.#keepsPictures && this.#read(`puzzle.${picture.id}`)) this.#write("picture", picture);
  }

  /** @param {string} id */
  forgetPicture(id) {
    if (this.pictureOf(id)) this.#remove("picture");
  }

  /** @param {string} id */
  forget(id) {
    this.#puzzles.delete(id);
    this.forgetPicture(id);
    this.#remove(`puzzle.${id}`);
  }

  /** Deletes every record, of any version. */
  clear() {
    this.#puzzles.clear();
    for (const key of this.#keys()) this.#remove(key);
  }

  /** @param {Puzzle} puzzle */
  #put(puzzle) {
    const write = () => this.#write(`puzzle.${puzzle.id}`, puzzle);
    const isMeant = Boolean(this.#storage) && !puzzle.isPrivate;
    // A board matters more than a picture.
    const isWritten = isMeant && (write() || (this.#remove("picture") && write()));
    this.isSaved = isWritten || !isMeant;
    this.#puzzles.set(puzzle.id, puzzle);
    if (isWritten) this.#unwritten.delete(puzzle.id);
    else this.#unwritten.add(puzzle.id);
  }

  #dropUntouched() {
    this.reload();
    const untouched = this.history.filter(({ isTouched }) => !isTouched);
    for (const { id } of untouched.slice(MOST_UNTOUCHED)) this.forget(id);
  }

  /** Version 1 kept all puzzles in two records. */
  #upgrade() {
    const [save, history, settings, picture] = ["save", "history", "settings", "picture"].map((key) => {
      const record = this.#peek(key);
      return record?.version === 1 ? record : undefined;
    });
    if (settings) this.#write("settings", settings);
    if (picture && this.#keepsPictures) this.#write("picture", picture);
    const puzzles = fromVersion1(save, history).filter(({ id }) => !this.#peek(`puzzle.${id}`));
    for (const puzzle of puzzles) this.#put(puzzle);
    if (this.#unwritten.size > 0) return;
    if (save) this.#write("save", { mode: save.mode, id: save.puzzle?.id });
    if (this.#peek("history")?.version <= 2) this.#remove("history");
  }

  /** @type {<T>(use: (storage: Storage) => T) => T | undefined} */
  #attempt(use) {
    try {
      return this.#storage && use(this.#storage());
    } catch {
      return undefined;
    }
  }

  #keys() {
    const all = this.#attempt((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ""),
    );
    return (all ?? []).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  }

  /** @type {(key: string) => any} A record of any version. */
  #peek(key) {
    return this.#attempt((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? "null"));
  }

  /** @param {string} key */
  #read(key) {
    const record = this.#peek(key);
    return record?.version === versionOf(key) ? record : undefined;
  }

  /** @type {(key: string) => any} One of version 2 is rewritten when it next changes. */
  #readPuzzle(key) {
    const record = this.#peek(key);
    if (record?.version === 2 && isPuzzle(record)) return fromVersion2(record);
    return record?.version === versionOf(key) ? record : undefined;
  }

  /** @type {(key: string, record: object) => boolean} False where it failed. What a newer Decant wrote is left alone. */
  #write(key, record) {
    if (!this.#storage) return true;
    if (this.#peek(key)?.version > versionOf(key)) return false;
    const text = JSON.stringify({ ...record, version: versionOf(key) });
    return this.#attempt((storage) => storage.setItem(PREFIX + key, text) ?? true) ?? false;
  }

  /** @type {(key: string) => boolean} */
  #remove(key) {
    return this.#attempt((storage) => storage.removeItem(PREFIX + key) ?? true) ?? false;
  }
}
