import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root } from "../support/browser.js";
import { hostSite } from "./support/hosting.js";
import { fewestMoves, SEVEN, SMALL } from "./support/levels.js";
import { oneFilePage } from "./support/places.js";
import { screenshotOf } from "./support/screenshot.js";
import { paste, press, steps, tab, toBuffer } from "./support/user.js";

const place = oneFilePage({ needsWindow: true });

/** Opens the site, and waits for its service worker. */
async function openSite(t, options) {
  const { url, requests, stop } = await hostSite(t);
  const page = await place.open(t, { url, ...options });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { page, url, requests, stop };
}

test("the site asks only for its own files, can be installed, and starts with no server", async (t) => {
  const { page, url, requests, stop } = await openSite(t);
  const cdp = await page.context().newCDPSession(page);
  const { installabilityErrors } = await cdp.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  const files = ["", "icon-192.png", "icon-512.png", "manifest.webmanifest", "service-worker.js"];
  assert.deepEqual(
    [...new Set(requests)].sort(),
    files.map((file) => `GET /decant/${file}`),
  );
  stop();
  await page.goto("about:blank");
  await page.goto(url);
  await paste(page, (await screenshotOf(page, SEVEN)).image);
  assert.equal((await steps(page)).length, fewestMoves(SEVEN));
});

test("a screenshot from the Share menu is solved, and reaches neither the server nor a cache", async (t) => {
  const { page, url, requests } = await openSite(t);
  const buffer = toBuffer((await screenshotOf(page, SEVEN)).image);
  const { action, method, enctype, params } = JSON.parse(
    fs.readFileSync(path.join(root, "dist/site/manifest.webmanifest")),
  ).share_target;
  await page.goto("about:blank");
  await page.setContent(
    `<form action="${new URL(action, url)}" method="${method}" enctype="${enctype}"><input type="file" name="${params.files[0].name}"></form>`,
  );
  await page.setInputFiles("input", { name: "Screenshot.png", mimeType: "image/png", buffer });
  await page.evaluate(() => document.forms[0].submit());
  assert.equal((await steps(page)).length, fewestMoves(SEVEN));
  assert.equal(page.url(), url);
  assert.deepEqual(
    requests.filter((request) => request.includes("share")),
    [],
  );
  assert.equal(
    await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length),
    4,
  );
});

test("on an iPhone the site offers no app, and from the first tap the screen stays awake while steps show", async (t) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      navigator.standalone = false;
      globalThis.locks = 0;
      // WebKit refuses a first lock that follows no tap.
      addEventListener("pointerdown", () => Object.assign(globalThis, { isTapped: true }), true);
      navigator.wakeLock.request = async () => {
        if (!globalThis.isTapped) throw new DOMException("Permission was denied", "NotAllowedError");
        return ++locks && { release: () => locks-- };
      };
    });
  const { page } = await openSite(t, { prepare });
  assert.equal(await page.locator('link[rel="manifest"]').count(), 0);
  await paste(page, SMALL);
  await steps(page);
  assert.equal(await page.evaluate(() => locks), 0);
  await press(page, "next");
  await page.waitForFunction(() => locks === 1);
  await tab(page, "home");
  await page.waitForFunction(() => locks === 0);
});
