// The main flows, which the one-file page and the side panel must both pass.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EIGHT, ENDLESS, fewestMoves, SEVEN } from "./levels.js";
import { screenshotOf } from "./screenshot.js";
import { paste, press, savedLevel, seen, steps, untilSeen } from "./user.js";

/** Those that depend on where the engine runs, and on how the workbench is loaded. */
export function flows(place) {
  test("a pasted screenshot gives its shortest steps, marked on the picture", async (t) => {
    const page = await place.open(t);
    await paste(page, (await screenshotOf(page, SEVEN)).image);
    const lines = await steps(page);
    assert.equal(lines.length, fewestMoves(SEVEN));
    assert.match(lines[0], /^1\. [a-z]+: tube \d → tube [67] \(\d units?\)$/);
    await untilSeen(page, "summary", "proved shortest");
    assert.equal(await page.locator(".board image").count(), 1);
    assert.deepEqual(await page.locator(".arrow .badge").allTextContents(), ["3", "2", "1"]);
  });

  test("Cancel ends a hard search with a solution that is not called shortest", async (t) => {
    const page = await place.open(t);
    await press(page, "settings");
    await page.getByLabel("60 s").check();
    await press(page, "close");
    await paste(page, ENDLESS);
    await untilSeen(page, "progress", "best so far");
    await press(page, "cancel");
    await untilSeen(page, "summary", "needs at least");
    await paste(page, EIGHT);
    await untilSeen(page, "summary", "2 moves");
    assert.deepEqual(await steps(page), ["1. slide 7 left", "2. slide 8 left"]);
  });

  test("a reload finds the level, its picture and the step reached", async (t) => {
    const page = await place.open(t);
    await paste(page, (await screenshotOf(page, SEVEN)).image);
    const lines = await steps(page);
    await press(page, "next");
    await press(page, "next");
    await untilSeen(page, "cursor", `2 / ${lines.length}`);
    await page.reload();
    await untilSeen(page, "cursor", `2 / ${lines.length}`);
    await untilSeen(page, "steps", lines[0]);
    assert.deepEqual(await steps(page), lines);
    // A page that was opened as a file stores no picture.
    assert.equal(await page.locator(".board image").count(), page.url().startsWith("file:") ? 0 : 1);
  });

  test("a share link opens its level", async (t) => {
    const sender = await place.open(t);
    const level = { ...SEVEN, rules: "whole-run" };
    await paste(sender, level);
    await steps(sender);
    await press(sender, "share");
    const receiver = await place.open(t, { url: await seen(sender, "link").inputValue() });
    await steps(receiver);
    const { tubes, rules } = await savedLevel(receiver);
    assert.deepEqual([tubes, rules], [level.tubes, "whole-run"]);
  });
}
