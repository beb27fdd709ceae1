import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { unzipSync } from "fflate";
import { root, until } from "../support/browser.js";
import { Player, useBrowser } from "./player.js";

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

test("the welcome page opens by itself, says that there is no host, and its game is won by the markers", async () => {
  const isWelcome = (page) => page.url().endsWith("/welcome/index.html");
  const page = await until(() => tab.browser.context.pages().find(isWelcome), "the welcome page");
  await page.locator('#host[data-core="wasm"]').waitFor();
  assert.equal(
    await page.locator("#command").textContent(),
    `cargo install --locked --path . && decant install --extension-id ${tab.browser.id}`,
  );
  const player = new Player(tab.browser, page);
  const { total, text } = await player.solve();
  assert.match(text, /without its program/);
  await player.follow();
  assert.match(await page.locator("#hint").textContent(), new RegExp(`Sorted in ${total} moves`));
  await player.press("close");
});

test("with no host, a long search blocks no step", async () => {
  // No proof comes for a 6×6 board, so its search lasts until the time limit.
  const player = await tab.open({
    tiles: Array.from({ length: 36 }, (_, cell) => (cell * 7 + 3) % 36),
    width: 6,
  });
  await player.solve();
  const worker = await tab.browser.worker();
  const documents = await worker.evaluate(() =>
    chrome.runtime.getContexts({ contextTypes: ["OFFSCREEN_DOCUMENT"] }),
  );
  assert.equal(documents.length, 1);
  await player.press("next");
  await player.seesStep(2);
});

for (const skin of ["top-first", "canvas"]) {
  test(`with no host, the packaged extension wins a game of ${skin} tubes and does not say so again`, async () => {
    const player = await tab.open({ skin, level: ["rrgg", "ggbb", "bbrr", "", ""] });
    assert.doesNotMatch((await player.solve()).text, /without its program/);
    await player.follow();
    assert.ok(await player.isWon());
  });
}
