import assert from "node:assert/strict";
import { test } from "node:test";
import { weigh } from "../../extension/page/watch/witnesses.js";

/** Tubes in a row from `left`, a letter for each unit. */
function reading(text, { left = 0, confident = true, ...more } = {}) {
  const tubes = text.split(" ").map((tube) => [...tube.replace("-", "")]);
  const boxes = tubes.map((_, tube) => [left + 90 * tube, 0, 50, 160]);
  const slots = boxes.map(([x]) => [120, 80, 40, 0].map((y) => [x, y, 50, 40]));
  return { board: { kind: "tubes", tubes, boxes, slots, doubts: [], reasons: [], confident, ...more } };
}

const FULL = "rgbr gbrg brgb - -";
const HIDDEN = "???r ???g ???r -";
const [ELSEWHERE, DOUBTED] = [{ left: 600 }, { confident: false }];

const CASES = {
  "markup whose counts fit needs no second witness": [reading(FULL), undefined, false, "markup"],
  "nor does a doubted picture shake it": [reading(FULL), reading("rg -", DOUBTED), false, "markup"],
  "other colours in the picture put it in doubt": [reading(FULL), undefined, true, "markup?"],
  "and a sure picture then wins": [reading(FULL), reading("rrgg ggbb bbrr - -"), true, "pixels"],
  "a board of one move needs a witness": [reading("rrr gggg r"), undefined, false, "markup?"],
  "so does one with hidden units": [reading(HIDDEN), undefined, false, "markup?"],
  "so does one that only fits a rare rule": [reading(FULL, { win: "gathered" }), undefined, false, "markup?"],
  "a doubted picture of the same tubes will do": [
    reading(HIDDEN),
    reading("kkky kkkb kkky", DOUBTED),
    false,
    "markup",
  ],
  "but not one with other tops": [reading(HIDDEN), reading("kkky kkky kkkb", DOUBTED), false, "markup?"],
  "a sure picture beats thin markup": [reading("rrr r"), reading(FULL, ELSEWHERE), false, "pixels"],
  "of two doubted readings, the fuller is shown": [
    reading("rrr r"),
    reading(FULL, { ...ELSEWHERE, ...DOUBTED }),
    false,
    "pixels?",
  ],
  "a sure picture alone is sure": [undefined, reading(FULL), false, "pixels"],
  "where both are sure, the fuller is shown": [
    reading("rgrg grgr -"),
    reading(FULL, ELSEWHERE),
    false,
    "pixels or markup",
  ],
  "and a tube that only one has is offered": [reading(FULL), reading(`${FULL} -`), false, "markup or pixels"],
};

for (const [name, [markup, pixels, isContradicted, expected]] of Object.entries(CASES)) {
  test(name, () => {
    const { best, other, isSure } = weigh(markup, pixels, isContradicted);
    const names = [best, other].filter(Boolean).map((one) => (one === markup ? "markup" : "pixels"));
    assert.equal(names.join(" or ") + (isSure ? "" : "?"), expected);
  });
}
