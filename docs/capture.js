// Takes the README's picture from the real extension, and the screenshot that `decant demo` falls back on.
// Usage: cargo build && node docs/capture.js

import path from "node:path";
import { launch, root } from "../tests/browser/support/browser.js";
import { serveSite } from "../tests/browser/support/site.js";

const site = await serveSite();
const browser = await launch({ args: ["--window-size=1000,740"] });
await browser.worker();
const page = await browser.context.newPage();
await page.goto(site.address("examples/game/index.html"));
await page.screenshot({ path: path.join(root, "examples/screenshot.png") });

await browser.clickToolbar(page);
for (let step = 1; ; step++) {
  await page.locator(`decant-overlay[data-state="ready"][data-step="${step}"]`).waitFor();
  if (step === 4) break;
  for (const role of ["from", "to"]) {
    const box = await page.locator(`decant-overlay [data-role="${role}"]`).boundingBox();
    if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  }
}
await page.screenshot({ path: path.join(root, "docs/overlay.png") });
await browser.close();
site.close();
