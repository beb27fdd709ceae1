// From the toolbar click to the first marker, in a new browser whose host is not yet running.
// Usage: cargo build --release && DECANT=target/release/decant node benches/overlay.js

import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../tests/browser/support/browser.js";
import { serveSite } from "../tests/browser/support/site.js";

const RUNS = 7;
/** Lets the browser finish starting, as it has by the time a player is stuck. */
const SETTLE_MS = 2000;
const LEVEL = ["rgby", "pbrg", "ypgb", "brpy", "gyrp", "", ""];

/** @type {(address: string) => Promise<number>} */
async function measure(address) {
  const browser = await launch();
  await browser.worker();
  const page = await browser.context.newPage();
  await page.goto(address);
  await sleep(SETTLE_MS);
  /** @type {Promise<number>} */
  const shown = page.evaluate(
    () =>
      new Promise((resolve) => {
        const check = () =>
          document.querySelector('decant-overlay[data-state="ready"]') && resolve(Date.now());
        new MutationObserver(check).observe(document, { subtree: true, attributes: true });
      }),
  );
  await sleep(100);
  const clicked = Date.now();
  await browser.clickToolbar(page);
  const ms = (await shown) - clicked;
  await browser.close();
  return ms;
}

const site = await serveSite();
for (const [reader, skin] of Object.entries({ DOM: "top-first", screenshot: "canvas" })) {
  const fragment = encodeURIComponent(JSON.stringify({ skin, level: LEVEL }));
  const times = [];
  for (let run = 0; run < RUNS; run++)
    times.push(await measure(site.address(`tests/browser/games/index.html#${fragment}`)));
  times.sort((a, b) => a - b);
  console.log(`by ${reader}: median ${times[RUNS >> 1]} ms, slowest ${times.at(-1)} ms`);
}
site.close();
