import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { EIGHT, fewestMoves, SMALL } from "./support/levels.js";
import { oneFilePage } from "./support/places.js";
import { screenshotOf } from "./support/screenshot.js";
import {
  paste,
  playSteps,
  press,
  savedLevel,
  steps,
  stored,
  tab,
  tapButton,
  tapColor,
  tapSpot,
  untilSeen,
} from "./support/user.js";

const place = oneFilePage();

test("typed text is read top first, with empty tubes added", async (t) => {
  const page = await place.open(t);
  await press(page, "type");
  await page.getByRole("textbox").fill("blue red blue red\nred blue red blue");
  await page.getByLabel("Top first").check();
  await tapButton(page, "Add empty: one more");
  await page.getByRole("dialog").getByRole("button", { name: "Solve" }).tap();
  await steps(page);
  assert.deepEqual((await savedLevel(page)).tubes, SMALL.tubes);
});

test("text that cannot be read comes back for correction, and the board stays", async (t) => {
  const page = await place.open(t);
  await paste(page, SMALL);
  await steps(page);
  await paste(page, '{"tubes": [["red"');
  await page.getByRole("dialog").getByText("That level cannot be read.").waitFor();
  assert.equal(await page.getByRole("textbox").inputValue(), '{"tubes": [["red"');
  assert.deepEqual((await savedLevel(page)).tubes, SMALL.tubes);
});

test("a dropped UTF-16 level file is solved", async (t) => {
  const page = await place.open(t);
  const bytes = [...Buffer.from("\ufeff红 蓝 红 蓝\r\n蓝 红 蓝 红\r\n-\r\n", "utf16le")];
  await page.evaluate((own) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(own)], "level.txt", { type: "text/plain" }));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, bytes);
  assert.equal((await steps(page)).length, 7);
});

test("a picture with no board is not stored, and leads to painting one", async (t) => {
  const page = await place.open(t);
  await paste(page, (await screenshotOf(page, { tubes: [] })).image);
  await page.getByText("No puzzle was found").waitFor();
  assert.deepEqual(await stored(page), {});
  await press(page, "paint");
  await tapColor(page, "red");
  await tapSpot(page, "1.1");
  await untilSeen(page, "counts", "Missing: 3 red");
});

test("a tile board is entered number by number, and says which are missing", async (t) => {
  const page = await place.open(t);
  await tapButton(page, "Enter tiles");
  await tapButton(page, "Columns: one fewer");
  await tapButton(page, "Rows: one fewer");
  await tapSpot(page, "1.1");
  for (const tile of [1, 2, 3, 4, 5, 6]) await tapButton(page, String(tile));
  await untilSeen(page, "counts", "Missing: 7, 8.");
  for (const name of ["blank", "7", "8"]) await tapButton(page, name);
  await press(page, "solve");
  assert.deepEqual(await steps(page), ["1. slide 7 left", "2. slide 8 left"]);
});

test("an unsolvable board is offered the change that makes it solvable", async (t) => {
  const page = await place.open(t);
  await paste(page, { ...SMALL, tubes: SMALL.tubes.slice(0, 2) });
  await tapButton(page, "Add an empty tube");
  await untilSeen(page, "summary", "7 moves");
  await paste(page, { ...EIGHT, tiles: [2, 1, 3, 4, 5, 6, 0, 7, 8] });
  await page.getByRole("button", { name: /^Swap/ }).tap();
  await untilSeen(page, "summary", "proved shortest");
});

test("tubes that pour from the bottom are played from the bottom", async (t) => {
  const page = await place.open(t);
  await paste(page, { capacity: 2, pour_from: "bottom", tubes: [["red", "blue"], ["red"], ["blue"]] });
  await steps(page);
  await tab(page, "play");
  await playSteps(page, ["1 → 2"]);
  await page.getByRole("button", { name: "Tube 2, from the bottom: red, red" }).waitFor();
});

test("a lost position is announced, with the way back", async (t) => {
  const page = await place.open(t);
  const tubes = ["blue green red", "red blue green", "red green blue"].map((tube) => tube.split(" "));
  const spoiled = [["blue", "green"], tubes[1], tubes[2], ["red"]];
  assert.equal(fewestMoves({ capacity: 3, tubes: spoiled }), undefined);
  await paste(page, { capacity: 3, tubes: [...tubes, []] });
  await steps(page);
  await tab(page, "play");
  await playSteps(page, ["1 → 4", "2 → 1"]);
  await page.getByRole("alert").getByText("can no longer be won").waitFor();
  await tapButton(page, "Undo 2 moves");
  await untilSeen(page, "played", "0");
});

test("undo and restart take moves back, and a game in progress survives a reload", async (t) => {
  const page = await place.open(t);
  await paste(page, SMALL);
  const lines = await steps(page);
  await tab(page, "play");
  await playSteps(page, lines.slice(0, 3));
  await press(page, "undo");
  await untilSeen(page, "played", "2");
  await page.reload();
  await playSteps(page, lines.slice(2));
  await untilSeen(page, "won", "7 moves");
  await press(page, "restart");
  await page.getByRole("button", { name: "Tube 1, from the bottom: red, blue, red, blue" }).waitFor();
});

test("a swipe slides a tile", async (t) => {
  const page = await place.open(t);
  await paste(page, EIGHT);
  await steps(page);
  await tab(page, "play");
  await page.locator('[data-spot="6"]').dragTo(page.locator('[data-spot="4"]'));
  await page.getByRole("button", { name: "Row 3, column 1: 7" }).waitFor();
});

test("the steps are copied as numbered lines, and the level is saved as JSON that opens again", async (t) => {
  const page = await place.open(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await paste(page, EIGHT);
  await tapButton(page, "Copy the steps");
  await page.getByText("Copied.").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, "2 moves, proved shortest\n1. slide 7 left\n2. slide 8 left");
  await press(page, "share");
  const [download] = await Promise.all([page.waitForEvent("download"), tapButton(page, "Save file")]);
  assert.deepEqual(JSON.parse(fs.readFileSync(await download.path())).tiles, EIGHT.tiles);
  await paste(page, SMALL);
  await untilSeen(page, "summary", "7 moves");
  assert.match(await page.getAttribute("#file", "accept"), /\.json/);
  await page.setInputFiles("#file", await download.path());
  await untilSeen(page, "summary", "2 moves");
});

test("a level that Excel saved on a Chinese Windows keeps its colours' names", async (t) => {
  const page = await place.open(t);
  const [red, blue] = ["baecc9ab", "c0b6c9ab"];
  const rows = [[red, blue, red, blue], [blue, red, blue, red], ["2d"]].map((cells) => cells.join("2c"));
  await page.setInputFiles("#file", {
    name: "level.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(rows.join("0d0a"), "hex"),
  });
  assert.match((await steps(page))[0], /^1\. [红蓝]色: tube/);
});

test("in Chinese, a text that is no level is explained in Chinese, and so is what was skipped", async (t) => {
  const page = await place.open(t, { locale: "zh-CN" });
  await paste(page, "[红 蓝]\n[");
  await page.getByRole("dialog").getByText("括号没有配对。").waitFor();
  await paste(page, { ...SMALL, author: "someone" });
  await page.getByText("已忽略“author”。").waitFor();
});
