import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { root, until } from "../support/browser.js";
import { useBrowser } from "./player.js";

const SHORT = ["rrgg", "ggbb", "bbrr", "", ""];

describe("Faults", () => {
  const tab = useBrowser();
  const targets = async () => (await tab.browser.cdp.send("Target.getTargets")).targetInfos;
  const panels = async () => (await targets()).filter(({ url }) => url.endsWith("/workbench/index.html"));
  const sidePanels = async () =>
    (await tab.browser.worker()).evaluate(() => chrome.runtime.getContexts({ contextTypes: ["SIDE_PANEL"] }));
  const closePanels = async () => {
    for (const { targetId } of await panels()) await tab.browser.cdp.send("Target.closeTarget", { targetId });
    await until(async () => (await panels()).length + (await sidePanels()).length === 0);
  };

  test("a host killed mid-solve is started again", async () => {
    // No proof comes for a 6×6 board, so its solve lasts until the time limit.
    const tiles = Array.from({ length: 36 }, (_, cell) => (cell * 7 + 3) % 36);
    const player = await tab.open({ tiles, width: 6 });
    await player.browser.clickToolbar(player.page);
    await player.sees(({ state }) => state === "solving" || state === "ready");
    const [host] = await until(() => tab.browser.hostIds().length > 0 && tab.browser.hostIds());
    process.kill(host, "SIGKILL");
    await until(() => tab.browser.hostIds().some((id) => id !== host), "another host");
    await player.sees("ready");
  });

  test("ten clicks make one overlay", async () => {
    const player = await tab.open({ skin: "canvas", level: SHORT });
    for (let click = 0; click < 10; click++) await tab.browser.clickToolbar(player.page);
    await player.follow();
    assert.equal(await player.page.locator("decant-overlay").count(), 1);
    assert.ok(await player.isWon());
  });

  test("two tabs each keep their own board, also when switched during a capture", async () => {
    const players = [await tab.open({ skin: "canvas", level: SHORT }), await tab.open({ skin: "canvas" })];
    for (const { page } of players) await tab.browser.clickToolbar(page);
    for (const player of players.reverse()) {
      await player.page.bringToFront();
      await player.follow();
      assert.ok(await player.isWon());
    }
  });

  for (const [name, leave] of Object.entries({
    closes: (page) => page.close(),
    navigates: (page) => page.goto("about:blank"),
  })) {
    test(`a tab that ${name} during a capture harms no other`, async () => {
      const { page } = await tab.open({ skin: "canvas" });
      await tab.browser.clickToolbar(page);
      await leave(page);
      const player = await tab.open({ skin: "canvas", level: SHORT });
      assert.equal((await player.solve()).total, 4);
      assert.deepEqual(await panels(), []);
    });
  }

  test("a page cannot press Play, or speak to the extension", async () => {
    const player = await tab.open({ skin: "top-first" });
    await player.solve();
    const canMessage = await player.page.evaluate(() => {
      const root = document.querySelector("decant-overlay").shadowRoot;
      for (const button of root.querySelectorAll("button")) {
        button.click();
        for (const type of ["pointerdown", "pointerup", "click"])
          button.dispatchEvent(new PointerEvent(type, { bubbles: true }));
      }
      dispatchEvent(new KeyboardEvent("keydown", { code: "KeyG", altKey: true, shiftKey: true }));
      postMessage({ type: "shortcut", action: "play" }, "*");
      return Boolean(globalThis.chrome?.runtime?.sendMessage);
    });
    // The player's own key is answered after anything that the page might have set off.
    await player.page.keyboard.press("Alt+Shift+ArrowRight");
    await player.seesStep(2);
    assert.equal(canMessage, false);
    assert.equal(await player.game((game) => game.clicks), 0);
    assert.ok(await player.page.locator('decant-overlay [data-action="play"]').isVisible());
    assert.deepEqual(await panels(), []);
  });

  test("a page can fetch no file of the extension", async () => {
    const { page } = await tab.open({});
    const files = fs.readdirSync(path.join(root, "extension"), { recursive: true });
    const fetched = await page.evaluate(
      (addresses) => Promise.allSettled(addresses.map((address) => fetch(address).then(() => address))),
      files.map((file) => `chrome-extension://${tab.browser.id}/${file}`),
    );
    assert.deepEqual(
      fetched.flatMap(({ value }) => value ?? []),
      [],
    );
  });

  test("a site's permission lasts until the last bar closes", async () => {
    const players = [await tab.open({ skin: "top-first" }), await tab.open({ skin: "top-first" })];
    for (const player of players) await player.solve();
    const worker = await tab.browser.worker();
    // Nobody can answer the browser's prompt here, so the grant is played.
    await worker.evaluate(() => {
      const { getAll, remove } = chrome.permissions;
      Object.assign(globalThis, { sites: ["https://games.example/*"], listings: 0 });
      chrome.permissions.getAll = async () => ++listings && { origins: sites };
      chrome.permissions.remove = async ({ origins }) => {
        globalThis.sites = sites.filter((site) => !origins.includes(site));
        Object.assign(chrome.permissions, { getAll, remove });
      };
    });
    await players[1].press("close");
    await until(() => worker.evaluate(() => listings > 0));
    await players[0].page.bringToFront();
    await players[0].clickMarkers(await players[0].sees("ready"));
    await players[0].seesStep(2);
    assert.equal(await worker.evaluate(() => sites.length), 1);
    await players[0].page.goto("about:blank");
    await until(() => worker.evaluate(() => sites.length === 0), "the site to be given back");
  });

  test("the bar's button opens the side panel", async () => {
    const player = await tab.open({});
    await player.solve("error");
    await player.press("panel");
    await until(async () => (await sidePanels()).length > 0, "the side panel");
    assert.deepEqual([(await sidePanels()).length, (await panels()).length], [1, 1]);
    await closePanels();
  });

  test("a browser with no side panel gets a tab", async () => {
    const player = await tab.open({});
    await player.solve("error");
    const worker = await tab.browser.worker();
    await worker.evaluate(() => {
      [globalThis.sidePanel, chrome.sidePanel] = [chrome.sidePanel, undefined];
    });
    await player.press("panel");
    await until(async () => (await panels()).length > 0, "the tab");
    assert.deepEqual(await sidePanels(), []);
    await worker.evaluate(() => {
      chrome.sidePanel = globalThis.sidePanel;
    });
    await closePanels();
  });

  test("on a page that extensions may not touch, the toolbar button opens the side panel", async () => {
    const { page } = await tab.visit("chrome://version/");
    await tab.browser.clickToolbar(page);
    await until(async () => (await panels()).length > 0, "the panel");
    await closePanels();
  });

  test("a stopped service worker is started again, and the plan is kept", async () => {
    const player = await tab.open({ skin: "canvas", level: SHORT });
    await player.clickMarkers(await player.solve());
    await player.seesStep(2);
    const [host] = tab.browser.hostIds();
    const cdp = await tab.browser.context.newCDPSession(player.page);
    await cdp.send("ServiceWorker.enable");
    await cdp.send("ServiceWorker.stopAllWorkers");
    await until(() => !tab.browser.hostIds().includes(host), "the host to exit with its worker");
    assert.equal(await player.follow(), 3);
    assert.ok(await player.isWon());
  });
});

describe("With no host", () => {
  const tab = useBrowser(() => ({ host: false }));

  test("the bar shows the command that fixes it, and then carries on", async () => {
    const player = await tab.open({ skin: "top-first" });
    assert.match((await player.solve("error")).text, /decant install/);
    tab.browser.install();
    await player.press("retry");
    await player.sees("ready");
  });
});
