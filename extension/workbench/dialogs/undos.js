// How many undos the player's game has left, which a hidden level's plan can then spend.

import { t } from "../../shared/text/index.js";
import { choice } from "../views/controls.js";
import { h } from "../views/dom.js";

/** @import { Bench, Dialog } from "../state/bench.js" */
/** @import { Game } from "../state/game.js" */

const COUNTS = [0, 1, 2, 3, 4, 5, 8];

/** @type {(bench: Bench, game: Game) => Dialog} */
export function undosDialog(bench, game) {
  /** @param {number} left */
  const choose = (left) => {
    bench.show();
    game.send({ type: "undos", left });
  };
  const view = () => [
    h("p", {}, t.aboutUndos),
    choice(
      t.undosLeft,
      COUNTS,
      (count) => (count === COUNTS.at(-1) ? `${count}+` : String(count)),
      game.view?.game?.undos ?? 0,
      choose,
    ),
  ];
  return { title: () => t.undosLeft, view };
}
