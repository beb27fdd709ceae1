import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { readOverlay, useBrowser } from "./player.js";

const tab = useBrowser();

for (const skin of ["top-first", "canvas"]) {
  test(`${skin}: selecting a tube is not a move`, async () => {
    const player = await tab.open({ skin });
    const before = await player.solve();
    await player.page.mouse.click(...before.from);
    await sleep(2000);
    const { state, step, from, to } = await readOverlay(player.page);
    assert.deepEqual([state, step, from, to], ["ready", 1, before.from, before.to]);
  });

  test(`${skin}: a different move is planned for, and an undo steps back`, async () => {
    const player = await tab.open({ skin });
    const first = await player.solve();
    const [ownSource] = await player.game(
      (game, x) => [0, 1, 2].filter((i) => Math.abs(game.centreOf(i)[0] - x) > 40),
      first.from[0],
    );
    await player.game((game, from) => game.pour(from, 4), ownSource);
    await player.seesStep(2);
    await player.game((game) => game.undo());
    assert.equal((await player.seesStep(1)).total, first.total);
    await player.game((game, from) => game.pour(from, 3), ownSource);
    await player.seesStep(2);
    await player.follow();
    assert.ok(await player.isWon());
  });

  test(`${skin}: a new level is solved from its start`, async () => {
    const player = await tab.open({ skin });
    await player.clickMarkers(await player.solve());
    await player.seesStep(2);
    await player.game((game) => game.deal(["yypp", "ppgg", "ggyy", "", ""]));
    assert.equal((await player.seesStep(1)).total, 4);
    await player.follow();
    assert.ok(await player.isWon());
  });

  test(`${skin}: hidden units are read again after each reveal`, async () => {
    const player = await tab.open({
      skin,
      hidesUnits: true,
      level: ["ygbr", "ybrg", "yrgb", "yrgb", "", ""],
    });
    assert.match((await player.solve()).text, /Uncovering/);
    await player.follow();
    assert.ok(await player.isWon());
  });
}

test("a lost position says how many moves to undo", async () => {
  // An exhaustive search finds no win after the first of these pours.
  const player = await tab.open({ skin: "top-first", level: ["bbbg", "rrgr", "grbg", ""] });
  await player.solve();
  await player.game((game) => game.pour(1, 3));
  await player.sees(({ state, text }) => state === "stuck" && text.includes("Undo 1 move."));
  await player.game((game) => game.pour(0, 1));
  await player.sees(({ state, text }) => state === "stuck" && text.includes("Undo 2 moves."));
  await player.game((game) => game.restart());
  await player.seesStep(1);
});

test("the first capture is not left waiting behind another tab's while the markers are drawn", async () => {
  const player = await tab.open({ skin: "top-first" });
  const other = await tab.open({ skin: "top-first" });
  const worker = await tab.browser.worker();
  await worker.evaluate(() => {
    const { captureVisibleTab } = chrome.tabs;
    chrome.tabs.captureVisibleTab = async (...given) => {
      chrome.tabs.captureVisibleTab = captureVisibleTab;
      const image = await captureVisibleTab(...given);
      await new Promise((resolve) => setTimeout(resolve, 3000));
      globalThis.isSlowCaptureDone = true;
      return image;
    };
  });
  await other.solve();
  await player.page.bringToFront();
  await player.solve();
  assert.ok(await worker.evaluate(() => globalThis.isSlowCaptureDone));
});

test("one ball at a time is learned from the game and remembered for the site", async () => {
  const player = await tab.open({
    skin: "top-first",
    rules: "ball",
    level: ["rrgg", "ggbb", "bbrr", "", ""],
  });
  await player.clickMarkers(await player.solve());
  assert.equal((await player.seesStep(2)).total, 8);
  await player.page.reload();
  assert.equal((await player.solve()).total, 8);
});

test("the player can set the rules", async () => {
  const player = await tab.open({ skin: "top-first", level: ["rrgg", "ggbb", "bbrr", "", ""] });
  await player.solve();
  await player.choose("ball");
  await player.sees(({ state, total }) => state === "ready" && total === 8);
});

test("a pour that the game refuses is planned around", async () => {
  const player = await tab.open({ skin: "top-first", level: ["rrgg", "ggbb", "bbrr", "", ""], locked: [3] });
  const refused = await player.solve();
  await player.clickMarkers(refused);
  assert.equal(await player.game((game) => game.refusals), 1);
  await player.press("refused");
  await player.sees(({ state, to }) => state === "ready" && to[0] !== refused.to[0]);
  await player.follow();
  assert.ok(await player.isWon());
});

test("an unsolvable sliding deal names a swap", async () => {
  const player = await tab.open({ tiles: [2, 1, 3, 4, 5, 6, 7, 8, 0] });
  assert.match((await player.solve("stuck")).text, /tiles \d and \d would have to swap/);
});

test("a tab in the background is not captured", async () => {
  const player = await tab.open({ skin: "canvas" });
  await player.solve();
  const worker = await tab.browser.worker();
  await tab.open({});
  await sleep(700);
  await worker.evaluate(() => {
    const { captureVisibleTab } = chrome.tabs;
    globalThis.captures = 0;
    chrome.tabs.captureVisibleTab = (...given) => ++globalThis.captures && captureVisibleTab(...given);
  });
  await sleep(1500);
  assert.equal(await worker.evaluate(() => globalThis.captures), 0);
  await player.page.bringToFront();
  await sleep(3000);
  const captures = await worker.evaluate(() => globalThis.captures);
  assert.ok(captures >= 1 && captures <= 7, `${captures} captures in 3 s`);
});
