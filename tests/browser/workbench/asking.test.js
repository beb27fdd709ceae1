// Mending a misread screenshot: by questions, in the editor, and by what was learned of its game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SEVEN, tubes } from "./support/levels.js";
import { oneFilePage } from "./support/places.js";
import { screenshotOf } from "./support/screenshot.js";
import {
  paste,
  press,
  savedLevel,
  seen,
  steps,
  stored,
  tab,
  tapButton,
  tapColor,
  tapSpot,
  untilSeen,
} from "./support/user.js";

const place = oneFilePage();

test("a question is answered with one tap, Undo asks it again, and the game can be forgotten", async (t) => {
  const page = await place.open(t);
  // With no way on as it stands, it may have lost a tube to the picture's edge.
  const cramped = tubes(
    "blue green red|red yellow green blue|green blue yellow red|yellow red yellow blue|green",
  );
  await paste(page, (await screenshotOf(page, { tubes: cramped })).image);
  await untilSeen(page, "question", "Does the whole board show");
  await page.locator(".closeup").waitFor();
  await tapButton(page, "Yes");
  await untilSeen(page, "summary", "can no longer be won");
  await page.getByText("will remember how this game looks").waitFor();
  assert.doesNotMatch(JSON.stringify((await stored(page))["decant.looks"]), /data:/);
  await press(page, "undo");
  await seen(page, "question").waitFor();
  await press(page, "settings");
  await press(page, "forget-game");
  await seen(page, "learned").waitFor({ state: "detached" });
  assert.deepEqual((await stored(page))["decant.looks"].looks, []);
});

test("a corrected screenshot that is chosen again shows its correction, in the same entry", async (t) => {
  const page = await place.open(t);
  const { image } = await screenshotOf(page, SEVEN);
  await paste(page, image);
  await steps(page);
  await tab(page, "edit");
  await tapButton(page, "Tubes: one more");
  await tapSpot(page, "row 3");
  await page.locator('[data-spot="8.1"]').waitFor();
  await press(page, "solve");
  await untilSeen(page, "counted", "8 tubes");
  await paste(page, { capacity: 2, tubes: tubes("red blue|blue red|") });
  await untilSeen(page, "summary", "3 moves");
  await paste(page, image);
  await untilSeen(page, "counted", "8 tubes");
  await tab(page, "home");
  assert.equal(await page.locator(".entry").count(), 2);
});

test("a unit goes in below another, and the last missing unit ends the painting", async (t) => {
  const page = await place.open(t);
  await paste(page, { capacity: 3, tubes: tubes("blue red|blue red|") });
  await press(page, "fix");
  await tapSpot(page, "1.1");
  await press(page, "insert");
  await tapColor(page, "red");
  await tapSpot(page, "2.3");
  await tapColor(page, "blue");
  await untilSeen(page, "counts", "It all adds up");
  assert.deepEqual((await savedLevel(page)).tubes, tubes("red blue red|blue red blue|"));
});

test("obstacles are listed and go with one tap, and a curtain takes its hidden units with it", async (t) => {
  const page = await place.open(t);
  const obstacles = [{ tubes: [3], effect: "only", color: "red" }];
  await paste(page, { capacity: 2, tubes: tubes("red blue|blue red||"), obstacles });
  await steps(page);
  await tab(page, "edit");
  await seen(page, "obstacles")
    .getByRole("button", { name: /tube 3: Takes only red/ })
    .tap();
  await tapSpot(page, "4.1");
  await press(page, "obstacle");
  for (const guise of ["curtain", "curtain", "box", "padlock"]) await page.tap(`[data-guise="${guise}"]`);
  await press(page, "done");
  const level = await savedLevel(page);
  assert.deepEqual([level.tubes[3], level.obstacles], [[], [{ tubes: [4], effect: "shut" }]]);
});

test("a level that lacks one slot says so, and gets it with a tap", async (t) => {
  const page = await place.open(t);
  await paste(page, { capacity: 2, tubes: tubes("red blue|blue red") });
  await tapButton(page, "Add a tube of 1 slot");
  await steps(page);
  assert.deepEqual((await savedLevel(page)).capacities, [2, 2, 1]);
});
