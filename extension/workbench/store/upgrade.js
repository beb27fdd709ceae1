// What earlier releases stored, in today's form.

import { kindOf } from "../puzzles/index.js";
import { drawingOf, isPuzzle, openingOf } from "./records.js";

/** @import { Puzzle } from "./records.js" */

/** @type {(level: any) => any} */
export const upgradedLevel = (level) => ({ ...level, kind: level?.tiles === undefined ? "tubes" : "tiles" });

/**
 * @param {any} save
 * @param {any} history
 * @returns {Puzzle[]} Damaged ones are passed over.
 */
export function fromVersion1(save, history) {
  const all = [save?.puzzle, ...(Array.isArray(history?.puzzles) ? history.puzzles : [])];
  return all
    .filter((old, rank) => old && all.findIndex((other) => other?.id === old.id) === rank)
    .flatMap((old) => gamesOf(old, old === save?.puzzle ? save.mode : undefined))
    .map((puzzle, rank) => ({ ...puzzle, at: -rank }))
    .filter(isPuzzle)
    .map((/** @type {Puzzle} */ puzzle) => ({
      ...puzzle,
      pictured: kindOf(puzzle.level).signature(puzzle.level),
    }))
    .map(fromVersion2);
}

/** @type {(old: any) => Puzzle} Version 2 kept the doubts, the layout and the latest edit beside the guide's state. */
export function fromVersion2({ game, opening, isEdited, ...puzzle }) {
  const layout = drawingOf(puzzle);
  const first = !game && { ...openingOf(puzzle), ...opening };
  const edit = isEdited && (game || opening) && { type: "correct", level: puzzle.level, layout };
  const pending = [first, edit].filter(Boolean);
  return {
    ...puzzle,
    game: game && { ...game, layout, doubts: puzzle.reasons },
    pending: pending.length > 0 ? pending : undefined,
  };
}

/**
 * Version 1 kept the steps followed apart from the moves played. Where it has both, they become two games.
 * @param {any} old
 * @param {string} [mode] The screen that it was open on.
 */
function gamesOf(
  { id, level, layout, columns, doubts, hidden, solution, cursor = 0, played, difficulty },
  mode,
) {
  const followed = Array.isArray(solution?.moves) ? solution.moves.slice(0, cursor) : [];
  /** @type {(moves: any[], own: string) => any} */
  const game = (moves, own) => ({
    id,
    revision: 1,
    mode: own,
    level: upgradedLevel(level),
    layout,
    rows: columns && [columns],
    doubts,
    reasons: doubts && [],
    difficulty,
    isTouched: true,
    result: { made: moves.length, left: own === "solve" ? (solution?.moves?.length ?? 0) - moves.length : 0 },
    opening: {
      level: upgradedLevel(level),
      moves,
      solution,
      start: hidden?.start,
      dealt: hidden?.memory?.dealt,
    },
  });
  if (!Array.isArray(played) || played.length === 0)
    return [game(followed, difficulty && !cursor ? "play" : solution ? "solve" : "edit")];
  const both = [game(played, "play"), game(followed, "solve")];
  const [first, second] = mode === "solve" ? both.reverse() : both;
  return followed.length > 0 ? [first, { ...second, id: `${id}+` }] : [game(played, "play")];
}
