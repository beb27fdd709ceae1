// The one-file page against the native binary: the same answers, and at what cost.
//
//   node benches/page.js [LEVELS.jsonl | FOLDER_OF_PICTURES]...
//
// With no argument it takes generated levels and drawn screenshots. It needs dist/decant.html and a
// release build, or $DECANT. The exit status is 1 if an answer differs.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { chromiumPath, root } from "../tests/browser/support/browser.js";
import { PAINTS, screenshotOf } from "../tests/browser/workbench/support/screenshot.js";

/** @import { Browser, Page } from "playwright-core" */
/** @typedef {Record<string, any>} Json */
/** @typedef {{answers: Json[], ms: number}} Run */

const PAGE = path.join(root, "dist/decant.html");
const BINARY = process.env.DECANT ?? path.join(root, "target/release/decant");
const THROTTLING = 4;

/**
 * Opens the page, and notes its compiled core and the time of the core's first answer.
 * @param {Browser} browser
 * @param {number} throttling
 */
async function open(browser, throttling) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, isMobile: true });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: throttling });
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const ready = new Promise((resolve) => {
      Worker.prototype.postMessage = function (/** @type {unknown} */ module) {
        if (!(module instanceof WebAssembly.Module)) return postMessage.call(this, module);
        this.addEventListener("message", () => resolve({ module, ms: performance.now() }));
        Worker.prototype.postMessage = postMessage;
        this.postMessage(module);
      };
    });
    Object.assign(globalThis, { ready });
  });
  await page.goto(pathToFileURL(PAGE).href);
  return { page, readyMs: await page.evaluate(async () => (await Reflect.get(globalThis, "ready")).ms) };
}

/** @type {(page: Page, requests: Json[]) => Promise<Run>} In a new worker, made as the page makes its own. */
async function inPage(page, requests) {
  const run = await page.evaluate(async (json) => {
    const all = JSON.parse(json);
    /** @type {typeof import("../extension/packaging/boot.js")} */
    const { takeWorker } = Reflect.get(globalThis, "boot");
    const worker = takeWorker("worker");
    worker.postMessage((await Reflect.get(globalThis, "ready")).module);
    const unpack = async (/** @type {Element} */ part) => {
      const unpacker = takeWorker("unpacker");
      unpacker.postMessage({ base64: part.textContent });
      const { data } = await new Promise((resolve) => unpacker.addEventListener("message", resolve));
      return { address: Number(part.getAttribute("data-address")), bytes: data };
    };
    const weights = await Promise.all([...document.querySelectorAll("noembed[data-address]")].map(unpack));
    /** @type {unknown[]} */
    const answers = [];
    const started = performance.now();
    await new Promise((resolve) => {
      worker.onmessage = ({ data }) => {
        const reply = JSON.parse(data);
        if (reply.type !== "progress" && answers.push(reply) === all.length) resolve(0);
      };
      for (const [id, request] of all.entries())
        worker.postMessage({ ...request, id, weights: request.image && weights });
    });
    const ms = performance.now() - started;
    worker.terminate();
    return JSON.stringify({ answers, ms });
  }, JSON.stringify(requests));
  return JSON.parse(run);
}

/** @type {(args: string[], input?: string) => Run} */
function natively(args, input) {
  const started = performance.now();
  const { stdout, error } = spawnSync(BINARY, [...args, "--json"], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 30,
  });
  const ms = performance.now() - started;
  if (error) throw new Error(`${BINARY} did not run (${error.message}). Run cargo build --release.`);
  return {
    answers: stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
    ms,
  };
}

/** @type {(name: string, page: Run, native: Run, gist: (answer: Json) => unknown) => Json} */
function compare(name, page, native, gist) {
  const [ours, theirs] = [page, native].map((run) =>
    run.answers.map((answer) => JSON.stringify(gist(answer))),
  );
  const same = ours.filter((answer, index) => answer === theirs[index]).length;
  const ratio = page.ms / native.ms;
  if (same < ours.length) process.exitCode = 1;
  const times = {
    "page ms": Math.round(page.ms),
    "native ms": Math.round(native.ms),
    ratio: Number(ratio.toFixed(2)),
  };
  return { input: name, same: `${same} of ${ours.length}`, ...times };
}

/** @type {(page: Page, name: string, levels: Json[]) => Promise<Json[]>} */
async function raceLevels(page, name, levels) {
  const native = natively(
    ["solve", "-", "--threads", "1"],
    levels.map((level) => JSON.stringify(level)).join("\n"),
  );
  const requests = levels.map((level) => ({ type: "solve", level }));
  // The first pass also pays for compiling the solver, which a page does once.
  const passes = [await inPage(page, requests), await inPage(page, requests)];
  return passes.map((ours, index) =>
    compare(`${name}, pass ${index + 1}`, ours, native, ({ status, moves }) => [status, moves?.length]),
  );
}

/** @type {(page: Page, name: string, folder: string) => Promise<Json>} */
async function racePictures(page, name, folder) {
  const names = fs.readdirSync(folder).filter((file) => /\.(png|jpe?g|webp|gif|bmp)$/i.test(file));
  const files = names.map((file) => path.join(folder, file));
  const runs = files.map((file) => natively(["detect", file]));
  const native = {
    answers: runs.map((run) => run.answers[0] ?? {}),
    ms: runs.reduce((sum, run) => sum + run.ms, 0),
  };
  const images = files.map((file) => `data:image/*;base64,${fs.readFileSync(file, "base64")}`);
  const ours = await inPage(
    page,
    images.map((image) => ({ type: "detect", image })),
  );
  return compare(name, ours, native, gistOfBoard);
}

/** @param {Json} board Colours count by first appearance, since rounding may move a hex code by a shade. */
function gistOfBoard({ tubes, tiles, width, rules, win, capacity, capacities, confident }) {
  const colors = ["?", ...(tubes?.flat() ?? [])];
  const units = tubes?.map((/** @type {string[]} */ tube) => tube.map((color) => colors.indexOf(color)));
  return [units, tiles, width, rules, win, capacity, capacities, confident];
}

/** @type {(page: Page, count: number, recipe: Json) => Promise<Json[]>} */
async function generated(page, count, recipe) {
  const requests = Array.from({ length: count }, (_, seed) => ({ type: "generate", seed, ...recipe }));
  return (await inPage(page, requests)).answers.map((answer) => answer.levels[0]);
}

/** @type {(page: Page) => Promise<Json[]>} */
async function raceOwnInputs(page) {
  const water = await generated(page, 300, { kind: "tubes", colors: 12 });
  const balls = await generated(page, 100, { kind: "tubes", colors: 12, rules: "ball" });
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "decant-bench-"));
  for (const [index, level] of water.slice(0, 20).entries()) {
    const [names, colors] = [Object.keys(PAINTS), [...new Set(level.tubes.flat())]];
    const tubes = level.tubes.map((/** @type {unknown[]} */ tube) =>
      tube.map((color) => names[colors.indexOf(color)]),
    );
    const { image } = await screenshotOf(page, { tubes });
    fs.writeFileSync(path.join(folder, `${index}.png`), image.split(",")[1], "base64");
  }
  const rows = [
    ...(await raceLevels(page, "water, 12 colours", water)),
    ...(await raceLevels(page, "balls, 12 colours", balls)),
    await racePictures(page, "drawn screenshots", folder),
  ];
  fs.rmSync(folder, { recursive: true });
  return rows;
}

/** @type {(page: Page, input: string) => Promise<Json[]>} */
async function raceInput(page, input) {
  if (fs.statSync(input).isDirectory()) return [await racePictures(page, input, input)];
  const lines = fs.readFileSync(input, "utf8").split("\n").filter(Boolean);
  return raceLevels(
    page,
    input,
    lines.map((line) => JSON.parse(line)),
  );
}

const browser = await chromium.launch({ executablePath: chromiumPath() });
try {
  const { page } = await open(browser, 1);
  const inputs = process.argv.slice(2);
  const rows = inputs.length > 0 ? [] : await raceOwnInputs(page);
  for (const input of inputs) rows.push(...(await raceInput(page, input)));
  console.table(rows);

  const loads = [];
  while (loads.length < 5) {
    const { page: throttled, readyMs } = await open(browser, THROTTLING);
    loads.push(Math.round(readyMs));
    await throttled.close();
  }
  const median = loads.sort((a, b) => a - b)[2];
  console.log(`Ready under ${THROTTLING}× CPU throttling: ${median} ms (median of ${loads.join(", ")})`);
  console.log(`Size: ${Math.round(fs.statSync(PAGE).size / 1000)} kB`);
} finally {
  await browser.close();
}
