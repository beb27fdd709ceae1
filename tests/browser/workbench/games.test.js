// One game behind Solve, Play and Edit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ENDLESS, fewestMoves, SEVEN, SMALL, tubes } from "./support/levels.js";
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
const named = (page, name) => page.getByRole("button", { name }).waitFor();

async function play(page, level, moves) {
  await paste(page, level);
  const lines = await steps(page);
  await tab(page, "play");
  await playSteps(page, moves?.(lines) ?? []);
}

test("a typed level keeps its capacity as its tubes empty", async (t) => {
  const page = await place.open(t);
  await play(page, "a b\nb a\n-\n-", () => ["1 → 3", "2 → 4"]);
  await untilSeen(page, "played", "2");
  assert.equal(await seen(page, "won").count(), 0);
});

test("Solve goes on from the moves made in Play", async (t) => {
  const page = await place.open(t);
  await play(page, SEVEN, () => ["1 → 6", "2 → 7"]);
  await untilSeen(page, "played", "2");
  const reached = {
    capacity: 4,
    tubes: SEVEN.tubes
      .with(0, ["red", "blue", "yellow"])
      .with(1, ["purple", "red"])
      .with(5, ["green"])
      .with(6, ["blue", "blue"]),
  };
  await tab(page, "solve");
  const left = fewestMoves(reached);
  await page.getByRole("img", { name: /Tube 7, from the bottom: blue, blue$/ }).waitFor();
  await page.waitForFunction((own) => {
    const [made, total] = document.querySelector('[data-role="cursor"]')?.textContent.split(" / ") ?? [];
    return total - made === own;
  }, left);
});

test("a wasteful move says what it cost", async (t) => {
  const page = await place.open(t);
  await play(page, { capacity: 2, tubes: tubes("a a|b|b|") }, () => ["1 → 4"]);
  await page.getByText("That cost 1 move; undo to keep 1.").waitFor();
});

test("neither Restart nor a change in Edit loses the moves", async (t) => {
  const page = await place.open(t);
  await play(page, SEVEN, (lines) => lines.slice(0, 3));
  await press(page, "restart");
  await untilSeen(page, "played", "0");
  await press(page, "undo");
  await untilSeen(page, "played", "3");
  await tab(page, "edit");
  await tapButton(page, "Tubes: one more");
  await tapButton(page, "Add a tube after tube 7");
  await tab(page, "play");
  await named(page, "Tube 8: empty");
  await untilSeen(page, "played", "3");
});

test("a cancelled search keeps the plan and the bound that it showed, through a reload too", async (t) => {
  const page = await place.open(t);
  await paste(page, ENDLESS);
  await untilSeen(page, "progress", /at least.*best so far/);
  // Read in the very task that taps, since the search goes on.
  const shown = await page.evaluate(() => {
    document.querySelector('[data-action="cancel"]').click();
    return document.querySelector('[data-role="progress"]').textContent;
  });
  const [bound, best] = /at least (\d+).*so far (\d+)/.exec(shown).slice(1).map(Number);
  const lines = await steps(page);
  const summary = await seen(page, "summary").textContent();
  assert.ok(
    lines.length <= best && Number(/at least (\d+)/.exec(summary)[1]) >= bound,
    `${shown}, then ${summary}`,
  );
  await page.reload();
  await page.locator('[data-role="summary"], [data-role="progress"]').waitFor();
  assert.deepEqual(await seen(page, "steps").locator("li").allTextContents(), lines);
});

test("a stuck screenshot asks for the level's start, and Restart then leads there", async (t) => {
  const page = await place.open(t);
  const start = tubes(
    "blue green red green|red yellow green blue|green blue yellow red|yellow red yellow blue|",
  );
  const dead = start.with(0, ["blue", "green", "red"]).with(4, ["green"]);
  const give = async (own) => paste(page, (await screenshotOf(page, { tubes: own })).image);
  assert.ok(fewestMoves({ capacity: 4, tubes: start }));
  assert.equal(fewestMoves({ capacity: 4, tubes: dead }), undefined);
  await give(dead);
  await tapButton(page, "Yes");
  await untilSeen(page, "summary", "Restart the level, and send a screenshot of its start.");
  await give(start);
  await steps(page);
  const words = await boardWords(page);
  await give(dead);
  await untilSeen(page, "summary", /Undo/);
  await press(page, "restart");
  await steps(page);
  assert.equal(await boardWords(page), words);
});

test("tubes that are all full are asked about the empty ones", async (t) => {
  const page = await place.open(t);
  await paste(page, { ...SMALL, tubes: SMALL.tubes.slice(0, 2) });
  await page.getByText(/empty/).first().waitFor();
  await tapButton(page, "Add an empty tube");
  await untilSeen(page, "summary", "7 moves");
});

test("a doubted board says why at its place, and nothing is claimed until it is checked", async (t) => {
  // No drawn picture is sure to stay doubted as the reader improves, so the doubt is added to its reply.
  const prepare = (context) =>
    context.addInitScript(() => {
      const { parse } = JSON;
      JSON.parse = (text) => {
        const reply = parse(text);
        if (reply?.type !== "board") return reply;
        return {
          ...reply,
          confident: false,
          questions: [],
          reasons: [{ code: "fill", tubes: [2, 3], box: reply.boxes[1] }],
        };
      };
    });
  const page = await place.open(t, { prepare });
  await paste(page, (await screenshotOf(page, SEVEN)).image);
  await untilSeen(page, "summary", "if read right");
  await page.getByRole("alert").getByText("Check how many units are in tubes 2 and 3.").waitFor();
  assert.equal(await page.locator(".doubt").count(), 2);
  await press(page, "check");
  await press(page, "solve");
  await untilSeen(page, "summary", "proved shortest");
  assert.equal(await page.locator(".doubt").count(), 0);

  await paste(
    page,
    (
      await screenshotOf(page, {
        tubes: tubes(
          "red blue yellow green|blue yellow green red|yellow green red blue|green red blue yellow",
        ),
      })
    ).image,
  );
  await untilSeen(page, "summary", "Check the board first");
  assert.doesNotMatch(await page.textContent("main"), /no solution|no longer be won/i);
});

test("a curtain is set in a few taps, kept in a link, named in the steps and obeyed in Play", async (t) => {
  const page = await place.open(t);
  await paste(page, { capacity: 2, tubes: tubes("red blue|red|green blue|green|") });
  await steps(page);
  await tab(page, "edit");
  await tapSpot(page, "3.1");
  await press(page, "obstacle");
  await page.tap('[data-guise="curtain"]');
  await page.getByRole("dialog").locator('[data-color="red"]').tap();
  await page.getByRole("dialog").getByText("Curtain, until red is finished").waitFor();
  await press(page, "done");
  await press(page, "share");

  const friend = await place.open(t, {
    url: await seen(page, "link").inputValue(),
    reducedMotion: "no-preference",
  });
  const lines = await steps(friend);
  assert.match(lines[1], /^2\. red: .*, opens tube 3$/);
  await friend.reload();
  await tab(friend, "play");
  await playSteps(friend, ["3 → 5"]);
  await friend.locator(".number.refused").waitFor();
  assert.equal(await seen(friend, "played").textContent(), "0");
  await friend.evaluate(() => {
    globalThis.opacities = new Set();
    const note = () => opacities.add(document.querySelector(".curtain")?.getAttribute("opacity"));
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  await playSteps(friend, lines.slice(0, 2));
  await friend.locator(".curtain").waitFor({ state: "detached" });
  assert.ok((await friend.evaluate(() => [...opacities])).some((opacity) => opacity > 0 && opacity < 1));
  await playSteps(friend, lines.slice(2));
  await seen(friend, "won").waitFor();
});

test("a padlock that is to blame is named, and can be lifted", async (t) => {
  const page = await place.open(t);
  await paste(page, { ...SMALL, obstacles: [{ tubes: [3], effect: "shut" }] });
  await tapButton(page, "Unlock tube 3");
  await untilSeen(page, "summary", "7 moves");
  assert.equal((await savedLevel(page)).obstacles?.length ?? 0, 0);
});
