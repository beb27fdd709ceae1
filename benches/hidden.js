// What a hidden level of 12 colours costs on a phone's split screen: the taps on Decant up to the win.
//
//   node benches/hidden.js [LEVELS]
//
// It drives dist/decant.html at 360×400. Every other game pours hidden units along.

import { chromium } from "playwright-core";
import { chromiumPath, root } from "../tests/browser/support/browser.js";
import { hiddenGame, playHidden } from "../tests/browser/workbench/support/hidden-game.js";
import { keepTapsApart, paste } from "../tests/browser/workbench/support/input.js";

const COLORS = "red blue green yellow orange purple pink cyan brown lime grey teal".split(" ");

/** @param {number} seed */
function deal(seed) {
  const units = COLORS.flatMap((color) => [color, color, color, color]);
  let state = seed;
  const draw = () => {
    state = (state * 48271) % 2147483647;
    return units.splice(state % units.length, 1)[0];
  };
  return [...COLORS.map(() => [draw(), draw(), draw(), draw()]), [], []];
}

const browser = await chromium.launch({ executablePath: chromiumPath() });
const counts = [];
for (let seed = 1; seed <= Number(process.argv[2] ?? 21); seed++) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 400 },
    hasTouch: true,
    reducedMotion: "reduce",
  });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, "VideoEncoder"));
  await page.addInitScript(keepTapsApart);
  await page.goto(`file://${root}/dist/decant.html`);
  const game = hiddenGame(deal(seed), 3, seed % 2 === 0);
  await paste(page, { capacity: 4, tubes: game.shown() });
  counts.push(await playHidden(page, game));
  console.log(`level ${seed}: ${counts.at(-1)} taps`);
  await page.close();
}
await browser.close();
console.log(`median: ${counts.sort((one, other) => one - other)[counts.length >> 1]} taps`);
