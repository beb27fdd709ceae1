import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/browser.js";
import { oneFilePage } from "./support/places.js";
import { press } from "./support/user.js";
import { followToWin, watchGame } from "./support/watching.js";

test("a game with hidden layers is won through a watched tab, with Decant's page behind it", async (t) => {
  const watched = await watchGame({
    skin: "canvas",
    hidesUnits: true,
    level: ["rgbr", "gbrg", "brgb", "", ""],
  });
  t.after(watched.close);
  const { game, page } = watched;
  await until(() => page.evaluate(() => document.hidden));
  await followToWin(watched);
  assert.equal(await game.evaluate(() => window.game.refusals), 0);
  await page.untilThere('[data-status="won"]');
  assert.deepEqual(await page.evaluate(() => [document.hidden, localStorage.getItem("decant.picture")]), [
    true,
    null,
  ]);

  // The next level needs no tap. Its plan goes while its board is out of sight, and its move floats.
  await game.evaluate(() => window.game.deal(["rgrg", "grgr", "bbbb", "", ""]));
  await page.untilThere(".board .arrow");
  await game.evaluate(() => Object.assign(document.body, { hidden: true }) && 0);
  await until(async () => (await page.texts(".steps li")).length === 0, "the plan to go");
  await game.evaluate(() => Object.assign(document.body, { hidden: false }) && 0);
  await page.untilThere(".board .arrow");
  await page.send("Page.bringToFront");
  await page.click('[data-action="float"]');
  await until(() => page.evaluate(() => document.pictureInPictureElement?.videoWidth === 480));
  await page.click('[data-action="stop-watching"]');
  await until(() =>
    page.evaluate(
      () => !document.pictureInPictureElement && !document.querySelector('[data-role="watching"]'),
    ),
  );
  await page.untilThere(".board .arrow");
});

test("a watched board that does not add up shows no move, and is corrected on its picture", async (t) => {
  const { page, close } = await watchGame({ skin: "canvas", level: ["rgbr", "gbrg", "brgg", "", ""] });
  t.after(close);
  await page.untilThere('[data-action="check"]');
  assert.deepEqual(await page.texts(".arrow"), []);
  await page.click('[data-action="check"]');
  await page.untilThere(".board image");
  await page.untilThere('.chip[title^="blue"]');
  // The reader may have guessed at any of the units, so each is painted.
  for (const [index, initial] of [..."rgbrgbrgbrgb"].entries()) {
    const spot = `[data-spot="${Math.floor(index / 4) + 1}.${(index % 4) + 1}"]`;
    await page.evaluate((own) => document.querySelector(own).dispatchEvent(new MouseEvent("click")), spot);
    await page.click(`.chip[title^="${{ r: "red", g: "green", b: "blue" }[initial]}"]`);
  }
  await page.click('[data-action="solve"]:not([aria-disabled])');
  await page.untilThere(".board .arrow");
  assert.equal(await page.evaluate(() => localStorage.getItem("decant.picture")), null);
});

const place = oneFilePage();

test("a refusal by the system names its remedy, and a picker that was closed says nothing", async (t) => {
  const page = await place.open(t, { isMobile: false });
  const refuse = async (message) => {
    await page.evaluate((message) => {
      navigator.mediaDevices.getDisplayMedia = () =>
        Promise.reject(new DOMException(message, "NotAllowedError"));
    }, message);
    await press(page, "watch");
    return page.locator("[data-fault]").allTextContents();
  };
  assert.deepEqual(await refuse("Permission denied"), []);
  assert.match((await refuse("Permission denied by system")).join(), /Privacy & Security/);
});
