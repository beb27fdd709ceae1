import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { root, until } from "../support/browser.js";
import { useBrowser } from "./player.js";

const SHORT = ["rrgg", "ggbb", "bbrr", "", ""];
const TILES = [0, 1, 3, 4, 2, 6, 7, 5, 8];

describe("Play", () => {
  const tab = useBrowser();
  const GAMES = {
    "listens for clicks": { skin: "top-first" },
    "listens for pointers only": { skin: "loose balls", rules: "ball", input: "pointerdown" },
    "takes only drags of the top piece": { skin: "top-first", input: "drag" },
    "ignores clicks for a while after a pour": { skin: "top-first", lockMs: 1200 },
    "drops a first and a second click": { skin: "top-first", droppedClicks: [3, 7] },
    "tilts the selected tube": { skin: "top-first", tiltsSelected: true },
    "shows no selection": { skin: "top-first", hidesSelection: true },
    "makes the only move by itself": {
      skin: "top-first",
      level: ["rrgg", "ggbb", "bbrr", ""],
      movesByItself: true,
    },
    "has a tube that is locked without a sign": { skin: "top-first", locked: [3] },
    "moves one ball where water was expected": { skin: "top-first", rules: "ball" },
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

  for (const [target, level] of Object.entries({
    "an empty": SHORT,
    "a filled": ["rrgg", "bbrr", "bb", "gg"],
  })) {
    test(`wins when the player is already holding the tube to pour into ${target} one`, async () => {
      const player = await tab.open({ skin: "top-first", level });
      const { from, total } = await player.solve();
      await player.page.mouse.click(...from);
      await player.playToTheEnd();
      assert.ok(await player.isWon());
      assert.equal(await player.movesMade(), total);
    });
  }

  for (const input of ["click", "tile keys", "gap keys", "drag"]) {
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
      const clicks = await player.game((game) => game.clicks);
      await sleep(2000);
      assert.equal(await player.game((game) => game.clicks), clicks);
      assert.ok(!(await player.isWon()));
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
  const extension = fs.mkdtempSync(path.join(os.tmpdir(), "decant-allowed-"));
  const tab = useBrowser(() => {
    fs.cpSync(path.join(root, "extension"), extension, { recursive: true });
    const file = path.join(extension, "manifest.json");
    const manifest = JSON.parse(fs.readFileSync(file, "utf8"));
    fs.writeFileSync(file, JSON.stringify({ ...manifest, host_permissions: ["http://framed.localhost/*"] }));
    return { extension };
  });
  after(() => fs.rmSync(extension, { recursive: true }));

  test("wins a game in a cross-origin frame", async () => {
    const player = await tab.open({ skin: "top-first", level: SHORT, frame: "cross-origin" });
    await player.solve();
    await player.playToTheEnd();
    assert.ok(await player.isWon());
  });
});
