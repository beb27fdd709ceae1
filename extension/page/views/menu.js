// The bar's menu: the ways to object, then the settings.

import { t } from "../../shared/text/index.js";
import { offer } from "../overlay/bar.js";
import { guessRows } from "./obstacles.js";

/** @import { GuideView } from "../../shared/messages.js" */
/** @import { BarView, MenuRow } from "../overlay/bar.js" */
/** @import { Puzzle } from "../puzzles/puzzle.js" */

/**
 * @param {BarView} bar What it offers is not offered twice.
 * @param {{view: GuideView, puzzle: Puzzle} | undefined} game The one that is followed.
 * @param {MenuRow[]} settings
 * @returns {MenuRow[]}
 */
export function mainMenu(bar, game, settings) {
  const ofGame = /** @type {const} */ (["refused", "rule"]).filter(
    (action) => game?.puzzle.hasObstacles && (action === "rule" || bar.move),
  );
  const ofReading = game
    ? /** @type {const} */ (["reject", "correct", "box"])
    : /** @type {const} */ (["box"]);
  const choices = [...ofReading, ...ofGame]
    .map(offer)
    .filter(({ name }) => !bar.answers?.some((own) => own.name === name));
  const guesses = game ? guessRows(game.view).filter(({ label }) => !bar.sentence?.includes(label)) : [];
  return [
    ...(choices.length > 0 ? [{ label: t.overlay.misread, choices }] : []),
    ...guesses,
    ...(game?.puzzle.options(game.view) ?? []),
    ...settings,
  ];
}
