import assert from "node:assert/strict";
import { test } from "node:test";
import { painting } from "../games/painting.js";
import { sidePanel } from "./support/places.js";
import { paste, press, steps, tapSpot, toBuffer } from "./support/user.js";

const place = sidePanel();

/** A phone's screen with the painting cut into these tiles. */
async function screenshotOf(page, tiles, paint = painting) {
  const picture = await page.evaluateHandle(`(${paint})(360, 360)`);
  return picture.evaluate((own, order) => {
    const pen = Object.assign(document.createElement("canvas"), { width: 420, height: 800 }).getContext("2d");
    pen.fillStyle = "#eee";
    pen.fillRect(0, 0, 420, 800);
    const corner = (cell) => [(cell % 3) * 120, Math.floor(cell / 3) * 120];
    for (const [cell, tile] of order.entries()) {
      const [x, y] = corner(cell);
      if (tile) pen.drawImage(own, ...corner(tile - 1), 120, 120, 31 + x, 201 + y, 118, 118);
    }
    return pen.canvas.toDataURL();
  }, tiles);
}

test("a picture puzzle's steps show its pieces, and its finished picture can be rearranged", async (t) => {
  const page = await place.open(t);
  await paste(page, await screenshotOf(page, [4, 1, 3, 7, 2, 6, 5, 8, 0]));
  const lines = await steps(page);
  assert.deepEqual([lines.length, lines[0]], [8, "1. row 3, column 2: slide right"]);
  assert.equal(await page.locator('[data-role="steps"] .piece').count(), 8);
  await press(page, "aim");
  for (const spot of ["1.1", "2.1"]) await tapSpot(page, spot);
  await press(page, "solve");
  await page.getByText("The pieces cannot be slid into this picture.").waitFor();
});

/** Its top two rows begin and end alike, so the edges cannot tell which comes first. */
function banded(width, height) {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height; y++) {
      const swell = Math.sin((3 * Math.PI * y) / height) ** 2 * [-90, 90, 20][Math.floor((3 * y) / height)];
      pen.fillStyle = `rgb(${128 + 90 * Math.sin(x / 23)} ${128 + swell * Math.cos(x / 150)} ${30 + x / 2})`;
      pen.fillRect(x, y, 1, 1);
    }
  }
  return pen.canvas;
}

test("a picture of the goal settles an order that the edges leave in doubt", async (t) => {
  const page = await place.open(t);
  await paste(page, await screenshotOf(page, [4, 1, 3, 7, 2, 6, 5, 8, 0], banded));
  const goal = await page.evaluate(`(${banded})(360, 360).toDataURL()`);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "goal-picture")]);
  await chooser.setFiles({ name: "goal.png", mimeType: "image/png", buffer: toBuffer(goal) });
  await page.locator('[data-action="goal-picture"]').waitFor({ state: "detached" });
  await page.locator('[data-status="shortest"]').waitFor();
  assert.equal((await steps(page)).length, 8);
});
