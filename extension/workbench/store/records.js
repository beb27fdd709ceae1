// What the workbench keeps, and the checks that it passes on its way in from a link or the store.
// These are checks of shape, enough to draw by; the engine judges the puzzle.

/** @import { Difficulty, Level, Memory, Rect, Solution, TileStep, TubeLevel, TubeStep } from "../../shared/messages.js" */

/**
 * @typedef {TubeStep | TileStep} Step
 * @typedef {[number, number]} Spot A tube and a unit, or a cell and 0. All count from 0.
 * @typedef {{boxes: Rect[], slots?: Rect[][]}} Layout Where a picture had the parts, in the stage's units.
 * @typedef {{id: string, url: string, rect?: Rect}} Picture Without `rect`, no board was found in it.
 * @typedef {"home" | "edit" | "solve" | "play"} Mode
 *
 * @typedef {object} Puzzle A level and all that the user has done with it.
 * @property {string} id
 * @property {Level} level
 * @property {Layout} [layout]
 * @property {number} [columns] Tubes in a row, where there is no layout.
 * @property {Spot[]} [doubts] Present until the user has checked a doubted reading.
 * @property {{start: TubeLevel, memory: Memory}} [hidden] The level before any reveal, and what was seen since.
 * @property {Solution} [solution]
 * @property {number} [cursor] How many of the solution's moves have been made.
 * @property {Step[]} [played]
 * @property {Difficulty} [difficulty] Of a generated level.
 *
 * @typedef {object} Settings
 * @property {"auto" | "light" | "dark"} theme
 * @property {boolean} symbols
 * @property {boolean} calm No animation, whatever the system says.
 * @property {number} speed
 * @property {number} seconds The time limit of a search.
 */

export const MOST_TUBES = 256;
export const MOST_UNITS = 256;
export const LONGEST_SIDE = 64;

export const THEMES = /** @type {const} */ (["auto", "light", "dark"]);
export const SPEEDS = [0.5, 1, 2, 4];
export const TIME_LIMITS = [3, 10, 60];
export const RULES = /** @type {const} */ (["water", "ball", "whole-run"]);
export const WINS = /** @type {const} */ (["full", "filled", "gathered", "uniform"]);
export const OUTLETS = /** @type {const} */ (["top", "bottom"]);
export const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);
const STATUSES = ["shortest", "found", "unsolvable", "reveal", "unknown"];

/** @typedef {(value: any) => boolean} Check */

/** @type {(least: number, most: number) => Check} */
const whole = (least, most) => (value) => Number.isInteger(value) && value >= least && value <= most;
/** @type {(check: Check, most?: number) => Check} */
const listOf =
  (check, most = Infinity) =>
  (value) =>
    Array.isArray(value) && value.length <= most && value.every(check);
/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === undefined || check(value);
/** @type {(choices: readonly unknown[]) => Check} */
const oneOf = (choices) => (value) => choices.includes(value);
/** @type {(fields: Record<string, Check>) => Check} */
const shaped = (fields) => (value) =>
  value instanceof Object && Object.entries(fields).every(([name, check]) => check(value[name]));

/** @type {Check} */
const isText = (value) => typeof value === "string";
/** @type {Check} */
const isColor = (value) => isText(value) || Number.isSafeInteger(value);
/** @type {Check} */
const isRect = (value) => listOf(Number.isFinite)(value) && value.length === 4;
const isCount = whole(0, Infinity);
const isTiles = listOf(whole(0, 0xffff));
export const isColumns = whole(1, MOST_TUBES);

/** @type {Record<string, Check>} */
const TUBE_FIELDS = {
  tubes: (tubes) => listOf(listOf(isColor, MOST_UNITS), MOST_TUBES)(tubes) && tubes.length > 0,
  capacity: optional(whole(1, MOST_UNITS)),
  capacities: optional(listOf(whole(1, MOST_UNITS), MOST_TUBES)),
  rules: optional(oneOf(RULES)),
  win: optional(oneOf(WINS)),
  pour_from: optional(oneOf(OUTLETS)),
};

const TILE_FIELDS = {
  width: whole(1, LONGEST_SIDE),
  height: whole(1, LONGEST_SIDE),
  tiles: isTiles,
  goal: optional(isTiles),
};

const [isTubeLevel, isTileLevel] = [TUBE_FIELDS, TILE_FIELDS].map(shaped);

/**
 * @param {object} record Such as a board, or a link's content.
 * @returns {Level} Its level's fields alone, unchecked.
 */
export function levelIn(record) {
  const fields = "tiles" in record ? TILE_FIELDS : TUBE_FIELDS;
  const own = Object.entries(record).filter(([name]) => Object.hasOwn(fields, name));
  return /** @type {Level} */ (Object.fromEntries(own));
}

/**
 * @param {any} value
 * @returns {value is Level}
 */
export const isLevel = (value) =>
  value?.tiles === undefined
    ? isTubeLevel(value)
    : isTileLevel(value) && !value.tubes && value.tiles.length === value.width * value.height;

/** @type {(level: Level) => boolean} */
export const isBlank = (level) =>
  "tubes" in level ? level.tubes.flat().length === 0 : !level.tiles.some(Boolean);

/**
 * @param {any} value
 * @returns {value is Puzzle}
 */
export const isPuzzle = (value) => {
  if (!isLevel(value?.level)) return false;
  const isTube = whole(1, value.level.tubes?.length);
  const isMoves = listOf(
    value.level.tubes
      ? shaped({ from: isTube, to: isTube, color: isColor, amount: whole(1, MOST_UNITS) })
      : shaped({ tile: (tile) => value.level.tiles.includes(tile) }),
  );
  const parts = (value.level.tubes ?? value.level.tiles).length;
  return shaped({
    id: isText,
    layout: optional(
      shaped({
        boxes: (boxes) => listOf(isRect)(boxes) && boxes.length === parts,
        slots: optional(listOf(listOf(isRect))),
      }),
    ),
    columns: optional(isColumns),
    doubts: optional(listOf(listOf(isCount))),
    hidden: optional(shaped({ start: isTubeLevel })),
    solution: optional(shaped({ status: oneOf(STATUSES), moves: isMoves, lower_bound: isCount })),
    cursor: optional(whole(0, value.solution?.moves?.length ?? 0)),
    played: optional(isMoves),
    difficulty: optional(oneOf(DIFFICULTIES)),
  })(value);
};

/**
 * @param {any} value
 * @returns {value is Picture}
 */
export const isPicture = (value) =>
  shaped({ id: isText, url: isText, rect: optional(isRect) })(value) && value.url.startsWith("data:image/");

/**
 * @param {any} stored
 * @returns {Settings} With the default for each setting that is absent or unknown.
 */
export function settingsFrom(stored) {
  return {
    theme: THEMES.includes(stored?.theme) ? stored.theme : "auto",
    symbols: stored?.symbols === true,
    calm: stored?.calm === true,
    speed: SPEEDS.includes(stored?.speed) ? stored.speed : 1,
    seconds: TIME_LIMITS.includes(stored?.seconds) ? stored.seconds : 10,
  };
}
