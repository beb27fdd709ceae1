// The two places where the workbench runs, each opened at a phone's size with touch.

import assert from "node:assert/strict";
import path from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { chromiumPath, LIGHT_CHROMIUMS, launch, QUICK_START, root } from "../../support/browser.js";
import { keepTapsApart } from "./input.js";

export const PAGE_URL = pathToFileURL(path.join(root, "dist/decant.html")).href;
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Opens a tab that fails its test on any uncaught error, and closes it afterwards. */
async function watched(test, context, url, isHasty = false) {
  const page = await context.newPage();
  if (!isHasty) await page.addInitScript(keepTapsApart);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  test.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(url);
  return page;
}

/** dist/decant.html from file://. Each `open` has a store of its own. Floating and installing need a window. */
export function oneFilePage({ needsWindow = false } = {}) {
  let browser;
  before(async () => {
    const executablePath = needsWindow ? chromiumPath() : chromiumPath(LIGHT_CHROMIUMS);
    browser = await chromium.launch({ executablePath, args: [QUICK_START] });
  });
  after(() => browser.close());
  return {
    /** One more tab on the same store. */
    another: (test, page) => watched(test, page.context(), page.url()),
    async open(test, { url = PAGE_URL, prepare, isHasty, floats, ...options } = {}) {
      const context = await browser.newContext({ ...PHONE, reducedMotion: "reduce", ...options });
      // Each plan would have a video made of it.
      if (!floats) await context.addInitScript(() => delete globalThis.VideoEncoder);
      await prepare?.(context);
      const page = await watched(test, context, url, isHasty);
      test.after(() => context.close());
      return page;
    },
  };
}

/** The side panel's page in the real extension. Each `open` starts with an empty store. */
export function sidePanel(options = {}) {
  const place = {
    async open(test, { url } = {}) {
      const { context, id } = place.browser;
      const cleaner = await context.newPage();
      await cleaner.goto(`chrome-extension://${id}/manifest.json`);
      await cleaner.evaluate(() => localStorage.clear());
      await cleaner.close();
      return watched(test, context, url ?? `chrome-extension://${id}/workbench/index.html`);
    },
  };
  before(async () => {
    const { viewport, hasTouch } = PHONE;
    place.browser = await launch({
      context: { viewport, hasTouch, reducedMotion: "reduce" },
      ...(await options.prepare?.()),
      ...options,
    });
  });
  after(() => place.browser.close());
  return place;
}
