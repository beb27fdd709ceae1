import assert from "node:assert/strict";
import { test } from "node:test";
import { onBarGone } from "../../extension/background/bars.js";
import { latestCapture } from "../../extension/background/capture.js";

let captures = 0;
globalThis.chrome = {
  tabs: { get: async () => ({ active: true }), captureVisibleTab: async () => `capture ${++captures}` },
  permissions: { getAll: async () => ({}) },
};

test("a tab's last capture is held while its bar is open, and goes with it", async () => {
  const latest = async () => (await latestCapture({ id: 7 })).image;
  assert.deepEqual([await latest(), await latest()], ["capture 1", "capture 1"]);
  await onBarGone(7);
  assert.equal(await latest(), "capture 2");
});
