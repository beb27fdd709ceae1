// The reader's questions about a screenshot, one at a time, beside the place that each is about.

import { worded } from "../../shared/questions.js";
import { t } from "../../shared/text/index.js";
import { grown, rectProps, union } from "../board/geometry.js";
import { describeCause } from "../puzzles/phrases.js";
import { answerQuestion } from "../state/screenshots.js";
import { button } from "../views/controls.js";
import { h } from "../views/dom.js";

/** @import { PictureQuestion } from "../../shared/messages.js" */
/** @import { Bench } from "../state/bench.js" */
/** @import { Child } from "../views/dom.js" */

/** More than this take the room of the steps. */
const FEW_ANSWERS = 4;

/** @type {(bench: Bench) => PictureQuestion | undefined} Only while the board is just as it was read. */
export function pictureQuestion({ screenshot, game }) {
  const { is_doubted, undo } = game?.view ?? {};
  const board = screenshot?.board;
  return is_doubted && (!undo || undo === "picture") && board?.kind === "tubes"
    ? board.questions?.[0]
    : undefined;
}

/** @type {(bench: Bench, question: PictureQuestion) => Child} */
export function closeUp({ screenshot }, { box, other, choices: [{ kind }] }) {
  const places = other ? [box, other] : [box];
  const all = screenshot?.board.boxes ?? [box];
  const shown = kind === "whole" || kind === "rules" ? [...all, box] : places;
  const margin = Math.min(...all.flatMap((own) => own.slice(2))) * 1.5;
  const rings = places.map((place) => ({ ...rectProps(grown(place, margin / 12)), rx: margin / 8 }));
  return h(
    "svg.closeup",
    { viewBox: grown(union(shown), margin).join(" "), role: "img", "aria-label": t.markedPlace },
    h("image", { href: screenshot?.image }),
    rings.map((ring) => [h("rect.edge", ring), h("rect.ring", ring)]),
  );
}

/** @type {(bench: Bench, question: PictureQuestion) => Child} */
export function questionView(bench, question) {
  const { sentence, answers } = worded(question);
  const count = bench.screenshot?.facts.length;
  const buttons = answers.map(({ label, fact }, index) =>
    button(label, () => bench.attempt(() => answerQuestion(bench, fact), t.reading), {
      kind: "primary",
      action: `say ${count}.${index}`,
    }),
  );
  const cause = describeCause(bench.current.reasons);
  return h(
    "div.asking",
    { "data-role": "question", class: answers.length > FEW_ANSWERS && "long" },
    cause && h("p.aside", {}, cause),
    h("h2", { "aria-live": "polite" }, sentence),
    h(
      "div.row",
      {},
      buttons,
      button(t.fixBoard, () => bench.go("edit"), { icon: "edit", kind: "round", action: "check" }),
    ),
  );
}
