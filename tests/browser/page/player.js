// A player at a fixture game, who sees only what the contract says that the overlay shows.

import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { launch, until } from "../support/browser.js";
import { serveSite } from "../support/site.js";

/** Given what it showed last, this waits a while for a change: polling from outside the page costs far more. */
export const readOverlay = (page, last) =>
  page.evaluate(async (last) => {
    const read = () => {
      const overlay = document.querySelector("decant-overlay");
      const part = (selector) => overlay?.shadowRoot.querySelector(selector);
      const centre = (role) => {
        const box = part(`[data-role="${role}"]`)?.getBoundingClientRect();
        return box && [box.x + box.width / 2, box.y + box.height / 2];
      };
      const { state, step, total, reader } = overlay?.dataset ?? {};
      return {
        state,
        reader,
        step: Number(step),
        total: Number(total),
        from: centre("from"),
        to: centre("to"),
        tile: centre("tile"),
        text: [".status", ".details"].map((selector) => part(selector)?.textContent).join(" "),
        claim: part(".claim")?.textContent,
      };
    };
    for (let polls = 0; polls < 30 && JSON.stringify(read()) === last; polls++)
      await new Promise((resume) => setTimeout(resume, 15));
    return read();
  }, JSON.stringify(last));

export class Player {
  constructor(browser, page) {
    Object.assign(this, { browser, page });
  }

  /** Runs a function of the fixture's `game`, in whichever frame that is. */
  game(use, argument) {
    return this.page
      .frames()
      .at(-1)
      .evaluate(`(${use})(window.game, ${JSON.stringify(argument)})`);
  }

  isWon() {
    return this.game((game) => game.isWon());
  }

  movesMade() {
    return this.game((game) => game.history.length - 1);
  }

  centreOf(tube) {
    return this.game((game, tube) => game.centreOf(tube), tube);
  }

  async tapTube(tube) {
    await this.page.mouse.click(...(await this.centreOf(tube)));
  }

  /** Waits for a state, or for any test of the overlay, and returns what it then shows. */
  async sees(wanted) {
    const test = typeof wanted === "string" ? ({ state }) => state === wanted : wanted;
    let shown;
    const passes = async () => {
      shown = await readOverlay(this.page, shown);
      return test(shown);
    };
    await until(passes, wanted, 30_000, 0).catch(() => {
      throw new Error(`Waited for ${wanted}, but the overlay shows ${JSON.stringify(shown)}`);
    });
    return shown;
  }

  seesStep(number) {
    return this.sees(({ state, step }) => state === "ready" && step === number);
  }

  async solve(state = "ready") {
    await this.browser.clickToolbar(this.page);
    return this.sees(state);
  }

  /** On the bar, or else in its menu, which is then left closed. */
  async press(action) {
    const button = (name) => this.page.locator(`decant-overlay [data-action="${name}"]`);
    if (["play", "stop"].includes(action) || (await button(action).isVisible()))
      return button(action).click();
    await button("options").click();
    await button(action).click();
    if (["next", "previous"].includes(action)) await button("options").click();
  }

  pick(value) {
    return this.page.locator(`decant-overlay [data-choice="${value}"]`).click();
  }

  async choose(value) {
    await this.press("options");
    await this.pick(value);
    await this.press("options");
  }

  async clickMarkers({ from, to, tile }) {
    for (const point of tile ? [tile] : [from, to]) await this.page.mouse.click(...point);
  }

  /** Follows the markers to the end, and returns how many moves that took. */
  async follow() {
    let shown = await this.sees("ready");
    for (let moves = 1; moves < 100; moves++) {
      await this.clickMarkers(shown);
      const last = shown.step;
      shown = await this.sees(
        ({ state, step }) => ["done", "stuck"].includes(state) || (state === "ready" && step !== last),
      );
      if (shown.state !== "ready") return moves;
    }
    throw new Error("The markers never ended");
  }

  /** With no move that the game refuses. */
  async winsByTheMarks() {
    await this.follow();
    assert.deepEqual(await this.game((game) => [game.isWon(), game.refusals]), [true, 0]);
  }

  /** Waits until the bar has taken that many more looks at the board, as the worker counts them. */
  async isWatchedFor(looks) {
    const worker = await this.browser.worker();
    const count = () => worker.evaluate(() => globalThis.captures);
    await worker.evaluate(() => {
      if (globalThis.captures !== undefined) return;
      const { captureVisibleTab } = chrome.tabs;
      globalThis.captures = 0;
      chrome.tabs.captureVisibleTab = (...given) => ++globalThis.captures && captureVisibleTab(...given);
    });
    const wanted = (await count()) + looks;
    await until(async () => (await count()) >= wanted, `${looks} captures`);
    return count();
  }

  async playToTheEnd() {
    await this.choose("fast");
    await this.press("play");
    await until(() => this.isWon(), "Play to win", 120_000).catch(() => this.sees("done"));
  }
}

/** One browser for a file's tests. `open` starts a fixture game in a new tab, which closes after the test. */
export function useBrowser(launchOptions) {
  const shared = {};
  const pages = [];
  before(async () => {
    shared.site = await serveSite();
    shared.browser = await launch(await (launchOptions?.() ?? {}));
    await shared.browser.worker();
  });
  afterEach(() => Promise.all(pages.splice(0).map((page) => page.close())));
  after(async () => {
    await shared.browser?.close();
    shared.site.close();
  });
  shared.visit = async (address) => {
    const page = await shared.browser.context.newPage();
    pages.push(page);
    await page.goto(address);
    return new Player(shared.browser, page);
  };
  shared.open = (options) =>
    shared.visit(
      shared.site.address(`tests/browser/games/index.html#${encodeURIComponent(JSON.stringify(options))}`),
    );
  // Tests cannot see into the side panel, so they open its page in a tab.
  shared.keepPanelShut = async () =>
    (await shared.browser.worker()).evaluate(() => {
      chrome.sidePanel.open = async () => {};
    });
  shared.openPanel = async (player, action) => {
    await shared.keepPanelShut();
    const { page } = await shared.visit(`chrome-extension://${shared.browser.id}/workbench/index.html`);
    await player.page.bringToFront();
    await player.press(action);
    return page;
  };
  return shared;
}
