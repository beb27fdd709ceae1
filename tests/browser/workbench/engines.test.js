import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { until } from "../support/browser.js";
import { startFirefox } from "./support/firefox.js";
import { hostSite } from "./support/hosting.js";
import { fewestMoves, SEVEN } from "./support/levels.js";
import { PAGE_URL } from "./support/places.js";
import { screenshotOf } from "./support/screenshot.js";
import { startWebKit } from "./support/webkit.js";

test("in Firefox, the page turns a screenshot into steps, and a reload finds the step reached", async (t) =>
  mainFlow(t, await startFirefox(t), PAGE_URL));

test("in WebKit, the site does the same", { skip: process.platform !== "linux" }, async (t) =>
  mainFlow(t, await startWebKit(t), (await hostSite(t)).url),
);

async function mainFlow(t, send, url) {
  const evaluate = (code, value) =>
    send("ExecuteScript", { script: `return (${code})(arguments[0])`, args: [value] });
  const find = async (value) => Object.values(await send("FindElement", { using: "css selector", value }))[0];
  const texts = (selector) =>
    evaluate((own) => [...document.querySelectorAll(own)].map((one) => one.textContent), selector);
  await send("Navigate", { url });

  const file = path.join(os.tmpdir(), `decant-screenshot-${process.pid}.png`);
  t.after(() => fs.rmSync(file));
  fs.writeFileSync(file, (await screenshotOf({ evaluate }, SEVEN)).image.split(",")[1], "base64");
  await send("ElementSendKeys", { id: await find("#file"), text: file });
  const length = await until(async () => (await texts('[data-role="steps"] li')).length, "the steps");
  assert.equal(length, fewestMoves(SEVEN));

  await send("ElementClick", { id: await find('[data-action="next"]') });
  await until(async () => (await texts('[data-role="cursor"]'))[0].startsWith("1 /"), "the next step");
  await send("Refresh");
  assert.equal(
    await until(async () => (await texts('[data-role="cursor"]'))[0], "the step"),
    `1 / ${length}`,
  );
}
