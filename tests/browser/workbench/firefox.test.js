import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { firefox } from "playwright-core";
import { fewestMoves, SEVEN, screenshotOf } from "./support/levels.js";
import { PAGE_URL } from "./support/places.js";
import { steps, untilSeen } from "./support/user.js";

/** $FIREFOX, or the first Firefox on the PATH. */
function firefoxPath() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = ["firefox-esr", "firefox"].flatMap((name) =>
    folders.map((folder) => path.join(folder, name)),
  );
  const found = process.env.FIREFOX ?? candidates.find((file) => fs.existsSync(file));
  if (!found) throw new Error("Firefox was not found. Install it, or set FIREFOX to its path.");
  return found;
}

test("in Firefox, a screenshot gives its steps, and a reload finds the step reached", async (t) => {
  // This channel speaks WebDriver BiDi, so it drives a Firefox that Playwright did not build.
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath: firefoxPath() });
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 500, height: 800 } });
  await page.goto(PAGE_URL);
  const buffer = Buffer.from((await screenshotOf(page, SEVEN)).image.split(",")[1], "base64");
  await page.setInputFiles("#file", { name: "screenshot.png", mimeType: "image/png", buffer });
  assert.equal((await steps(page)).length, fewestMoves(SEVEN));
  await page.click('[data-action="next"]');
  await page.reload();
  await untilSeen(page, "cursor", /^1 \//);
});
