// The workbench under a thumb, on a small phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/browser.js";
import { EIGHT, ENDLESS, FOURTEEN, SEVEN, SMALL, tubes } from "./support/levels.js";
import { oneFilePage } from "./support/places.js";
import { screenshotOf, tilePicture } from "./support/screenshot.js";
import {
  boardWords,
  paste,
  press,
  savedLevel,
  seen,
  steps,
  tab,
  tapButton,
  tapColor,
  tapSpot,
  untilSeen,
} from "./support/user.js";

const place = oneFilePage();
const named = (page, name) => page.getByRole("button", { name }).waitFor();

async function middleOf(page, selector) {
  await page.locator(selector).first().scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The second tap comes 150 ms after the first by its own clock, however busy the machine is. */
async function doubleTap(page, selector, afterFirst) {
  const [x, y] = await middleOf(page, selector);
  const cdp = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const delay of [0, 0.15]) {
    for (const type of ["mousePressed", "mouseReleased"])
      await cdp.send("Input.dispatchMouseEvent", {
        type,
        x,
        y,
        button: "left",
        clickCount: 1,
        timestamp: start + delay,
      });
    if (!delay) await afterFirst();
  }
}

async function edit(page, level) {
  await paste(page, level);
  await seen(page, "summary").waitFor();
  await tab(page, "edit");
}

test("a unit too many is named, and erasing it gives a solve", async (t) => {
  const page = await place.open(t);
  await edit(page, { tubes: tubes("red blue red blue red|blue red blue red|green green green green|") });
  await untilSeen(page, "counts", /^Too many: 1 red\.$/);
  await tapButton(page, "Erase");
  await tapSpot(page, "1.5");
  await untilSeen(page, "counts", "adds up");
  await press(page, "solve");
  await untilSeen(page, "summary", "7 moves");
});

test("an odd capacity shows on its tube, and is mended there", async (t) => {
  const page = await place.open(t);
  await edit(page, { ...SEVEN, capacities: [4, 4, 4, 4, 4, 3, 4] });
  await untilSeen(page, "counts", "Tube 6 holds 3, and most hold 4");
  assert.deepEqual(await page.locator(".odd").allTextContents(), ["holds 3"]);
  await tapSpot(page, "6.1");
  await tapButton(page, "Tube 6 holds: one more");
  await press(page, "deselect");
  await untilSeen(page, "counts", "adds up");
});

test("four colours painted on the middle of a tube are four units", async (t) => {
  const page = await place.open(t);
  await tapButton(page, "Paint tubes");
  const middle = await middleOf(page, '[data-spot="1.1"]');
  for (const color of ["red", "blue", "green", "pink"]) {
    await tapColor(page, color);
    await page.touchscreen.tap(...middle);
  }
  assert.deepEqual((await savedLevel(page)).tubes[0], ["red", "blue", "green", "pink"]);
});

test("the second tap of a double tap lands on nothing, but Next can be tapped twice", async (t) => {
  const page = await place.open(t, { isHasty: true });
  await paste(page, SMALL);
  await steps(page);
  await doubleTap(page, '[data-action="next"]', () => untilSeen(page, "cursor", "1 /"));
  await untilSeen(page, "cursor", "2 /");
  await edit(page, SEVEN);
  await doubleTap(page, '[data-action="solve"]', () => steps(page));
  assert.match(await seen(page, "cursor").textContent(), /^0 /);

  await paste(page, ENDLESS);
  await untilSeen(page, "progress", "best so far");
  await doubleTap(page, '[data-action="cancel"]', () => steps(page));
  assert.match(await seen(page, "cursor").textContent(), /^0 /);

  await tab(page, "home");
  await doubleTap(page, '[data-action="forget"]', () => page.getByText("was removed").waitFor());
  assert.equal(await seen(page, "history").locator("li").count(), 2);

  await tapButton(page, "New game");
  await doubleTap(page, '[data-action="start"]', () => untilSeen(page, "played", "0"));
  assert.equal(await page.getAttribute("nav [aria-current]", "data-tab"), "play");
});

test("Back closes a dialog and then leaves each screen, and a reload keeps half-typed text", async (t) => {
  const page = await place.open(t);
  const at = (mode) => page.locator(`[data-tab="${mode}"][aria-current]`).waitFor();
  await press(page, "type");
  await page.getByRole("textbox").fill("red blue");
  await page.reload();
  assert.equal(await page.getByRole("textbox").inputValue(), "red blue");
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await press(page, "type");
  assert.equal(await page.getByRole("textbox").inputValue(), "red blue");

  await edit(page, SMALL);
  await press(page, "rules");
  await press(page, "close");
  await page.goBack();
  await at("solve");
  await page.goBack();
  await at("home");
  await page.goForward();
  await untilSeen(page, "summary", "7 moves");
});

test("on a small screen, a tap on three rows of tubes enlarges them", async (t) => {
  const page = await place.open(t, { viewport: { width: 375, height: 553 } });
  await edit(page, FOURTEEN);
  await press(page, "rules");
  for (const row of [1, 1, 2, 2]) await tapButton(page, `Row ${row}: one fewer`);
  await press(page, "close");
  await tapSpot(page, "12.2");
  const unit = await page.locator('[data-spot="12.2"]').boundingBox();
  const stage = await page.locator(".stage").boundingBox();
  assert.ok(unit.width >= 44 && unit.height >= 36, JSON.stringify(unit));
  assert.ok(unit.y >= stage.y && unit.y + unit.height <= stage.y + stage.height);
});

for (const [width, height, rows] of [
  [360, 640, 3],
  [360, 560, 3],
  [390, 420, 1],
]) {
  test(`at ${width} × ${height}, Next and ${rows} of the steps show under a notice`, async (t) => {
    const page = await place.open(t, { viewport: { width, height } });
    await paste(page, ENDLESS);
    await untilSeen(page, "progress", "best so far");
    await press(page, "cancel");
    await page.locator('[data-action="longer"]').waitFor();
    const [next, list, screen] = await Promise.all(
      ['[data-action="next"]', ".steps", ".screen"].map((selector) => page.locator(selector).boundingBox()),
    );
    assert.ok(next.y + next.height <= screen.y + screen.height);
    assert.ok(list.height >= rows * 32);
  });
}

test("a tube is added and removed where the player taps", async (t) => {
  const page = await place.open(t);
  await edit(page, SEVEN);
  await tapButton(page, "Tubes: one more");
  await tapButton(page, "Add a tube before tube 3");
  await named(page, "Tube 4, unit 1: green");
  await tapButton(page, "Tubes: one fewer");
  await tapButton(page, "Remove tube 8");
  await until(async () => (await savedLevel(page)).tubes.length < 8);
  assert.deepEqual(
    (await savedLevel(page)).tubes.map((tube) => tube.length),
    [4, 4, 0, 4, 4, 4, 0],
  );
});

test("the tray has one colour of each name, and colours that look alike bear symbols", async (t) => {
  const page = await place.open(t);
  await edit(page, (await screenshotOf(page, SEVEN)).image);
  await tapButton(page, "More colours");
  const names = await page
    .locator("[data-color]")
    .evaluateAll((chips) => chips.map((chip) => chip.title.split(",")[0]));
  assert.deepEqual([names.length, new Set(names).size], [18, 18]);
  await paste(page, "#303040 #303042\n#303042 #303040\n-");
  await untilSeen(page, "summary", "3 moves");
  assert.equal(await page.locator(".board path.symbol").count(), 4);
});

test("tiles swapped on a picture are drawn anew", async (t) => {
  const page = await place.open(t);
  await edit(page, await tilePicture(page, EIGHT));
  await tapSpot(page, "1.1");
  await tapButton(page, "2");
  await named(page, "Row 1, column 2: 1");
  assert.deepEqual(await page.locator(".pictured .tile").allTextContents(), ["2", "1"]);
});

test("a tile that is dragged with a mouse moves once", async (t) => {
  const page = await place.open(t, { isMobile: false, hasTouch: false });
  await paste(page, EIGHT);
  await steps(page);
  await page.click('[data-tab="play"]');
  await untilSeen(page, "played", "0");
  // Tile 8 is two cells from the blank, so that a swipe and then a click would each slide a tile.
  const [x, y] = await middleOf(page, '[data-spot="9"]');
  await page.mouse.move(x + 20, y);
  await page.mouse.down();
  await page.mouse.move(x - 20, y);
  await page.mouse.up();
  await named(page, "Row 3, column 1: 7");
  await page.click('[data-action="hint"]');
  await untilSeen(page, "advice", "slide 8 left");
});

test("the options of one typed level do not pass to the next", async (t) => {
  const page = await place.open(t);
  for (const isTopFirst of [true, false]) {
    await tab(page, "home");
    await press(page, "type");
    await page.getByRole("textbox").fill("red blue\nblue red\n-");
    if (isTopFirst) await page.getByLabel("Top first").check();
    await press(page, "read");
    await steps(page);
    assert.match(
      await boardWords(page),
      isTopFirst ? /^Tube 1, from the bottom: blue/ : /^Tube 1, from the bottom: red/,
    );
  }
});

test("a picture that the browser can decode opens whatever its name", async (t) => {
  const page = await place.open(t);
  const { image } = await screenshotOf(page, SEVEN);
  // An icon file may hold a PNG. Browsers read that format, and the engine does not.
  const png = Buffer.from(image.split(",")[1], "base64");
  const small = await page.evaluate(
    async (bytes) => {
      const canvas = new OffscreenCanvas(256, 256);
      canvas
        .getContext("2d")
        .drawImage(
          await createImageBitmap(new Blob([Uint8Array.from(bytes)])),
          0,
          270,
          540,
          560,
          0,
          0,
          256,
          256,
        );
      return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
    },
    [...png],
  );
  const header = Buffer.from([0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  header.writeUInt32LE(small.length, 14);
  await page.setInputFiles("#file", {
    name: "level.jpg",
    mimeType: "image/jpeg",
    buffer: Buffer.concat([header, Buffer.from(small)]),
  });
  await steps(page);
  assert.equal((await savedLevel(page)).tubes.length, 7);
});

test("a picture that is cut short is refused as that, though the browser would draw most of it", async (t) => {
  const page = await place.open(t);
  const png = Buffer.from((await screenshotOf(page, SEVEN)).image.split(",")[1], "base64");
  await page.setInputFiles("#file", {
    name: "level.png",
    mimeType: "image/png",
    buffer: png.subarray(0, -400),
  });
  await page.getByText("damaged or cut short").waitFor();
});
