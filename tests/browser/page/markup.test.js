import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./player.js";

const tab = useBrowser();
const SHORT = ["rrgg", "ggbb", "bbrr", "", ""];

const GAMES = {
  "units listed top first": { skin: "top-first" },
  "units listed bottom first": { skin: "bottom-first" },
  "placeholders that look like a colour": { skin: "placeholders" },
  "runs sized by height": { skin: "runs", level: SHORT },
  "runs that the deal does not show": { skin: "runs", level: ["rgbr", "gbrg", "brgb", "", ""] },
  "tubes in wrappers of their own size": { skin: "wrapped" },
  "units that land in a new paint": { skin: "tinted spares", reader: "capture" },
  "one gradient for a whole tube": { skin: "gradient", level: SHORT },
  "units shaded in another colour space": { skin: "shaded units" },
  "layers cut by clip paths": { skin: "clip paths" },
  "layers cut by masks": { skin: "masks", reader: "capture" },
  "balls that are images": { skin: "images", rules: "ball" },
  "units painted by pseudo-elements": { skin: "pseudo-elements" },
  "balls outside their tubes' elements": { skin: "loose balls", rules: "ball" },
  "table columns with no tube element": { skin: "table" },
  "SVG shapes": { skin: "svg" },
  "shadow DOM": { skin: "top-first", shadow: true },
  "a same-origin frame": { skin: "top-first", frame: "same-origin" },
  "a cross-origin frame": { skin: "top-first", frame: "cross-origin", reader: "capture" },
  "a canvas": { skin: "canvas", reader: "canvas" },
  "a board below the fold": { skin: "top-first", above: 640, below: 600 },
  "a canvas cut off by the fold": { skin: "canvas", above: 560, below: 600, reader: "canvas" },
  "tubes that tilt as they pour": { skin: "top-first", tiltMs: 500 },
  "a canvas whose tubes tilt": { skin: "canvas", tiltMs: 700, reader: "canvas" },
  "birds on branches that go once they are finished": { skin: "branches", rules: "ball" },
  "a padlocked tube": { skin: "top-first", level: ["", ...SHORT], locked: [0], padlock: true },
  "a page of 100,000 elements": { skin: "top-first", filler: 100_000 },
};

for (const [name, { reader = "markup", ...options }] of Object.entries(GAMES)) {
  test(`following the markers wins a game of ${name}`, async () => {
    const player = await tab.open({ level: SHORT, ...options });
    const { total } = await player.solve();
    assert.equal(await player.follow(), total);
    assert.ok(await player.isWon());
    assert.equal(await player.game((game) => game.refusals), 0);
    assert.equal((await player.sees("done")).reader, reader);
  });
}

test("the plan for a small level is its known shortest", async () => {
  // Three top runs have to move, and the first one to go has to move again.
  const player = await tab.open({ skin: "top-first", level: SHORT });
  const { step, total, text, claim } = await player.solve();
  assert.deepEqual([step, total], [1, 4]);
  assert.match(text, /1 \/ 4/);
  assert.equal(claim, "Proved shortest");
});

for (const skin of ["stale markup", "decoy"]) {
  test(`no move is taken from ${skin}, which the pixels do not bear out`, async () => {
    const player = await tab.open({ skin });
    const { total, reader } = await player.solve();
    assert.ok(total > 4 && reader !== "markup");
  });
}

test("hidden units in patterned blocks are read from the markup, once the pixels agree", async () => {
  const player = await tab.open({
    skin: "presents",
    hidesUnits: true,
    level: ["gbr", "brg", "rgb", "", ""],
    capacity: 3,
  });
  assert.equal((await player.solve()).reader, "markup");
  await player.winsByTheMarks();
});

test("a lid that closes on a finished tube is not taken for a colour that was hidden", async () => {
  const player = await tab.open({ skin: "lids", hidesUnits: true, level: ["rrrg", "gggb", "bbbr", "", ""] });
  await player.solve();
  await player.follow();
  assert.deepEqual([await player.isWon(), (await player.sees("done")).reader], [true, "markup"]);
});

test("“This is not the board” tries the next reading, until there is none", async () => {
  const player = await tab.open({ skin: "top-first" });
  await player.solve();
  await player.press("reject");
  await player.sees(({ state, reader }) => state === "ready" && reader === "capture");
  await player.press("reject");
  await player.sees(({ state, text }) => state === "error" && text.includes("No other board"));
});

test("a first capture that still shows the level before does not overrule the markup", async () => {
  const player = await tab.open({ skin: "top-first" });
  const stale = `data:image/png;base64,${(await player.page.screenshot()).toString("base64")}`;
  await player.game((game, level) => game.deal(level), SHORT);
  await (await tab.browser.worker()).evaluate((stale) => {
    const { captureVisibleTab } = chrome.tabs;
    chrome.tabs.captureVisibleTab = async () => {
      chrome.tabs.captureVisibleTab = captureVisibleTab;
      return stale;
    };
  }, stale);
  const { reader, total } = await player.solve();
  assert.deepEqual([reader, total], ["markup", 4]);
});

test("following the markers wins the bundled game's curtain level", async () => {
  const player = await tab.visit(tab.site.address("examples/game/index.html"));
  await player.page.click("#curtains");
  assert.equal((await player.solve()).reader, "markup");
  await player.follow();
  assert.match(await player.page.locator("#hint").textContent(), /Sorted in/);
});

test("following the markers wins the bundled game", async () => {
  const player = await tab.visit(tab.site.address("examples/game/index.html"));
  const { total } = await player.solve();
  await player.follow();
  assert.equal(await player.page.locator("#hint").textContent(), `Sorted in ${total} moves!`);
});

for (const skin of ["numbers", "numbers with a shadow copy", "picture", "canvas"]) {
  test(`following the markers wins a sliding game of ${skin}`, async () => {
    // Four tiles are each one step from home.
    const player = await tab.open({ skin, tiles: [0, 1, 3, 4, 2, 6, 7, 5, 8] });
    await player.solve();
    assert.equal(await player.follow(), 4);
    assert.equal((await player.sees("done")).reader, skin === "canvas" ? "canvas" : "markup");
    assert.ok(await player.isWon());
  });
}
