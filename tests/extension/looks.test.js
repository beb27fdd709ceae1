import assert from "node:assert/strict";
import { test } from "node:test";
import { looksIn, withLook } from "../../extension/shared/looks.js";

test("a look is added, or takes the place of the same game's", () => {
  const two = withLook(withLook(undefined, { look: "a" }), { look: "b" });
  assert.deepEqual(looksIn(withLook(two, { look: "a again", replaces: 0 })), ["b", "a again"]);
});

test("a later release's looks are neither used nor overwritten", () => {
  const later = { version: 2, looks: ["unknown"] };
  assert.deepEqual([looksIn(later), withLook(later, { look: "a" })], [[], later]);
});
