// The editor's changes, with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { rowsOf } from "../../../extension/workbench/board/geometry.js";
import { paletteOf } from "../../../extension/workbench/board/palette.js";
import { boxesOf } from "../../../extension/workbench/puzzles/stage.js";
import { resizeTiles, withGoal } from "../../../extension/workbench/puzzles/tiles/edits.js";
import { addTube, gapsOf, removeTube } from "../../../extension/workbench/puzzles/tubes/edits.js";
import { fromLink, toFragment } from "../../../extension/workbench/store/link.js";

const tubes = (count, more) => ({
  kind: "tubes",
  capacity: 4,
  tubes: Array.from({ length: count }, (_, tube) => [tube + 1]),
  ...more,
});

test("a tube missed in mid-row goes where the picture has room for it", () => {
  const boxes = [0, 60, 180].map((x) => [x, 0, 40, 150]);
  const { added, layout } = addTube({ level: tubes(3), layout: { boxes } }, gapsOf(boxes)[2]);
  assert.deepEqual(added, { tube: 3 });
  assert.deepEqual(layout.boxes[2], [120, 0, 40, 150]);
});

test("a tube added or removed changes only its own row", () => {
  const draft = { level: tubes(12), rows: [4, 4, 4] };
  const gap = gapsOf(boxesOf(draft)).find(({ row, index }) => row === 1 && index === 6);
  const larger = { ...addTube(draft, gap), level: tubes(13) };
  assert.deepEqual(rowsOf(boxesOf(larger)), [4, 5, 4]);
  assert.deepEqual(rowsOf(boxesOf({ ...removeTube(larger, 0), level: tubes(12) })), [3, 5, 4]);
});

test("a link keeps rows of 4, 5 and 4", () => {
  assert.deepEqual(rowsOf(boxesOf(fromLink(toFragment({ level: tubes(13), rows: [4, 5, 4] })))), [4, 5, 4]);
});

test("a link keeps a doubt, in a version that older readers refuse", () => {
  const reasons = [{ code: "covered", tubes: [2] }];
  const link = toFragment({ level: tubes(3), reasons });
  assert.deepEqual([link.slice(0, 4), fromLink(link).reasons], ["#v3.", reasons]);
});

test("a resized tile board keeps its kind of goal", () => {
  const level = { kind: "tiles", width: 2, height: 2, tiles: [1, 0, 2, 3] };
  assert.deepEqual(resizeTiles(withGoal(level, "blank-first"), 3, 2).goal, [0, 1, 2, 3, 4, 5]);
  assert.deepEqual(resizeTiles(withGoal(level, "snail"), 3, 3).goal, [1, 2, 3, 8, 0, 4, 7, 6, 5]);
  assert.equal(resizeTiles(level, 3, 3).goal, undefined);
});

test("only colours that look the same bear symbols unasked", () => {
  const swatches = [
    [40, 40, 60],
    [44, 40, 62],
    [200, 40, 40],
  ].map((rgb, color) => ({ color, name: "", rgb }));
  const { paint } = paletteOf(swatches, false);
  assert.deepEqual(
    [0, 1, 2].map((color) => paint(color).hasTwin),
    [true, true, false],
  );
});
