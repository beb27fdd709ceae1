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
  test(`${name} is ${hasFailed ? "a" : "no"} failed move`, (t) => {
    t.mock.timers.enable({ apis: ["setTimeout"] });
    const attempts = new Attempts(() => {});
    attempts.note(viewAfter(1));
    act((tube) => attempts.touch([100 * tube - 75, 50], BOXES), attempts);
    t.mock.timers.tick(5000);
    assert.equal(attempts.hasFailed, hasFailed);
  });
}
