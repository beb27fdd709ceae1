// The colours that the player has given for hidden units, any of which can be changed.

import { t } from "../../shared/text/index.js";
import { chip, colorChip, dot } from "../board/chips.js";
import { h } from "../views/dom.js";

/** @import { ColorName, GivenAnswer } from "../../shared/messages.js" */
/** @import { Bench, Dialog } from "../state/bench.js" */
/** @import { Game } from "../state/game.js" */

/** @type {(bench: Bench, game: Game) => Dialog} */
export function answersDialog(bench, game) {
  /** The place of the answer whose colours are on offer. */
  let opened = "";
  /** @param {GivenAnswer} answer */
  const row = ({ place, color }) => {
    const isOpen = opened === String(place);
    const flip = () => {
      opened = isOpen ? "" : String(place);
      bench.refresh();
    };
    /** @param {ColorName} [other] */
    const change = (other) => {
      opened = "";
      bench.show();
      game.send({ type: "change-answer", place, color: other });
    };
    const chips = (game.view?.colors ?? []).map((swatch) =>
      colorChip(swatch.color, bench.palette, change, { props: { "aria-pressed": swatch.color === color } }),
    );
    const label = `${t.answerAt(place[0] + 1, place[1] + 1)}${t.colon}${bench.palette.paint(color).name}`;
    const props = { type: "button", "aria-expanded": isOpen, "data-action": `given ${place}`, onclick: flip };
    return h(
      "li",
      { key: String(place) },
      h("button.button.quiet.given", props, dot(color, bench.palette), h("span", {}, label)),
      isOpen &&
        h(
          "div.chips",
          { role: "group", "aria-label": t.colors },
          chips,
          chip(t.askAgain, () => change(), { class: "tool", "data-action": "ask-again" }, "?"),
        ),
    );
  };
  const answers = () => game.view?.game?.answers ?? [];
  return {
    title: () => t.yourAnswers,
    view: () => h("ul.answers", {}, answers().map(row)),
    canOpen: () => answers().length > 0,
  };
}
