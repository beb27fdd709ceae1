import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { SEVEN, SMALL } from "./support/levels.js";
import { oneFilePage, PAGE_URL } from "./support/places.js";
import { paste, press, savedLevel, seen, steps, tab, untilSeen } from "./support/user.js";

const place = oneFilePage();
const VERSION_1 = JSON.parse(fs.readFileSync(new URL("fixtures/version-1.json", import.meta.url)));

async function openWith(t, records) {
  const page = await place.open(t);
  await page.evaluate((own) => {
    for (const [key, record] of Object.entries(own)) localStorage.setItem(key, JSON.stringify(record));
  }, records);
  await page.reload();
  return page;
}

test("a save, a picture, a history and settings of version 1 open", async (t) => {
  const page = await openWith(t, VERSION_1.storage);
  await untilSeen(page, "cursor", "1 / 3");
  await untilSeen(page, "steps", "2. red: tube 2 → tube 1 (1 unit)");
  assert.equal(await page.locator(".board image").count(), 1);
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  assert.equal(await page.locator('[data-action="speed"]').textContent(), "2×");
  await tab(page, "home");
  await page.getByRole("button", { name: /^3 × 3 tiles/ }).tap();
  await untilSeen(page, "played", "1");
});

test("share links of version 1 open", async (t) => {
  for (const { fragment, level } of VERSION_1.links) {
    const page = await place.open(t, { url: PAGE_URL + fragment });
    await steps(page);
    assert.deepEqual(await savedLevel(page), level);
  }
});

test("a damaged link says so and leaves the board alone", async (t) => {
  const page = await place.open(t);
  await paste(page, SMALL);
  await steps(page);
  await page.goto(PAGE_URL + VERSION_1.links[0].fragment.slice(0, -9));
  await page.getByText("damaged or cut short").waitFor();
  assert.deepEqual(await savedLevel(page), SMALL);
});

test("what a newer version saved is not overwritten", async (t) => {
  const newer = { version: 2, unknown: true };
  const page = await openWith(t, { "decant.save": newer });
  await paste(page, SMALL);
  await steps(page);
  assert.deepEqual(await page.evaluate(() => JSON.parse(localStorage.getItem("decant.save"))), newer);
});

test("a damaged save is passed over, and sound history entries are kept", async (t) => {
  const { "decant.save": save, "decant.history": history } = VERSION_1.storage;
  const damaged = { ...save.puzzle, cursor: 99 };
  const page = await openWith(t, {
    "decant.save": { ...save, puzzle: damaged },
    "decant.history": { ...history, puzzles: [null, damaged, history.puzzles[1]] },
  });
  assert.equal(await seen(page, "history").locator("li").count(), 1);
});

const BROKEN_STORES = {
  full() {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
  blocked() {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    Object.defineProperty(globalThis, "localStorage", { get });
  },
};

for (const [name, breakStore] of Object.entries(BROKEN_STORES)) {
  test(`a ${name} store loses nothing on screen, and the page says so`, async (t) => {
    const prepare = (context) => context.addInitScript(`({${breakStore}}).${name}()`);
    const page = await place.open(t, { prepare });
    await paste(page, SMALL);
    await steps(page);
    await press(page, "next");
    await page.getByRole("alert").getByText("will not save").waitFor();
    await paste(page, SEVEN);
    await page.locator(".board .tube").nth(6).waitFor();
    await tab(page, "home");
    await page.getByRole("button", { name: /^3 tubes/ }).tap();
    await untilSeen(page, "cursor", "1 / 7");
  });
}
