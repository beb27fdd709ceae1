import assert from "node:assert/strict";
import { test } from "node:test";
import { Attempts } from "../../extension/page/play/attempts.js";

const BOXES = [0, 1, 2].map((tube) => [100 * tube, 0, 50, 100]);
const viewAfter = (arrivals) => ({
  advice: { type: "move" },
  game: { made: 0, steps: [{ from: 1, to: 3 }] },
  live: { arrivals },
});

const CASES = {
  "the marked move, with no change": [true, (click) => [1, 3].forEach(click)],
  "the marked move, which shows": [
    false,
    (click, attempts) => [[1, 3].forEach(click), attempts.note(viewAfter(2))],
  ],
  "another move into the marked target": [false, (click) => [2, 3].forEach(click)],
  "the source alone": [false, (click) => click(1)],
  "a source that is seen to rise and to come down": [
    true,
    (_, attempts) => [attempts.see({ held: 1 }), attempts.see({ level: {} })],
  ],
};

for (const [name, [hasFailed, act]] of Object.entries(CASES)) {
  test(`${name} is ${hasFailed ? "a" : "no"} failed move`, () => {
    const [attempts, start] = [new Attempts(() => {}), Date.now()];
    attempts.note(viewAfter(1));
    act((tube) => attempts.touch([100 * tube - 75, 50], BOXES), attempts);
    attempts.haveLooked(start);
    assert.equal(
      attempts.hasFailed,
      false,
      "a look from before the move says nothing, however late it comes",
    );
    attempts.haveLooked(Date.now() + 5000);
    assert.equal(attempts.hasFailed, hasFailed);
  });
}
