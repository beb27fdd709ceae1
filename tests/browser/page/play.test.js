import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { until } from "../support/browser.js";
import { readOverlay, useBrowser } from "./player.js";

const SHORT = ["rrgg", "ggbb", "bbrr", "", ""];
const TILES = [0, 1, 3, 4, 2, 6, 7, 5, 8];

const otherTube = (player, [x]) =>
  player.game((game, x) => [0, 1].map(game.centreOf).find(([own]) => Math.abs(own - x) > 40), x);

describe("Play", () => {
  const tab = useBrowser();
  const GAMES = {
    "listens for pointers only": { skin: "loose balls", rules: "ball", input: "pointerdown" },
    "takes only drags of the top piece": {
      skin: "top-first",
      input: "drag",
      level: ["rrrg", "gggr", "", ""],
    },
    "ignores clicks for a while after a pour": { skin: "top-first", lockMs: 700 },
    "drops a first and a second click": { skin: "top-first", droppedClicks: [3, 7] },
    "tilts the selected tube": { skin: "top-first", tiltsSelected: true },
    "has a curtain, and ice that does not show": {
      skin: "top-first",
      level: ["rrgg", "bbrr", "ggyy", "yybb", "", ""],
      curtains: { tubes: [2], until: "r" },
      frozen: [3],
    },
    "takes the tube that was hovered at its last frame": { skin: "canvas", input: "hovered" },
    "flies a tube away for longer than any wait": {
      ...{ skin: "top-first", level: ["rrr", "ggg", "gr", ""] },
      ...{ tiltMs: 5500, fliesAway: true },
    },
    "has birds on branches": { skin: "branches" },
    "is a canvas": { skin: "canvas", tiltMs: 300 },
    "is in a same-origin frame": { skin: "top-first", frame: "same-origin" },
  };
  for (const [name, options] of Object.entries(GAMES)) {
    test(`wins a game that ${name}`, async () => {
      const player = await tab.open({ level: SHORT, ...options });
      await player.solve();
      await player.playToTheEnd();
      assert.ok(await player.isWon());
      assert.equal(await player.game((game) => game.strayClicks), 0);
    });
  }

  test("puts down a tube that the player holds, and goes on to the next level when asked", async () => {
    const player = await tab.open({ skin: "top-first", level: SHORT });
    const { from } = await player.solve();
    await player.choose("every");
    await player.page.mouse.click(...(await otherTube(player, from)));
    await player.playToTheEnd();
    assert.deepEqual([await player.movesMade(), await player.game((game) => game.refusals)], [4, 0]);
    await player.sees(({ text }) => text.includes("Open the next level"));
    await player.game((game) => game.deal(["yyyp", "pppy", "gggg", "", ""]));
    await until(() => player.isWon(), "the next level to be won");
    await player.choose("one");
  });

  test("puts down a tube that was lifted before the board was read", async () => {
    const player = await tab.open({ skin: "top-first", level: SHORT });
    const { from } = await player.solve();
    await player.press("close");
    await player.page.mouse.click(...(await otherTube(player, from)));
    await player.solve();
    await player.playToTheEnd();
    assert.deepEqual([await player.movesMade(), await player.game((game) => game.refusals)], [4, 0]);
  });

  for (const input of ["click", "tile keys", "gap keys", "drag", "drag and drop"]) {
    test(`wins a sliding game played by ${input}`, async () => {
      const player = await tab.open({ tiles: TILES, input });
      await player.solve();
      await player.playToTheEnd();
      assert.ok(await player.isWon());
    });
  }

  const STOPS = {
    Stop: (player) => player.press("stop"),
    Escape: (player) => player.page.keyboard.press("Escape"),
    "a press on the board": async (player) => {
      const point = await player.game((game) =>
        game.centreOf(game.history.at(-1).findIndex((tube) => !tube.length)),
      );
      await player.page.mouse.click(...point);
    },
    "an undo by the player": (player) => player.game((game) => game.undo()),
  };
  for (const [name, stop] of Object.entries(STOPS)) {
    test(`stops on ${name}`, async () => {
      const player = await tab.open({ skin: "top-first" });
      await player.solve();
      await player.choose("slow");
      await player.press("play");
      await player.seesStep(2);
      await stop(player);
      await player.page.locator('decant-overlay [data-action="play"]').waitFor();
      // A move of the player's own gives Play the time to show that it has not stopped.
      const { step } = await player.sees("ready");
      const clicks = await player.game((game) => game.clicks);
      await player.clickMarkers(await player.sees("ready"));
      await player.seesStep(step + 1);
      assert.equal(await player.game((game) => game.clicks), clicks + 2);
      assert.ok(await player.page.locator('decant-overlay [data-action="play"]').isVisible());
    });
  }

  test("never clicks what covers the board", async () => {
    const player = await tab.open({ skin: "top-first" });
    await player.solve();
    await player.page.evaluate(() => {
      document.body.append(
        Object.assign(document.createElement("a"), { style: "position: fixed; inset: 0" }),
      );
    });
    await player.press("play");
    await player.sees(({ text }) => text.includes("something covers the board"));
    assert.equal(await player.game((game) => game.clicks), 0);
  });

  test("gives back the permission for a frame's old site, and says that it has moved", async () => {
    const player = await tab.open({ skin: "top-first", frame: "redirected" });
    await player.solve();
    const worker = await tab.browser.worker();
    await worker.evaluate(() => {
      globalThis.calls = [];
      for (const name of ["request", "remove"])
        chrome.permissions[name] = async ({ origins }) => globalThis.calls.push(`${name} ${origins[0]}`) > 0;
    });
    await player.press("play");
    await player.sees(({ text }) => text.includes("has moved"));
    await player.press("play");
    const calls = await until(() => worker.evaluate(() => globalThis.calls.length > 2 && globalThis.calls));
    assert.match(calls.slice(0, 3).join(), /^request http:..old.*,remove http:..old.*,request http:..\*/);
  });

  test("clicks nothing in a cross-origin frame until its site is allowed", async () => {
    const player = await tab.open({ skin: "top-first", frame: "cross-origin" });
    await player.solve();
    const worker = await tab.browser.worker();
    // Nobody can answer the browser's prompt here, so it is answered with a no.
    await worker.evaluate(() => {
      chrome.permissions.request = async ({ origins }) => {
        globalThis.asked = origins;
        return false;
      };
    });
    await player.press("play");
    await player.sees(({ text }) => text.includes("permission"));
    assert.match(
      (await until(() => worker.evaluate(() => globalThis.asked)))[0],
      /^http:\/\/framed\.localhost/,
    );
    assert.equal(await player.game((game) => game.clicks), 0);
  });
});

describe("Play with a frame's site allowed", () => {
  const tab = useBrowser(() => ({ allowed: ["http://framed.localhost/*"] }));

  test("wins a game in a cross-origin frame", async () => {
    const player = await tab.open({ skin: "top-first", level: SHORT, frame: "cross-origin" });
    await player.solve();
    await player.playToTheEnd();
    assert.ok(await player.isWon());
  });

  test("finds a frame that was redirected to that site, whatever its element names", async () => {
    const player = await tab.open({
      skin: "top-first",
      level: ["rrr", "gggg", "r", ""],
      frame: "redirected",
    });
    await player.solve();
    await player.playToTheEnd();
  });

  test("takes the bar's keys and clicks from a frame that has the focus and fills the screen", async () => {
    const player = await tab.open({ skin: "top-first", frame: "cross-origin" });
    await player.solve();
    const frame = player.page.frames().at(-1);
    await frame.click("body", { position: { x: 5, y: 5 } });
    await until(async () => {
      await player.page.keyboard.press("Alt+Shift+ArrowRight");
      return (await readOverlay(player.page)).step > 1;
    }, "a key to reach the bar");
    await frame.evaluate(() => document.documentElement.requestFullscreen());
    await player.page.waitForFunction(() => document.fullscreenElement);
    await until(async () => {
      const box = await player.page
        .locator('decant-overlay [data-action="close"]')
        .boundingBox({ timeout: 500 })
        .catch(() => {});
      if (box) await player.page.mouse.click(box.x + 10, box.y + 10);
      return (await player.page.locator("decant-overlay").count()) === 0;
    }, "a click to reach the bar");
  });
});
