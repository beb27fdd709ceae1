import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { until } from "../support/browser.js";
import { useBrowser } from "./player.js";

const tab = useBrowser();
const LEVEL = ["rrgg", "ggbb", "", "bbrr", ""];

// A correction leaves the game's look, by which the next test would be read.
afterEach(async () => (await tab.browser.worker()).evaluate(() => chrome.storage.local.remove("looks")));

/** Gives a way to splice the guide's tubes as the side panel would, and to wait for the question that follows. */
async function corrector(player) {
  await tab.keepPanelShut();
  await player.press("panel");
  const { page: panel } = await tab.visit(`chrome-extension://${tab.browser.id}/manifest.json`);
  await panel.evaluate(async () => {
    const [{ TabGuide }, { handover }] = [
      await import("/shared/tab-guide.js"),
      await chrome.storage.session.get(),
    ];
    await new Promise((onView) =>
      Object.assign(window, { guide: new TabGuide(handover.tabId, { onView, onClose() {} }) }),
    );
    await chrome.storage.session.remove("handover");
  });
  await player.page.bringToFront();
  return async (change, question) => {
    await panel.evaluate((change) => {
      const { level } = window.guide.view;
      return window.guide.send({
        type: "correct",
        level: { ...level, tubes: level.tubes.toSpliced(...change) },
      });
    }, change);
    await player.sees(({ text }) => text.includes(question));
  };
}

async function seesPourInto(player, tube) {
  const [x] = await player.centreOf(tube);
  await player.sees(({ state, to }) => state === "ready" && Math.abs(to[0] - x) < 4);
}

/** The bar waits for only a moment while it finds the board again, so the page itself watches for that. */
async function resizeUntilNoticed(player, factor) {
  await player.game((game, factor) => {
    const overlay = document.querySelector("decant-overlay");
    game.isNoticed = false;
    new MutationObserver(() => {
      game.isNoticed ||= overlay.dataset.state === "waiting";
    }).observe(overlay, { attributes: true });
    game.resize(factor);
  }, factor);
  await until(() => player.game((game) => game.isNoticed), "the bar to notice the resize");
}

test("the player taps a tube that a correction removes or adds, and that outlasts a resize", async () => {
  const player = await tab.open({ skin: "canvas", level: LEVEL });
  await player.solve();
  const correct = await corrector(player);
  await correct([2, 1], "is none");
  await player.tapTube(2);
  await seesPourInto(player, 4);
  // Before its first look at the canvas, the camera has no size to find changed.
  await player.sees(({ reader }) => reader === "canvas");
  for (const factor of [0.7, 1]) {
    await resizeUntilNoticed(player, factor);
    await seesPourInto(player, 4);
  }
  await correct([2, 0, []], "was missed");
  await player.tapTube(2);
  await player.winsByTheMarks();
});

for (const [skin, factor] of [
  ["canvas", 0.5],
  ["top-first", 0.9],
]) {
  test(`a correction lands on ${skin} tubes that are resized while it is being made`, async () => {
    const player = await tab.open({ skin, level: LEVEL });
    await player.solve();
    await (await corrector(player))([2, 1], "is none");
    await player.game((game, factor) => game.resize(factor) && 0, factor);
    await player.tapTube(2);
    await seesPourInto(player, 4);
    await player.winsByTheMarks();
  });
}

test("a tap on what is no tube is a correction, and the game's look is remembered", async () => {
  const player = await tab.open({ skin: "canvas", level: ["rrgg", "ggbb", "bbrr", "", "", ""], locked: [3] });
  await player.solve();
  await player.press("mend");
  await player.sees(({ text }) => text.includes("Tap a wrong unit"));
  await player.tapTube(3);
  await player.page.getByRole("button", { name: "This is no tube" }).click();
  await player.winsByTheMarks();
  const { looks } = await (await tab.browser.worker()).evaluate(() => chrome.storage.local.get("looks"));
  assert.deepEqual([looks.version, looks.looks.length, looks.looks[0].colors.length], [1, 1, 3]);
});
