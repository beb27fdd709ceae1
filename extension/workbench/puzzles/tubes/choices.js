// The values that the settings of a level of tubes can have.

export const RULES = /** @type {const} */ (["water", "ball", "whole-run"]);
export const LANDINGS = /** @type {const} */ (["like", "any"]);
export const WINS = /** @type {const} */ (["full", "filled", "gathered", "uniform"]);
export const OUTLETS = /** @type {const} */ (["top", "bottom"]);
export const EFFECTS = /** @type {const} */ (["shut", "no-pour", "only", "ends"]);
