import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { until } from "../support/browser.js";
import { press, steps, tapColor, tapSpot } from "../workbench/support/user.js";
import { readOverlay, useBrowser } from "./player.js";

/** Waits until the source's marker is centred on one of the game's tubes, and returns which. */
async function markedTube(player) {
  const found = await until(async () => {
    const { state, from } = await readOverlay(player.page);
    const centres = await player.game((game) => game.history[0].map((_, index) => game.centreOf(index)));
    const index = centres.findIndex(
      ([x, y]) => state === "ready" && Math.abs(x - from[0]) < 4 && Math.abs(y - from[1]) < 10,
    );
    return index >= 0 && { index };
  }, "a marker on a tube");
  return found.index;
}

async function zoom(tab, factor) {
  const worker = await tab.browser.worker();
  await worker.evaluate(async (factor) => {
    const [{ id }] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    await chrome.tabs.setZoom(id, factor);
  }, factor);
}

describe("The overlay", () => {
  const tab = useBrowser(() => ({ context: { hasTouch: true } }));
  const bar = (player) => player.page.locator("decant-overlay .bar");

  for (const skin of ["top-first", "canvas"]) {
    test(`stays on ${skin} tubes through scrolling and zoom at 67% and 150%`, async () => {
      const player = await tab.open({ skin, below: 1000 });
      await player.solve();
      const tube = await markedTube(player);
      await player.page.evaluate(() => scrollBy(0, 60));
      assert.equal(await markedTube(player), tube);
      for (const [made, factor] of [0.67, 1.5].entries()) {
        await zoom(tab, factor);
        await player.page.waitForFunction((factor) => Math.abs(devicePixelRatio - factor) < 0.01, factor);
        await markedTube(player);
        await player.clickMarkers(await player.sees("ready"));
        await player.seesStep(made + 2);
      }
    });
  }

  test("shows the move, Play and Close, one arrow, and the numbers of the tubes that it names", async () => {
    const player = await tab.open({ skin: "top-first" });
    const { text } = await player.solve();
    const shown = (selector) => player.page.locator(`decant-overlay ${selector}`);
    const buttons = await shown("button:visible").evaluateAll((all) =>
      all.map(({ dataset }) => dataset.action),
    );
    assert.deepEqual([buttons, await shown(".arrow").count()], [["play", "options", "close"], 1]);
    assert.deepEqual(await shown(".badge").allTextContents(), /(\d) → (\d)/.exec(text).slice(1));
  });

  test("follows tubes that wrap into other rows", async () => {
    const player = await tab.open({ skin: "wrapping" });
    await player.clickMarkers(await player.solve());
    await player.seesStep(2);
    const tube = await markedTube(player);
    await player.page.evaluate(() =>
      Object.assign(document.body.firstElementChild.firstChild.style, { width: "240px" }),
    );
    await until(async () => (await markedTube(player)) === tube);
    await player.follow();
    assert.ok(await player.isWon());
  });

  test("says to zoom out where the game is taller than the window, and goes on when that is done", async () => {
    const player = await tab.open({ skin: "canvas", above: 500, below: 600 });
    await player.page.evaluate(() =>
      Object.assign(document.body.firstElementChild.style, { scale: "2.5 7" }),
    );
    await player.browser.clickToolbar(player.page);
    await player.sees(({ text }) => text?.includes("zoom out"));
    await player.page.evaluate(() =>
      Object.assign(document.body.firstElementChild.style, { scale: 1, marginTop: "99px" }),
    );
    await player.sees("ready");
  });

  test("is absent until the click, and closing it leaves the page as it was", async () => {
    const player = await tab.open({ skin: "top-first" });
    const before = await player.page.content();
    assert.doesNotMatch(before, /decant-overlay/);
    await player.solve();
    await player.press("close");
    await until(async () => (await player.page.content()) === before, "the page as it was");
    await player.solve();
  });

  test("steps through the plan by button and by key without touching the game", async () => {
    const player = await tab.open({ skin: "top-first" });
    await player.solve();
    await player.press("next");
    await player.page.keyboard.press("Alt+Shift+ArrowRight");
    await player.seesStep(3);
    await player.press("previous");
    await player.seesStep(2);
    assert.deepEqual(await player.game((game) => [game.clicks, game.strayClicks]), [0, 0]);
  });

  test("lists every move, numbers every tube, and keeps its buttons in place as it grows", async () => {
    const player = await tab.open({ skin: "top-first" });
    const { total } = await player.solve();
    const options = () => player.page.locator('decant-overlay [data-action="options"]').boundingBox();
    const before = await options();
    await player.press("options");
    assert.deepEqual(await options(), before);
    await player.pick("all");
    await player.pick(`move-${total}`);
    await player.seesStep(total);
    assert.deepEqual(await player.page.locator("decant-overlay .badge.tube").allTextContents(), [..."12345"]);
    assert.deepEqual(await options(), before);
    await player.pick("hint");
  });

  test("stays on a canvas's tubes under a pinch zoom", async () => {
    const player = await tab.open({ skin: "canvas" });
    const cdp = await tab.browser.context.newCDPSession(player.page);
    await cdp.send("Emulation.setPageScaleFactor", { pageScaleFactor: 1.25 });
    await player.solve();
    await markedTube(player);
  });

  test("has a bar that can be dragged, but not onto a tube", async () => {
    const player = await tab.open({ skin: "top-first" });
    const { from } = await player.solve();
    const dragTo = async (x, y) => {
      const box = await bar(player).boundingBox();
      await player.page.mouse.move(box.x + 20, box.y + 20);
      await player.page.mouse.down();
      await player.page.mouse.move(x + 20, y + 20, { steps: 3 });
      await player.page.mouse.up();
    };
    await dragTo(30, 500);
    await until(async () => Math.abs((await bar(player).boundingBox()).y - 500) < 2, "the bar to move");
    await dragTo(from[0] - 40, from[1] - 40);
    await until(async () => {
      const { x, y, width, height } = await bar(player).boundingBox();
      const tubes = await player.game((game) => game.history[0].map((_, index) => game.centreOf(index)));
      const isClear = ([across, down]) =>
        across < x - 25 || across > x + width + 25 || down < y - 90 || down > y + height + 90;
      return Math.abs(y - 500) > 2 && tubes.every(isClear);
    }, "the bar to leave the tubes");
  });

  test("works over a fullscreen game", async () => {
    const player = await tab.open({ skin: "top-first" });
    await player.solve();
    await player.page.evaluate(() => document.body.firstElementChild.requestFullscreen());
    await player.page.waitForFunction(() => document.fullscreenElement);
    await markedTube(player);
    for (const action of ["options", "next"]) {
      const { x, y } = await player.page.locator(`decant-overlay [data-action="${action}"]`).boundingBox();
      await player.page.mouse.click(x + 10, y + 10);
    }
    await player.seesStep(2);
  });

  test("offers a box to drag when it finds no board, and reads what is in it", async () => {
    const player = await tab.open({ skin: "canvas" });
    const show = (visibility) =>
      player.page.evaluate((value) => Object.assign(document.body.style, { visibility: value }), visibility);
    await show("hidden");
    assert.match((await player.solve("error")).text, /No puzzle/);
    await player.press("box");
    await show("visible");
    const [x, y] = await player.centreOf(0);
    await player.page.mouse.move(x - 70, y - 130);
    await player.page.mouse.down();
    await player.page.mouse.move(x + 430, y + 130, { steps: 3 });
    await player.page.mouse.up();
    await player.follow();
    assert.ok(await player.isWon());
  });

  test("hands its board to the side panel", async () => {
    const player = await tab.open({ skin: "top-first" });
    const { total } = await player.solve();
    const panel = await tab.openPanel(player, "panel");
    assert.equal((await steps(panel)).length, total);
    assert.equal(
      await panel.locator('[data-action="sheet"], .slider, [data-tab="play"], h1:not(.unseen)').count(),
      0,
    );
  });

  test("hands a right-clicked picture to the side panel, whole, from another site and below the fold", async () => {
    const address = tab.site.address("examples/screenshot.png");
    const { total } = await (await tab.visit(address)).solve();
    // The game beside the picture would be read from a plain capture.
    const player = await tab.open({ skin: "canvas" });
    await player.page.evaluate((src) => {
      const image = Object.assign(new Image(), { src, style: "margin-top: 300px" });
      return document.body.appendChild(image).decode();
    }, address);
    await player.solve();
    const panel = await tab.openPanel(player, "close");
    await (await tab.browser.worker()).evaluate(async (srcUrl) => {
      const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
      chrome.contextMenus.onClicked.dispatch({ menuItemId: "picture", srcUrl, frameId: 0 }, tab);
    }, address);
    await until(async () => (await steps(panel)).length === total, "the picture's steps");
    assert.equal(await player.page.locator("img").count(), 1);
  });

  test("asks about a doubted picture on the game, with the question above its answers and a way back", async () => {
    const player = await tab.open({ skin: "canvas", level: ["rrgg", "ggbb", "bbrg", "", ""] });
    const { text } = await player.solve("review");
    const part = (selector) => player.page.locator(`decant-overlay ${selector}`).first();
    assert.match(await part(".headline").textContent(), /^[^.?]+\?$/);
    assert.ok((await part(".headline").boundingBox()).y < (await part(".details").boundingBox()).y);
    await player.pick("answer-0");
    await player.sees(({ state, text }) => state === "review" && text.includes("Back"));
    await player.press("back");
    await player.sees((shown) => shown.text === text);
  });

  test("opens the settings and rules stored in format 1", async () => {
    const player = await tab.open({ skin: "top-first", level: ["rrgg", "ggbb", "bbrr", "", ""] });
    const worker = await tab.browser.worker();
    await worker.evaluate((stored) => chrome.storage.local.set(stored), {
      overlay: { version: 1, show: "all", speed: "slow" },
      [`rules ${new URL("/tests", player.page.url())} water`]: {
        version: 1,
        rules: "ball",
        isChosen: true,
        locked: { of: 5, tubes: [3] },
      },
    });
    const { total, text } = await player.solve();
    const badges = await player.page.locator("decant-overlay .moves button").count();
    await worker.evaluate(() => chrome.storage.local.clear());
    // Each of four pours carries two balls.
    assert.deepEqual([total, badges], [8, 8]);
    assert.match(text, /A guess: tube 4, locked/);
  });

  test("asks for a check when the counts do not fit, and takes a correction from the side panel", async () => {
    const player = await tab.open({ skin: "top-first", level: ["rrgg", "ggbb", "bbrg", "", ""] });
    await player.solve("review");
    assert.equal(await player.page.locator('decant-overlay [data-role="doubt"]').count(), 1);
    const panel = await tab.openPanel(player, "correct");
    await panel.getByRole("button", { name: "Tube 3, unit 4: green, doubtful" }).waitFor();
    await panel.bringToFront();
    await tapSpot(panel, "3.4");
    await tapColor(panel, "#e5484d");
    await press(panel, "solve");
    await player.page.bringToFront();
    assert.equal((await player.sees("ready")).total, 4);
  });
});

describe("At a pixel ratio of 2", () => {
  const tab = useBrowser(() => ({ args: ["--force-device-scale-factor=2"] }));
  for (const skin of ["top-first", "canvas"]) {
    test(`the markers win on ${skin} tubes`, async () => {
      const player = await tab.open({ skin, level: ["rrgg", "ggbb", "bbrr", "", ""] });
      assert.equal(await player.page.evaluate(() => devicePixelRatio), 2);
      await player.solve();
      await markedTube(player);
      await player.follow();
      assert.ok(await player.isWon());
    });
  }
});
