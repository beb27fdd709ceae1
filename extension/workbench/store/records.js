// What the workbench keeps, and the checks that it passes on its way in from a link or the store.

import {
  isColor,
  isCount,
  isRect,
  isSize,
  isText,
  listOf,
  MOST_DRAWN,
  oneOf,
  optional,
  shaped,
  whole,
} from "../puzzles/checks.js";
import { KINDS, kindOf } from "../puzzles/index.js";

/** @import { Difficulty, GuideEvent, GuideState, Level, OpenDoubt, Rect, Swatch } from "../../shared/messages.js" */

/**
 * @typedef {[number, number]} Spot A tube and a unit, or a cell and 0. All count from 0.
 * @typedef {OpenDoubt} Reason Why a reading is doubted, and where.
 * @typedef {{id: string, key?: string, url: string, rect: Rect}} Picture The part of a screenshot that holds
 *   the board. `id` is its puzzle's, and `key` its own.
 * @typedef {(typeof MODES)[number]} Mode
 *
 * @typedef {object} Layout Where a picture had the parts, in the stage's units.
 * @property {Rect[]} boxes
 * @property {Rect[][]} [slots] Empty for a tube that the user added.
 * @property {number[]} [tiles] The numbers that the picture shows.
 */

/**
 * @template {Level} [L=Level]
 * @typedef {object} Draft A board as it is drawn and edited.
 * @property {L} level
 * @property {Layout} [layout]
 * @property {number[]} [rows] The tubes in each, where there is no layout.
 * @property {Spot[]} [doubts]
 * @property {Reason[]} [reasons] The guide's doubts, until the user has answered them.
 * @property {string} [pictureKey] Of the picture that the layout is from.
 */

/**
 * @template {Level} [L=Level]
 * @typedef {Partial<Draft<L>> & {added?: {tube: number, capacity?: number}, removed?: number}} Edit
 *   A changed level, or the number of a tube that comes or goes.
 */

/**
 * @typedef {object} Progress
 * @property {string} id
 * @property {number} revision Rises with each change, so that an older tab overwrites nothing.
 * @property {number} at When it last changed.
 * @property {Mode} [mode] The screen that it was last on.
 * @property {Swatch[]} [colors]
 * @property {boolean} [isTouched] The player has moved or edited.
 * @property {boolean} [isPrivate] It came from an incognito tab, and is never stored.
 * @property {GuideState} [game] The record. The draft and the result only repeat what it last showed.
 * @property {GuideEvent[]} [pending] What the guide has yet to add to the record.
 * @property {{id: string, revision?: number, number: number}} [follows] For a doubted picture: the game that
 *   was open, which it goes on as if it turns out to be the same level.
 * @property {{made: number, left: number, advice?: string}} [result] For the history.
 * @property {{mark: string, draft: Draft}} [checked] A screenshot's checksum, and the board that the player
 *   says it shows.
 * @property {string} [pictured] The signature of the level that the picture shows.
 * @property {Difficulty} [difficulty] Of a generated level.
 *
 * @typedef {Draft & Progress} Puzzle A board and all that the user has done with it.
 *
 * @typedef {object} Settings
 * @property {(typeof THEMES)[number]} theme
 * @property {(typeof LANGUAGES)[number]} language
 * @property {boolean} symbols
 * @property {boolean} calm No animation, whatever the system says.
 * @property {number} speed Of a replay.
 * @property {number} pace The seconds that a floating step shows for.
 * @property {number} seconds The time limit of a search.
 */

export const MODES = /** @type {const} */ (["home", "edit", "solve", "play"]);
export const THEMES = /** @type {const} */ (["auto", "light", "dark"]);
export const LANGUAGES = /** @type {const} */ (["auto", "en", "zh"]);
export const SPEEDS = [0.5, 1, 2, 4];
export const PACES = [1.5, 2, 3, 5, 8];
export const TIME_LIMITS = [3, 10, 60];
export const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {(value: any) => boolean} */
export const isRows = (value) => listOf(isSize, MOST_DRAWN)(value) && value.length > 0;

/** @type {(value: any) => boolean} */
export const isReasons = listOf(shaped({ code: isText, tubes: listOf(isCount), box: optional(isRect) }));

/** @type {(draft: any) => Omit<Draft, "level" | "reasons">} What the guide keeps as a board's `layout`. */
export const drawingOf = ({ layout, rows, doubts, pictureKey }) => ({ layout, rows, doubts, pictureKey });

/** @type {(draft: Draft) => import("../../shared/messages.js").GuideReading} */
export const readingOf = (draft) => ({
  level: draft.level,
  is_doubted: Boolean(draft.reasons),
  doubts: draft.reasons,
  layout: drawingOf(draft),
});

/** @type {(draft: Draft) => GuideEvent} */
export const openingOf = (draft) => ({ type: "open", ...readingOf(draft) });

/** @type {(puzzle: Pick<Puzzle, "game" | "pending">) => string} Equal unless the player has done or said something. */
export const recordOf = ({ game, pending }) => JSON.stringify([game?.entries, pending]);

/**
 * @param {{kind: Level["kind"]}} record Such as a board, or a link's content.
 * @returns {Level} Its level's fields alone, unchecked.
 */
export function levelIn(record) {
  const { fields } = kindOf(record);
  const own = Object.entries(record).filter(([name]) => name === "kind" || Object.hasOwn(fields, name));
  return /** @type {any} */ (Object.fromEntries(own));
}

/**
 * @param {any} value
 * @returns {value is Level}
 */
export const isLevel = (value) =>
  Object.hasOwn(KINDS, value?.kind) && shaped(kindOf(value).fields)(value) && kindOf(value).isDrawable(value);

/**
 * @param {any} value
 * @returns {value is Puzzle}
 */
export const isPuzzle = (value) =>
  isLevel(value?.level) &&
  shaped({
    id: isText,
    revision: isCount,
    at: Number.isFinite,
    mode: optional(oneOf(MODES)),
    layout: optional(
      shaped({
        boxes: (boxes) =>
          listOf(isRect)(boxes) && boxes.length === kindOf(value.level).partCount(value.level),
        slots: optional(listOf(listOf(isRect))),
        tiles: optional(listOf(isCount)),
      }),
    ),
    rows: optional(isRows),
    doubts: optional(listOf(listOf(isCount))),
    reasons: optional(isReasons),
    checked: optional(shaped({ mark: isText, draft: shaped({ level: isLevel }) })),
    pending: optional(listOf(shaped({ type: isText }))),
    colors: optional(listOf(shaped({ color: isColor, name: isText, rgb: listOf(whole(0, 255), 3) }))),
    difficulty: optional(oneOf(DIFFICULTIES)),
  })(value);

/**
 * @param {any} value
 * @returns {value is Picture}
 */
export const isPicture = (value) =>
  shaped({ id: isText, url: isText, rect: isRect })(value) && value.url.startsWith("data:image/");

/**
 * @param {any} stored
 * @returns {Settings} With the default for each setting that is absent or unknown.
 */
export function settingsFrom(stored) {
  return {
    theme: THEMES.includes(stored?.theme) ? stored.theme : "auto",
    language: LANGUAGES.includes(stored?.language) ? stored.language : "auto",
    symbols: stored?.symbols === true,
    calm: stored?.calm === true,
    speed: SPEEDS.includes(stored?.speed) ? stored.speed : 1,
    pace: PACES.includes(stored?.pace) ? stored.pace : 3,
    seconds: TIME_LIMITS.includes(stored?.seconds) ? stored.seconds : 10,
  };
}
