// The adapter for a board's puzzle. A new kind of board fails to compile here.

import { tilesOn } from "./tiles.js";
import { tubesOn } from "./tubes.js";

/** @import { Board } from "../../shared/messages.js" */
/** @import { Puzzle } from "./puzzle.js" */

/** @type {(board: Board) => Puzzle} */
export function puzzleOn(board) {
  switch (board.kind) {
    case "tubes":
      return tubesOn(board);
    case "tiles":
      return tilesOn(board);
  }
}
