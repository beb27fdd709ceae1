import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../support/browser.js";
import { fewestMoves, SEVEN, SMALL } from "./support/levels.js";
import { oneFilePage } from "./support/places.js";
import { screenshotOf } from "./support/screenshot.js";
import {
  paste,
  playSteps,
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

test("a screenshot from the photo library is read too", async (t) => {
  const page = await place.open(t);
  const buffer = Buffer.from((await screenshotOf(page, SEVEN)).image.split(",")[1], "base64");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "choose")]);
  await chooser.setFiles({ name: "IMG_0001.PNG", mimeType: "image/png", buffer });
  assert.equal((await steps(page)).length, fewestMoves(SEVEN));
});

test("a unit is corrected in two taps, and the counts say what is missing", async (t) => {
  const page = await place.open(t);
  await paste(page, (await screenshotOf(page, SEVEN)).image);
  await steps(page);
  await tab(page, "edit");
  await tapSpot(page, "1.1");
  await page.getByRole("button", { name: /^blue/ }).tap();
  await untilSeen(page, "counts", "Missing: 1 red. Too many: 1 blue.");
  await page.getByRole("button", { name: /^red/ }).tap();
  await tapSpot(page, "1.2");
  await untilSeen(page, "counts", "adds up");
  await press(page, "solve");
  const corrected = { ...SEVEN, tubes: SEVEN.tubes.with(0, ["blue", "red", "yellow", "green"]) };
  assert.equal((await steps(page)).length, fewestMoves(corrected));
});

test("a painted level is solved", async (t) => {
  const page = await place.open(t);
  await tapButton(page, "Paint tubes");
  for (let count = 7; count > 3; count--) await tapButton(page, "Tubes: one fewer");
  await tapSpot(page, "1.1");
  for (const color of SMALL.tubes.flat()) await tapColor(page, color);
  await untilSeen(page, "counts", /It all adds up/);
  await press(page, "solve");
  assert.equal((await steps(page)).length, 7);
  assert.deepEqual((await savedLevel(page)).tubes, SMALL.tubes);
});

test("the listed steps, tapped in Play, win the level", async (t) => {
  const page = await place.open(t);
  await paste(page, SEVEN);
  const lines = await steps(page);
  await tab(page, "play");
  await playSteps(page, lines);
  await untilSeen(page, "won", "Perfect!");
});

test("a new level is won by following hints", async (t) => {
  const page = await place.open(t);
  await tab(page, "play");
  await tapButton(page, "Start playing");
  for (let made = 0; !(await seen(page, "won").count()); made++) {
    await press(page, "hint");
    await page.locator(".arrow").waitFor();
    await playSteps(page, [await seen(page, "advice").textContent()]);
    await page.locator(`[data-role="won"], [data-role="played"]:text-is("${made + 1}")`).waitFor();
    await until(
      async () => (await page.locator(".board .tube").count()) === (await page.locator(".target").count()),
    );
    await page.locator('[data-role="won"], [data-action="hint"]:not([aria-disabled])').waitFor();
  }
});

test("Stop ends a replay at once", async (t) => {
  const page = await place.open(t);
  await paste(page, SEVEN);
  await steps(page);
  await press(page, "replay");
  await untilSeen(page, "cursor", /^2 /);
  await press(page, "stop");
  const look = async () => [
    await seen(page, "cursor").textContent(),
    await page.locator(".board").innerHTML(),
  ];
  const stopped = await look();
  await sleep(1600);
  assert.deepEqual(await look(), stopped);
});

test("a colour named <img src=x> stays text", async (t) => {
  const page = await place.open(t);
  const name = "<img src=x>";
  await paste(page, { tubes: [[name, "red"], ["red", name], []] });
  await untilSeen(page, "steps", `${name}: tube`);
  for (const mode of ["edit", "play", "home", "solve"]) {
    await tab(page, mode);
    assert.equal(await page.locator("img").count(), 0);
  }
});
