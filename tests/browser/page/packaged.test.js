import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { unzipSync } from "fflate";
import { root } from "../support/browser.js";
import { useBrowser } from "./player.js";

const files = unzipSync(fs.readFileSync(path.join(root, "dist/decant-extension.zip")));
const manifest = JSON.parse(Buffer.from(files["manifest.json"]));
const extension = fs.mkdtempSync(path.join(os.tmpdir(), "decant-packaged-"));

const tab = useBrowser(() => {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(extension, name)), { recursive: true });
    fs.writeFileSync(path.join(extension, name), content);
  }
  // The key stands in for the store, which would fix the id.
  const { key } = JSON.parse(fs.readFileSync(path.join(root, "extension/manifest.json"), "utf8"));
  fs.writeFileSync(path.join(extension, "manifest.json"), JSON.stringify({ ...manifest, key }));
  return { extension, host: false };
});
after(() => fs.rmSync(extension, { recursive: true }));

test("the zip has what a store asks for, and no key", () => {
  for (const name of [...Object.values(manifest.icons), "PRIVACY.md"])
    assert.ok(files[name]?.length > 0, name);
  assert.equal(manifest.key, undefined);
});

for (const skin of ["top-first", "canvas"]) {
  test(`with no host, the packaged extension wins a game of ${skin} tubes and says how`, async () => {
    const player = await tab.open({ skin, level: ["rrgg", "ggbb", "bbrr", "", ""] });
    assert.match((await player.solve()).text, /without the host/);
    await player.follow();
    assert.ok(await player.isWon());
  });
}
