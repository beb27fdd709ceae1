import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { bundleInjected, INJECTED } from "../../extension/packaging/injected.js";

test("the committed script is what its sources give", () => {
  assert.ok(fs.readFileSync(INJECTED, "utf8") === bundleInjected(), "Run `npm run bundle`.");
});
