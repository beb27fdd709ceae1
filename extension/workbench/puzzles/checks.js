// Checks of shape for what comes from a link or the store: enough to draw by. The engine judges the puzzle.

/** @typedef {(value: any) => boolean} Check */

/** @type {(least: number, most: number) => Check} */
export const whole = (least, most) => (value) => Number.isInteger(value) && value >= least && value <= most;
/** @type {(check: Check, most?: number) => Check} */
export const listOf =
  (check, most = Infinity) =>
  (value) =>
    Array.isArray(value) && value.length <= most && value.every(check);
/** @type {(check: Check) => Check} */
export const optional = (check) => (value) => value === undefined || check(value);
/** @type {(choices: readonly unknown[]) => Check} */
export const oneOf = (choices) => (value) => choices.includes(value);
/** @type {(fields: Record<string, Check>) => Check} */
export const shaped = (fields) => (value) =>
  value instanceof Object && Object.entries(fields).every(([name, check]) => check(value[name]));

/** @type {Check} */
export const isText = (value) => typeof value === "string";
/** @type {Check} */
export const isColor = (value) => isText(value) || Number.isSafeInteger(value);
/** @type {Check} */
export const isRect = (value) => listOf(Number.isFinite)(value) && value.length === 4;
export const isCount = whole(0, Infinity);

/** Keeps a link from asking for an endless drawing. The engine has its own limits, and names them. */
export const MOST_DRAWN = 256;
export const isSize = whole(1, MOST_DRAWN);
