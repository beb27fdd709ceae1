import assert from "node:assert/strict";
import { test } from "node:test";
import { placesOf } from "../../extension/page/read/piece-files.js";

const CASES = [
  ["from 1", ["3.jpg", "1.jpg", "4.jpg", "2.jpg"], [3, 1, 4, 2]],
  [
    "from 0, in a numbered folder",
    ["set7/p02.png", "set7/p00.png?v=9", "set7/p03.png", "set7/p01.png"],
    [3, 1, 4, 2],
  ],
  ["as backgrounds, with a blank", ['url("a2.png")', "none", 'url("a1.png")', 'url("a3.png")'], [2, 0, 1, 3]],
  ["by hashes", ["a917.png", "b312.png", "c555.png", "d1.png"], undefined],
  ["all alike", ["sheet1.png", "sheet1.png", "sheet1.png", "none"], undefined],
];

for (const [name, files, places] of CASES)
  test(`pieces named ${name} suggest ${places ? "an" : "no"} order`, () =>
    assert.deepEqual(placesOf(files), places));
