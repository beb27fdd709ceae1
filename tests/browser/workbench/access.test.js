import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { EIGHT, SEVEN, SMALL } from "./support/levels.js";
import { oneFilePage } from "./support/places.js";
import { screenshotOf } from "./support/screenshot.js";
import { tour } from "./support/tour.js";
import { paste, press, seen, steps, tab, untilSeen } from "./support/user.js";

const place = oneFilePage({ needsWindow: true });
const COMPUTER = { viewport: { width: 1200, height: 760 }, isMobile: false };

for (const [name, options] of Object.entries({
  "dark-phone-en": { colorScheme: "dark", locale: "en" },
  "light-computer-zh": { colorScheme: "light", locale: "zh-CN", ...COMPUTER },
})) {
  test(`every screen passes axe-core and fits the width: ${name}`, async (t) => {
    const page = await place.open(t, { ...options, floats: true });
    await page.evaluate(axe.source);
    const faults = [];
    await tour(page, async (screen) => {
      const folder = process.env.DECANT_SCREENSHOTS;
      if (folder) fs.writeFileSync(path.join(folder, `${name}-${screen}.png`), await page.screenshot());
      const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
      faults.push(
        ...violations.map(
          ({ id, nodes }) => `${screen}: ${id} at ${nodes[0].html} ${nodes[0].failureSummary}`,
        ),
      );
      faults.push(...(await page.evaluate(buttonsOffScreen)).map((html) => `${screen}: off screen: ${html}`));
    });
    assert.deepEqual(faults, []);
  });
}

function buttonsOffScreen() {
  const isOff = ({ left, right }) => left < 0 || right > innerWidth;
  const buttons = [...document.querySelectorAll("button, input, [role=button]")];
  return buttons.filter((button) => isOff(button.getBoundingClientRect())).map((button) => button.outerHTML);
}

test("a Chinese browser gets Chinese steps, colour names included, until Settings says English", async (t) => {
  const page = await place.open(t, { locale: "zh-CN" });
  await paste(page, (await screenshotOf(page, SEVEN)).image);
  assert.match((await steps(page))[0], /^1\. [红蓝黄绿紫]色：\d 号管 → \d 号管（\d 格）$/);
  assert.equal(await page.getAttribute("html", "lang"), "zh-Hans");
  await press(page, "settings");
  await page.getByLabel("English").check();
  await untilSeen(page, "steps", /1\. [a-z]+: tube/);
  await page.reload();
  await untilSeen(page, "steps", /1\. [a-z]+: tube/);
});

test("each colour gets a symbol of its own, and the setting survives a reload", async (t) => {
  const page = await place.open(t);
  await paste(page, SEVEN);
  await steps(page);
  await press(page, "settings");
  await page.getByLabel("Symbols on colours").check();
  await page.reload();
  await page.locator(".board path.symbol").first().waitFor();
  const shapes = await page
    .locator(".board .symbol")
    .evaluateAll((all) => all.map((own) => own.getAttribute("d")));
  const colors = SEVEN.tubes.flat();
  assert.deepEqual(
    shapes.map((shape) => shapes.indexOf(shape)),
    colors.map((color) => colors.indexOf(color)),
  );
});

test("a pour tilts its tube, unless the system asks for reduced motion", async (t) => {
  for (const [reducedMotion, isAnimated] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    const page = await place.open(t, { reducedMotion });
    await paste(page, SMALL);
    await steps(page);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.keyboard.press("ArrowRight");
    await untilSeen(page, "cursor", "1 / 7");
    await page.clock.runFor(400);
    const tilted = page.locator('.board g:not([transform$="rotate(0)"]) > .tube');
    assert.equal(await tilted.count(), Number(isAnimated));
  }
});

test("the keyboard steps through a solution, edits a unit and plays", async (t) => {
  const page = await place.open(t, COMPUTER);
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await paste(page, SMALL);
  await steps(page);
  await type("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
  await untilSeen(page, "cursor", "2 / 7");

  await tab(page, "edit");
  await page.focus('[data-action="settings"]');
  await type("Tab", "ArrowUp", "ArrowRight", "Enter", "Tab", "Tab", "Enter");
  await page.getByRole("button", { name: "Tube 2, unit 2: blue" }).waitFor();

  await paste(page, EIGHT);
  await untilSeen(page, "summary", "2 moves");
  await tab(page, "play");
  await type("ArrowLeft", "ArrowLeft");
  await seen(page, "won").waitFor();
});
