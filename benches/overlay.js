// The toolbar click to the first marker, in a new browser whose host is not yet running, and Play's pace.
// Usage: cargo build --release && DECANT=target/release/decant node benches/overlay.js [EARLIER_BINARY]

import { setTimeout as sleep } from "node:timers/promises";
import { binary, launch } from "../tests/browser/support/browser.js";
import { serveSite } from "../tests/browser/support/site.js";

const RUNS = 7;
/** Lets the browser finish starting, as it has by the time a player is stuck. */
const SETTLE_MS = 2000;
const LEVEL = ["rgby", "pbrg", "ypgb", "brpy", "gyrp", "", ""];
const FIRST_MARKER = [
  { name: "DOM", game: { skin: "top-first" } },
  { name: "screenshot", game: { skin: "canvas" } },
];
const PLAY = [
  { name: "a canvas", game: { skin: "canvas" } },
  { name: "a cross-origin frame", game: { skin: "canvas", frame: "cross-origin" } },
];

const programs = [binary, ...process.argv.slice(2)];
const site = await serveSite();

/** @type {(program: string, game: object) => Promise<[Awaited<ReturnType<typeof launch>>, import("playwright-core").Page]>} */
async function open(program, game) {
  const browser = await launch({
    program,
    allowed: "frame" in game ? ["http://framed.localhost/*"] : undefined,
  });
  await browser.worker();
  const page = await browser.context.newPage();
  const fragment = encodeURIComponent(JSON.stringify({ ...game, level: LEVEL }));
  await page.goto(site.address(`tests/browser/games/index.html#${fragment}`));
  await page.bringToFront();
  await sleep(SETTLE_MS);
  return [browser, page];
}

/** @type {(page: import("playwright-core").Page, state: string) => Promise<number>} */
const whenIn = (page, state) =>
  page.evaluate(
    (state) =>
      new Promise((resolve) => {
        const check = () =>
          document.querySelector(`decant-overlay[data-state="${state}"]`) && resolve(Date.now());
        new MutationObserver(check).observe(document, { subtree: true, attributes: true });
      }),
    state,
  );

/** @type {(program: string, game: object) => Promise<number>} */
async function firstMarker(program, game) {
  const [browser, page] = await open(program, game);
  const shown = whenIn(page, "ready");
  await sleep(100);
  const clicked = await browser.clickToolbar(page);
  const ms = (await shown) - clicked;
  await browser.close();
  return ms;
}

/** @type {(program: string, game: object) => Promise<number>} Over a whole level, its watched first moves included. */
async function playPace(program, game) {
  const [browser, page] = await open(program, game);
  await browser.clickToolbar(page);
  const total = Number(await page.locator('decant-overlay[data-state="ready"]').getAttribute("data-total"));
  for (const button of ['[data-action="options"]', '[data-choice="fast"]', '[data-action="options"]'])
    await page.locator(`decant-overlay ${button}`).click();
  const done = whenIn(page, "done");
  await page.locator('decant-overlay [data-action="play"]').click();
  const started = Date.now();
  const ms = ((await done) - started) / total;
  await browser.close();
  return ms;
}

/** @type {(label: string, runs: number, programs: string[], measure: (program: string) => Promise<number>) => Promise<void>} */
async function report(label, runs, programs, measure) {
  /** @type {number[][]} */
  const times = programs.map(() => []);
  for (let run = 0; run < runs; run++)
    for (const [index, program] of programs.entries()) times[index].push(await measure(program));
  const [now, before] = times.map((own) => Math.round(own.sort((a, b) => a - b)[runs >> 1]));
  const ratio = before ? `; earlier binary ${before} ms, ratio ${(now / before).toFixed(2)}` : "";
  console.log(`${label}: median ${now} ms${ratio}`);
}

for (const { name, game } of FIRST_MARKER)
  await report(`first marker by ${name}`, RUNS, programs, (program) => firstMarker(program, game));
for (const { name, game } of PLAY)
  await report(`a move of Play in ${name}`, 3, programs, (program) => playPace(program, game));
site.close();
