// The bar's menu: the ways to object, then the settings.

import { t } from "../../shared/text/index.js";
import { offer } from "../overlay/bar.js";
import { puzzleOn } from "../puzzles/index.js";
import { guessRows } from "./obstacles.js";
import { canMend } from "./review.js";

/** @import { GuideView } from "../../shared/messages.js" */
/** @import { BarView, MenuRow } from "../overlay/bar.js" */
/** @import { Watcher } from "../watch/watcher.js" */

/**
 * @param {BarView} bar What it offers is not offered twice.
 * @param {Watcher | undefined} watcher Of the board that is shown.
 * @param {GuideView | undefined} view Where that board is followed, rather than in doubt.
 * @param {MenuRow[]} settings
 * @returns {MenuRow[]}
 */
export function mainMenu(bar, watcher, view, settings) {
  const puzzle = watcher && puzzleOn(watcher.board);
  const isOffered = {
    accept: watcher && !view,
    reject: watcher,
    mend: watcher && canMend(watcher),
    correct: watcher,
    box: true,
    retry: !view,
    refused: puzzle?.hasObstacles && bar.move,
    rule: puzzle?.hasObstacles && view,
  };
  const choices = /** @type {(keyof typeof isOffered)[]} */ (Object.keys(isOffered))
    .filter((action) => isOffered[action] && !bar.answers?.some(({ name }) => name === action))
    .map(offer);
  const objections = choices.length > 0 ? [{ label: t.overlay.misread, choices }] : [];
  if (!view || !puzzle) return objections;
  const guesses = guessRows(view).filter(({ label }) => !bar.sentence?.includes(label));
  return [...objections, ...guesses, ...puzzle.options(view), ...settings];
}
