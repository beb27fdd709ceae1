import assert from "node:assert/strict";
import { test } from "node:test";
import { withVanished } from "../../extension/page/watch/vanished.js";

const tubeOf = (units, index) => ({
  box: [90 * index, 0, 50, 120],
  spans: [...units].map((look, at) => ({ look, box: [90 * index, 80 - 40 * at, 50, 40] })),
});

/** `_` is a tube that does not show. */
function read(before, now) {
  const present = { tubes: now.map(tubeOf).filter((_, index) => now[index] !== "_") };
  const whole = withVanished(
    present,
    now.map((units) => units !== "_"),
    before.map(tubeOf),
  );
  return whole?.tubes.map(({ spans }) => spans.map(({ look }) => look).join(""));
}

test("a tube that goes is finished in the colour that the others have lost", () => {
  assert.deepEqual(read(["rr", "ggr", "g", "bbb"], ["_", "gg", "g", "_"]), ["rrr", "gg", "g", "bbb"]);
});

test("a tube that is away with anything else in it gives no reading", () => {
  assert.equal(read(["rr", "ggr", "g"], ["rr", "_", "g"]), undefined);
  assert.equal(read(["rr", "ggr", "g"], ["_", "ggr", "g"]), undefined);
});
