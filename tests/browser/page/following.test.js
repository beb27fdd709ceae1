// What the guide makes of each kind of move is tested in src/guide. These are its ways through a real page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../support/browser.js";
import { readOverlay, useBrowser } from "./player.js";

const tab = useBrowser();
const SHORT = ["rrgg", "ggbb", "bbrr", "", ""];
const HIDDEN = { hidesUnits: true, level: ["ygbr", "ybrg", "yrgb", "yrgb", "", ""] };
const READERS = {
  markup: { skin: "top-first" },
  canvas: { skin: "canvas" },
  capture: { skin: "canvas", frame: "cross-origin" },
};

for (const [reader, options] of Object.entries(READERS)) {
  test(`by ${reader}: another move, an undo and a new level are each planned for`, async () => {
    const player = await tab.open({ ...options, level: SHORT });
    await player.solve();
    await player.game((game) => game.pour(0, 4));
    assert.equal((await player.seesStep(2)).reader, reader);
    await player.game((game) => game.undo());
    assert.equal((await player.seesStep(1)).total, 4);
    await player.game((game) => game.deal(["yyyp", "pppy", "gggg", "", ""]));
    await player.sees(({ state, step, total }) => state === "ready" && step === 1 && total === 3);
    await player.follow();
    assert.ok(await player.isWon());
  });
}

for (const reader of ["markup", "canvas"]) {
  test(`by ${reader}: hidden units are read after each reveal`, async () => {
    const player = await tab.open({ ...READERS[reader], ...HIDDEN });
    assert.match((await player.solve()).claim, /Uncovering/);
    await player.follow();
    assert.ok(await player.isWon());
  });
}

test("selecting a tube is not a move", async () => {
  const player = await tab.open(READERS.capture);
  const before = await player.solve();
  await player.page.mouse.click(...before.from);
  await player.isWatchedFor(4);
  const { state, step, from, to } = await readOverlay(player.page);
  assert.deepEqual([state, step, from, to], ["ready", 1, before.from, before.to]);
});

test("what was uncovered outlasts a reload", async () => {
  const player = await tab.open({ skin: "top-first", ...HIDDEN });
  await player.solve();
  await player.follow();
  await player.page.reload();
  assert.doesNotMatch((await player.solve()).claim, /Uncovering/);
});

test("a lost position says how many moves to undo, and a wasteful move what it cost", async () => {
  // An exhaustive search finds no win after the first of these pours.
  const player = await tab.open({ skin: "top-first", level: ["bbbg", "rrgr", "grbg", ""] });
  await player.solve();
  await player.game((game) => game.pour(1, 3));
  await player.sees(({ state, text }) => state === "stuck" && text.includes("undo 1 move."));
  await player.game((game) => game.deal(["yyy", "pppp", "y", ""]));
  await player.sees(({ state, total }) => state === "ready" && total === 1);
  await player.game((game) => game.pour(2, 3));
  await player.sees(({ text }) => text.includes("That cost 1 move; undo to keep 1"));
});

test("a menu in the board's place is waited out, and loses the marks", async () => {
  const player = await tab.open({ skin: "top-first", level: ["rrr", "gggg", "r", ""] });
  await player.solve();
  const show = (display) =>
    player.page.evaluate(
      (value) => Object.assign(document.body.firstElementChild.style, { display: value }),
      display,
    );
  await show("none");
  const away = await player.sees(({ text }) => text.includes("out of sight"));
  assert.deepEqual([away.state, away.from], ["waiting", undefined]);
  await player.game((game) => game.deal(["yyyp", "pppy", "", ""]));
  await show("block");
  await player.sees(({ state, total }) => state === "ready" && total === 3);
});

test("a doubted board after a win is offered as the next level, and is not called solved", async () => {
  const player = await tab.open({ skin: "canvas", level: ["rrrg", "gggr", "", ""] });
  await player.solve();
  await player.follow();
  await player.game((game) => game.deal(["rrgg", "ggbb", "bbrg", "", ""]));
  await player.sees(({ text }) => text.includes("Is this the next one?"));
  await player.press("retry");
  await player.sees("review");
});

test("one ball at a time is learned and remembered for the site, and the player can set the rules", async () => {
  const player = await tab.open({ skin: "top-first", rules: "ball", level: SHORT });
  await player.clickMarkers(await player.solve());
  assert.equal((await player.seesStep(2)).total, 8);
  const again = await tab.visit(player.page.url().replace("#", "?again#"));
  assert.equal((await again.solve()).total, 8);
  await again.choose("water");
  await again.sees(({ state, total }) => state === "ready" && total === 4);
});

test("a refused pour gives a guess, which is changed from its tube", async () => {
  const player = await tab.open({ skin: "top-first", level: SHORT, locked: [3, 4] });
  const refused = await player.solve();
  assert.doesNotMatch(refused.text, /didn't work/);
  const play = () => player.page.locator('decant-overlay [data-action="play"]').boundingBox();
  const before = await play();
  await player.clickMarkers(refused);
  await player.sees(({ text }) => text.includes("That move didn't work"));
  assert.deepEqual(await play(), before);
  assert.equal(await player.game((game) => game.refusals), 1);
  await player.press("refused");
  const { text } = await player.sees(({ state, to }) => state === "ready" && to[0] !== refused.to[0]);
  assert.match(text, /A guess: tube \d, locked/);
  await player.page.locator("decant-overlay .pin").click();
  await player.pick("no-pour");
  await player.sees(({ text }) => !text.includes("A guess"));
  assert.match(await player.page.locator("decant-overlay .pin").getAttribute("title"), /cannot pour/);
  await player.pick("nothing");
  await player.sees(({ state, to }) => state === "ready" && to[0] === refused.to[0]);
});

test("curtains are planned up to, and their tubes are read when they lift", async () => {
  const level = ["rrgg", "bbrr", "ggyy", "yybb", "", ""];
  const player = await tab.open({ skin: "top-first", level, curtains: { tubes: [2, 3], until: "r" } });
  await player.solve();
  assert.match(
    await player.page.locator('decant-overlay [data-tube="3"]').getAttribute("title"),
    /until red/,
  );
  await player.winsByTheMarks();
});

test("a sorted board that stays offers to set a rule, on the tube that is tapped", async () => {
  const player = await tab.open({ skin: "top-first", level: ["rrr", "gggg", "r", ""] });
  await player.clickMarkers(await player.solve());
  await player.sees(({ text }) => text.includes("a rule that Decant does not know"));
  await player.press("rule");
  await player.tapTube(1);
  await player.pick("ends");
  await player.sees(({ state, text }) => state === "ready" && /2 → \d, green/.test(text));
});

test("an unsolvable sliding deal names a swap, and a blank that ends first is offered", async () => {
  const player = await tab.open({ tiles: [2, 1, 3, 4, 5, 6, 7, 8, 0] });
  assert.match((await player.solve("stuck")).text, /Tiles \d and \d would have to swap/);
  const other = await tab.open({ tiles: [1, 0, 2, 3, 4, 5, 6, 7], width: 4 });
  assert.match((await other.solve("stuck")).text, /unless the game has another goal/);
  await other.pick("aim-blank-first");
  assert.equal((await other.sees("ready")).total, 1);
  await other.choose("blank-last");
  await other.sees("stuck");
});

test("a tab in the background is not captured", async () => {
  const player = await tab.open(READERS.capture);
  await player.solve();
  const other = await tab.open({ skin: "top-first" });
  await other.page.bringToFront();
  const before = await player.isWatchedFor(0);
  // The tab in front has no bar, so any capture is the other's. One may have been under way, and five would fit.
  await other.page.waitForTimeout(2500);
  assert.ok((await player.isWatchedFor(0)) - before <= 1);
  await player.page.bringToFront();
  await player.isWatchedFor(2);
});

test("the host ends soon after the last bar has closed", async () => {
  const player = await tab.open({ skin: "top-first" });
  await player.solve();
  assert.equal(tab.browser.hostIds().length, 1);
  await player.press("close");
  await until(() => tab.browser.hostIds().length === 0, "the host to end");
});

test("a picture on a canvas is won by following", async () => {
  const player = await tab.open({ tiles: [4, 1, 3, 7, 2, 6, 5, 8, 0], skin: "canvas picture" });
  const { total, text } = await player.solve();
  assert.deepEqual([total, /row 3, column 2: slide right/i.test(text)], [8, true]);
  await player.follow();
});
