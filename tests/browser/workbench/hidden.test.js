// Levels with hidden units, by taps and by screenshots.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hiddenGame, playHidden } from "./support/hidden-game.js";
import { fewestMoves, SEVEN, tubes } from "./support/levels.js";
import { oneFilePage } from "./support/places.js";
import { screenshotOf } from "./support/screenshot.js";
import {
  boardWords,
  paste,
  playSteps,
  press,
  savedLevel,
  seen,
  steps,
  tab,
  tapButton,
  tapSpot,
  untilSeen,
} from "./support/user.js";

const place = oneFilePage();

async function answer(page, color) {
  const chip = await page.locator(`[data-color="${color}"]`).elementHandle();
  const question = await chip.getAttribute("data-action");
  await chip.tap();
  await page.locator(`[data-action="${question}"]`).first().waitFor({ state: "detached" });
}

const paints = (page) =>
  page.locator(".board .liquid path").evaluateAll((all) => all.map((own) => own.outerHTML));

test("hidden units are tapped in up to a win that says so, and symbols and paints survive a reload", async (t) => {
  const page = await place.open(t);
  await press(page, "settings");
  await page.getByLabel("Symbols on colours").check();
  const game = hiddenGame(SEVEN.tubes, 2);
  await paste(page, { capacity: 4, tubes: game.shown() });
  await playHidden(page, game, async (taps) => {
    if (taps !== 4) return;
    const before = await paints(page);
    await page.reload();
    // Read at once, before the engine has started.
    assert.deepEqual(await paints(page), before);
  });
  assert.equal(fewestMoves({ capacity: 4, tubes: game.truth() }), 0);
  await untilSeen(page, "summary", "Solved!");
  await tab(page, "home");
  await untilSeen(page, "history", /Won in \d+:\d\d/);
});

test("only possible colours are offered, and Undo returns to the question", async (t) => {
  const page = await place.open(t);
  await paste(page, {
    capacity: 4,
    tubes: tubes("? ? ? ?|red red red blue|green blue red green|blue blue|green|yellow|"),
  });
  await untilSeen(page, "reveal", "tube 1?");
  assert.equal(await page.locator('[data-color="red"]').count(), 0);
  await answer(page, "green");
  await tapButton(page, "Undo the colour");
  await untilSeen(page, "reveal", "tube 1?");
  assert.match(await boardWords(page), /^Tube 1, from the bottom: hidden, hidden, hidden, hidden\./);
});

test("the player can say that a hidden unit was poured along, or that a restart dealt other colours", async (t) => {
  const page = await place.open(t);
  await paste(page, { capacity: 4, tubes: tubes("? ? ? red|? ? ? blue|? ? ? green||") });
  await steps(page);
  await tab(page, "play");
  await playSteps(page, ["1 → 4"]);
  await answer(page, "red");
  await press(page, "yes");
  await answer(page, "blue");
  await page.getByRole("button", { name: "Tube 4, from the bottom: red, red" }).waitFor();
  await press(page, "restart");
  await page.getByRole("button", { name: "Tube 1, from the bottom: hidden, blue, red, red" }).waitFor();
  await tab(page, "solve");
  await press(page, "forget-units");
  await page.getByRole("img", { name: /^Tube 1, from the bottom: hidden, hidden, hidden, red/ }).waitFor();
});

test("what was uncovered outlasts a correction, one more tube, a picture with no board and a restart", async (t) => {
  const page = await place.open(t);
  const start = hiddenGame(SEVEN.tubes, 3).shown();
  const give = async (own) => paste(page, (await screenshotOf(page, { tubes: own })).image);
  await give(start);
  await steps(page);
  await give(start.with(0, ["?", "?", "yellow"]).with(5, ["green"]));
  await page.getByRole("img", { name: /^Tube 1, from the bottom: hidden, hidden, yellow\./ }).waitFor();
  await tab(page, "edit");
  for (const [spot, color] of [
    ["2.4", /^red/],
    ["3.4", /^blue/],
  ]) {
    await tapSpot(page, spot);
    await page.getByRole("button", { name: color }).tap();
  }
  await tapButton(page, "Tubes: one more");
  await tapButton(page, "Add a tube after tube 7");
  await press(page, "solve");
  await steps(page);
  await give([]);
  await page.getByText("No puzzle was found").waitFor();
  await tab(page, "play");
  await press(page, "restart");
  await page
    .getByRole("button", { name: "Tube 1, from the bottom: hidden, hidden, yellow, green" })
    .waitFor();
  await page.getByRole("button", { name: "Tube 2, from the bottom: hidden, hidden, hidden, red" }).waitFor();
  assert.equal((await savedLevel(page)).tubes.length, 8);
});

test("a colour that was named by a tap is the same colour in the next screenshot", async (t) => {
  const page = await place.open(t);
  const start = tubes("? ? ? red|? ? ? blue|? ? ? red|? ? ? blue||");
  await paste(page, (await screenshotOf(page, { tubes: start })).image);
  await steps(page);
  await tab(page, "play");
  await playSteps(page, ["1 → 5"]);
  await answer(page, "green");
  await paste(
    page,
    (await screenshotOf(page, { tubes: tubes("? ? green|? ? green|? ? ? red|? ? ? blue|red|blue") })).image,
  );
  await page
    .getByRole("img", { name: /hidden, green\. Tube 2, from the bottom: hidden, hidden, green\./ })
    .waitFor();
  await tab(page, "home");
  assert.equal(await seen(page, "history").locator("li").count(), 1);
});

test("a round takes in every reveal that costs nothing, and its first colour is also Next", async (t) => {
  const page = await place.open(t);
  await paste(page, {
    capacity: 4,
    tubes: tubes("? ? ? red|? ? ? blue|? ? ? green|red|blue|green|? ? ? yellow|yellow"),
  });
  const { length } = await steps(page);
  assert.ok(length > 1);
  await answer(page, "orange");
  await seen(page, "reveal").waitFor();
  assert.equal((await savedLevel(page)).tubes.filter((tube) => tube.at(-1) === "?").length, length - 1);
});

test("hints lead to a win though the last hidden unit never shows", async (t) => {
  const page = await place.open(t);
  await paste(page, {
    capacity: 4,
    tubes: tubes("? green green green|red red red red|blue blue blue|blue|"),
  });
  await steps(page);
  await tab(page, "play");
  await press(page, "hint");
  await untilSeen(page, "advice", "→");
  await playSteps(page, [await seen(page, "advice").textContent()]);
  await seen(page, "won").waitFor();
});

test("with undos to spend, a dead end is backed out of, and not restarted", async (t) => {
  const page = await place.open(t);
  await paste(page, { capacity: 4, tubes: tubes("? ? ? red|? ? ? blue|? ? ? green|? ? ? red|") });
  await press(page, "undos");
  await page.getByRole("radio", { name: "2" }).tap();
  await page.getByText("Undos: 2").waitFor();
  await tab(page, "play");
  await playSteps(page, ["2 → 5"]);
  await answer(page, "yellow");
  await tab(page, "solve");
  await untilSeen(page, "summary", "Undo 1 move in your game");
  await press(page, "rescue");
  await steps(page);
  assert.match(await boardWords(page), /Tube 2, from the bottom: hidden, hidden, yellow, blue\./);
});
