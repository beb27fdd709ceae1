import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { hostSite } from "./support/hosting.js";
import { SEVEN, SMALL } from "./support/levels.js";
import { oneFilePage, PAGE_URL } from "./support/places.js";
import { screenshotOf } from "./support/screenshot.js";
import { paste, press, savedLevel, seen, steps, stored, tab, tapButton, untilSeen } from "./support/user.js";

const place = oneFilePage();
const VERSION_1 = JSON.parse(fs.readFileSync(new URL("fixtures/version-1.json", import.meta.url)));

async function openWith(t, records) {
  const fill = (own) => {
    for (const [key, record] of Object.entries(own)) localStorage.setItem(key, JSON.stringify(record));
  };
  const { url } = await hostSite(t);
  return place.open(t, { url, prepare: (context) => context.addInitScript(fill, records) });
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

for (const release of ["0.1.0", "0.2.0"]) {
  test(`every board that ${release} stored opens as it stood, with its moves`, async (t) => {
    const file = new URL(`fixtures/written-by-${release}.json`, import.meta.url);
    const { boards, storage } = JSON.parse(fs.readFileSync(file));
    const page = await openWith(t, storage);
    await untilSeen(page, "cursor", /^1 \//);
    assert.equal(await page.locator(".board image").count(), 1);
    assert.equal(await page.locator('[data-action="speed"]').textContent(), "2×");
    for (const [title, { board }] of [/^3 × 3/, /^5 tubes/, /^7 tubes/].map((own, rank) => [
      own,
      boards[rank],
    ])) {
      await tab(page, "home");
      await page.getByRole("button", { name: title }).tap();
      await tab(page, "play");
      await untilSeen(page, "played", "1");
      const parts = await page.$$eval("[data-spot]", (all) => all.map((spot) => spot.ariaLabel));
      assert.equal(parts.join(". "), board);
    }
    assert.equal("decant.history" in (await stored(page)), false);
  });
}

test("a hidden level of version 1 keeps its start and what was uncovered", async (t) => {
  const rest = [
    ["?", "?", "?", "blue"],
    ["?", "?", "?", "green"],
  ];
  const start = { capacity: 4, tubes: [["?", "?", "?", "red"], ...rest, [], []] };
  const level = { capacity: 4, tubes: [["?", "?", "green"], ...rest, ["red"], []] };
  const memory = { version: 1, dealt: start.tubes.with(0, ["?", "?", "green", "red"]), seen: level.tubes };
  const puzzle = { id: "1-1", level, hidden: { start, memory } };
  const page = await openWith(t, { "decant.save": { version: 1, mode: "solve", puzzle } });
  await steps(page);
  await tab(page, "play");
  await press(page, "restart");
  await page.getByRole("button", { name: "Tube 1, from the bottom: hidden, hidden, green, red" }).waitFor();
});

test("share links of version 1 open", async (t) => {
  for (const { fragment, level } of VERSION_1.links) {
    const page = await place.open(t, { url: PAGE_URL + fragment });
    await steps(page);
    const { tubes, tiles } = await savedLevel(page);
    assert.deepEqual([tubes, tiles], [level.tubes, level.tiles]);
  }
});

test("a damaged link says so and leaves the board alone", async (t) => {
  const page = await place.open(t);
  await paste(page, SMALL);
  await steps(page);
  await page.goto(PAGE_URL + VERSION_1.links[0].fragment.slice(0, -9));
  await page.getByText("damaged or cut short").waitFor();
  assert.deepEqual((await savedLevel(page)).tubes, SMALL.tubes);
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

test("only the board's part of a screenshot is stored, and it goes and comes back with its puzzle", async (t) => {
  const page = await place.open(t, { url: (await hostSite(t)).url });
  await paste(page, (await screenshotOf(page, SEVEN)).image);
  await steps(page);
  const height = await page.evaluate(
    async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return image.height;
    },
    (await stored(page))["decant.picture"].url,
  );
  // The tubes span 520 of the screenshot's 1,100 rows, and its title is 140 above them.
  assert.ok(height > 520 && height < 660, `${height} rows`);
  await tab(page, "home");
  await press(page, "forget");
  assert.deepEqual(Object.keys(await stored(page)), ["decant.save"]);
  await press(page, "take-back");
  await page.getByRole("button", { name: /^7 tubes/ }).tap();
  await page.locator(".board image").waitFor();
});

test("a page that was opened as a file shows a screenshot, and does not store it", async (t) => {
  const page = await place.open(t);
  await paste(page, (await screenshotOf(page, SEVEN)).image);
  await page.locator(".board image").waitFor();
  assert.doesNotMatch(JSON.stringify(await stored(page)), /data:image/);
});

test("Settings deletes everything that was kept", async (t) => {
  const page = await openWith(t, VERSION_1.storage);
  await tab(page, "home");
  await press(page, "type");
  await page.getByRole("textbox").fill("half a level");
  await press(page, "close");
  await press(page, "settings");
  await tapButton(page, "Delete everything that Decant has kept");
  await press(page, "erase-now");
  await page.getByText("Everything was deleted.").waitFor();
  assert.equal(await seen(page, "history").count(), 0);
  assert.deepEqual(await page.evaluate(() => [localStorage.length, sessionStorage.length]), [0, 0]);
});

test("an older tab takes up the newer progress and settings", async (t) => {
  const older = await place.open(t);
  await paste(older, SMALL);
  await steps(older);
  const newer = await place.another(t, older);
  await steps(newer);
  for (const action of ["next", "next", "speed"]) await press(newer, action);
  await untilSeen(newer, "cursor", "2 / 7");
  await older.waitForFunction(() => localStorage.getItem("decant.settings"));
  await older.evaluate(() => dispatchEvent(new Event("focus")));
  await untilSeen(older, "cursor", "2 / 7");
  assert.equal(await older.locator('[data-action="speed"]').textContent(), "2×");
});
