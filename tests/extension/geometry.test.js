import assert from "node:assert/strict";
import { test } from "node:test";
import { steadied } from "../../extension/page/base/geometry.js";

const ROW = [0, 1, 2, 3].map((tube) => [100 * tube, 50, 48, 200]);
const moved = (by) => ROW.map(([x, y, width, height], tube) => [x + 1, y + by(tube), width, height]);

test("marks stay put when a fresh reading has one tube lifted", () => {
  assert.deepEqual(
    steadied(
      moved((tube) => (tube === 2 ? -20 : 0)),
      ROW,
    ),
    ROW,
  );
});

test("marks go with a board that has moved, or has another tube", () => {
  for (const fresh of [moved(() => 20), [...ROW, [400, 50, 48, 200]]])
    assert.deepEqual(steadied(fresh, ROW), fresh);
});
