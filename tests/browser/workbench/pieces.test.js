import assert from "node:assert/strict";
import { test } from "node:test";
import { painting } from "../games/painting.js";
import { sidePanel } from "./support/places.js";
import { paste, press, steps, tapSpot } from "./support/user.js";

const place = sidePanel();

/** A phone's screen with the painting cut into these tiles. */
async function screenshotOf(page, tiles) {
  const picture = await page.evaluateHandle(`(${painting})(360, 360)`);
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
