// The games that the player has taught the reader, which every picture is read with.

import { looksIn, withLook } from "../../shared/looks.js";
import { movedFact } from "../../shared/questions.js";
import { keep, recall } from "../base/errands.js";
import { puzzleOn } from "../puzzles/index.js";
import { engine } from "./look.js";

/** @import { Board, GameLook, PictureFact } from "../../shared/messages.js" */
/** @import { Picture } from "./pictures.js" */

/** @type {GameLook[]} */
export let looks = [];

export async function loadLooks() {
  const [stored] = await recall("looks").catch(() => []);
  looks = looksIn(stored);
  return stored;
}

/** @type {(board: Board, picture: Picture, facts: PictureFact[]) => Promise<void>} Of a board that the player has checked. */
export async function remember(board, picture, facts) {
  // The side panel may have removed one since.
  const [stored, { image, capture }] = [await loadLooks(), picture.request()];
  const remembered = await engine.ask({
    type: "remember",
    ...{ image, capture, looks },
    board: puzzleOn(board).moved(picture.fromPage),
    facts: facts.map((fact) => movedFact(fact, picture.fromPage)),
  });
  const next = withLook(stored, remembered);
  looks = looksIn(next);
  keep("looks", next);
}
