// The side panel beside a web game, whose tab owns the guide.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../page/player.js";
import { seen, untilSeen } from "./support/user.js";

const tab = useBrowser();

test("the panel and the overlay show one game, with its rules, through moves and a correction", async () => {
  const player = await tab.open({ skin: "top-first", rules: "ball" });
  await player.solve();
  await player.choose("ball");
  const follow = async (first, last) => {
    for (let step = first; step <= last; step++) await player.clickMarkers(await player.seesStep(step));
    return player.seesStep(last + 1);
  };
  await follow(1, 2);

  const panel = await tab.openPanel(player, "panel");
  const untilStep = (number) =>
    panel.locator('[aria-current="step"]', { hasText: new RegExp(`^${number}\\. `) }).waitFor();
  await untilStep(3);
  assert.match(await panel.textContent('[aria-current="step"]'), /^3\. .*\(1 ball\)$/);
  await follow(3, 5);
  await untilStep(6);

  await panel.click('[data-tab="edit"]');
  await panel.getByRole("button", { name: "Use on the page" }).click();
  await untilStep(6);
  await player.page.bringToFront();
  await player.winsByTheMarks();
  await untilSeen(panel, "summary", "Solved!");
  await player.press("close");
  await seen(panel, "following").waitFor({ state: "detached" });
});
