// One record behind every screen: doubts that last, one Undo, and a history that keeps each game once.

import assert from "node:assert/strict";
import { test } from "node:test";
import { toFragment } from "../../../extension/workbench/store/link.js";
import { SEVEN, SMALL, tubes } from "./support/levels.js";
import { oneFilePage, PAGE_URL } from "./support/places.js";
import { screenshotOf, tilePicture } from "./support/screenshot.js";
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
const HIDDEN = { capacity: 4, tubes: tubes("? ? ? red|? ? ? blue|? ? ? green||") };

const doubtedLink = (level) =>
  PAGE_URL + toFragment({ level: { kind: "tubes", ...level }, reasons: [{ code: "covered", tubes: [2] }] });
const untilDoubted = (page) => untilSeen(page, "summary", "if read right");

async function entries(page) {
  await tab(page, "home");
  await seen(page, "history").waitFor();
  return seen(page, "history").locator(".entry").allTextContents();
}

test("a doubt outlasts an edit, its undo and a link, and ends when the player says so", async (t) => {
  const page = await place.open(t, { url: doubtedLink(SMALL) });
  await untilDoubted(page);
  await press(page, "check");
  await tapButton(page, "Tubes: one more");
  await tapSpot(page, "after 3");
  await page.locator('[data-spot="4.1"]').waitFor();
  await page.goBack();
  await untilDoubted(page);
  await press(page, "undo");
  await untilSeen(page, "summary", /7 moves.*if read right/);
  await press(page, "share");
  const other = await place.open(t, { url: await seen(page, "link").inputValue() });
  await untilDoubted(other);
  await other.getByText("Something covers tube 2.").waitFor();
  await press(other, "check");
  await tapButton(other, "It matches my game");
  await untilSeen(other, "summary", "proved shortest");
});

test("a covered board that does not add up names the cover", async (t) => {
  const page = await place.open(t, { url: doubtedLink({ ...SMALL, tubes: SMALL.tubes.with(1, ["blue"]) }) });
  await untilSeen(page, "summary", /does not add up.*Something covers tube 2\./);
});

test("edits are undone after a reload and from another screen, even of a board that was emptied", async (t) => {
  const page = await place.open(t);
  await paste(page, { capacity: 1, tubes: [["red"], []] });
  await untilSeen(page, "summary", "already solved");
  await tab(page, "edit");
  await tapButton(page, "Erase");
  await tapSpot(page, "1.1");
  assert.equal((await entries(page)).length, 1);
  await page.reload();
  await page.locator(".entry").tap();
  await press(page, "undo");
  await page.getByRole("button", { name: "Tube 1, unit 1: red" }).waitFor();
});

test("a wrong colour can be changed after further steps", async (t) => {
  const page = await place.open(t);
  await paste(page, HIDDEN);
  await tab(page, "play");
  await playSteps(page, ["1 → 4"]);
  await tapColor(page, "blue");
  await playSteps(page, ["3 → 5"]);
  await untilSeen(page, "reveal", "tube 3");
  await press(page, "answers");
  await press(page, "given 0,2");
  await page.locator('dialog [data-color="green"]').tap();
  await page.getByRole("button", { name: "Tube 1, from the bottom: hidden, hidden, green" }).waitFor();
  await untilSeen(page, "reveal", "tube 3");
});

test("a misread screenshot of the open game, and then a clean one, leave one board", async (t) => {
  const page = await place.open(t);
  await paste(page, (await screenshotOf(page, SEVEN)).image);
  await steps(page);
  await press(page, "next");
  await untilSeen(page, "cursor", /^1 \//);
  const miscounted = SEVEN.tubes.with(0, ["red", "red", "red"]);
  await paste(page, (await screenshotOf(page, { tubes: miscounted })).image);
  await untilSeen(page, "summary", "does not add up");
  await paste(page, (await screenshotOf(page, SEVEN)).image);
  await untilSeen(page, "summary", "proved shortest");
  assert.equal((await entries(page)).length, 1);
});

test("a picture of a board with two tiles swapped is not solved for another goal unasked", async (t) => {
  const page = await place.open(t);
  const tiles = [5, 1, 2, 3, 9, 6, 7, 4, 13, 10, 11, 8, 15, 14, 0, 12];
  await paste(page, await tilePicture(page, { width: 4, tiles }));
  await untilSeen(page, "summary", /usual goal.*Aim for: Blank first.*Swap/);
});

test("a link holds the level unless the position is chosen", async (t) => {
  const page = await place.open(t);
  await paste(page, SMALL);
  await steps(page);
  await press(page, "next");
  await untilSeen(page, "cursor", "1 / 7");
  const { tubes: position } = await savedLevel(page);
  await press(page, "share");
  const level = await seen(page, "link").inputValue();
  await page.getByRole("radio", { name: "This position" }).tap();
  for (const [url, expected] of [
    [level, SMALL.tubes],
    [await seen(page, "link").inputValue(), position],
  ]) {
    const other = await place.open(t, { url });
    await steps(other);
    assert.deepEqual((await savedLevel(other)).tubes, expected);
  }
});

test("a win stays in the history when its level is played again", async (t) => {
  const page = await place.open(t);
  await paste(page, SMALL);
  const lines = await steps(page);
  await tab(page, "play");
  await playSteps(page, lines);
  await tapButton(page, "Again");
  await untilSeen(page, "played", "0");
  const [again, won] = await entries(page);
  assert.deepEqual([/Won/.test(again), /Won in 7/.test(won)], [false, true]);
});

test("Play says why a pour is refused, lifts no tube that cannot pour, and keeps its board still", async (t) => {
  const page = await place.open(t);
  const obstacles = [
    { tubes: [4], effect: "only", color: "red" },
    { tubes: [5], effect: "shut" },
  ];
  await paste(page, { capacity: 2, tubes: tubes("red blue|blue red||||"), obstacles });
  await steps(page);
  await tab(page, "play");
  await untilSeen(page, "played", "0");
  const box = await page.locator(".board").boundingBox();
  await playSteps(page, ["1 → 4"]);
  await untilSeen(page, "advice", "Tube 4 takes only red.");
  await tapSpot(page, "5");
  await untilSeen(page, "advice", "Tube 5 is shut.");
  assert.equal(await page.locator('[data-spot][aria-pressed="true"]').count(), 0);
  await playSteps(page, ["1 → 3", "3 → 6"]);
  await page.getByText("That cost 1 move").waitFor();
  assert.deepEqual(await page.locator(".board").boundingBox(), box);
});

test("a board that one tab deletes closes in the other, and stays deleted", async (t) => {
  const page = await place.open(t);
  await paste(page, SMALL);
  await steps(page);
  const other = await place.another(t, page);
  await steps(other);
  await tab(page, "home");
  await press(page, "forget");
  await other.getByText("removed in another tab").waitFor();
  assert.deepEqual(await other.evaluate(() => Object.keys(localStorage)), ["decant.save"]);
});
