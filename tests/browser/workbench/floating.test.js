import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../support/browser.js";
import { launchBare } from "./support/bare.js";
import { hiddenGame, playHidden } from "./support/hidden-game.js";
import { SEVEN } from "./support/levels.js";
import { oneFilePage, PAGE_URL } from "./support/places.js";
import { paste, press, seen, steps, untilSeen } from "./support/user.js";

const place = oneFilePage({ needsWindow: true });
const brief = (line) => /tube (\d) → tube (\d)/.exec(line).slice(1).join(" → ");

const ONE_ROW = {
  capacity: 3,
  tubes: ["red blue green", "green red blue", "blue green red", "", ""].map((tube) =>
    tube.split(" ").filter(Boolean),
  ),
};

/**
 * Runs in the page. Reads the move off the video's frame as a player would: two tubes' numbers are
 * lit, and the arrow's head, its thickest part, is above the target.
 */
async function moveInFrame(time) {
  const video = document.querySelector("video");
  video.currentTime = time;
  const isShown = () => {
    const frame = new VideoFrame(video);
    frame.close();
    return Math.floor(frame.timestamp / 3e6) === Math.floor(Math.min(time, video.duration - 1) / 3);
  };
  while (video.seeking || !isShown()) await new Promise((resume) => setTimeout(resume, 10));
  const [width, height] = [200, Math.round((200 * video.videoHeight) / video.videoWidth)];
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.drawImage(video, 0, 0, width, height);
  const count = (x, y, across, down, test) => {
    const { data } = pen.getImageData(x, y, across, down);
    return Array.from({ length: data.length / 4 }, (_, at) =>
      test(...data.subarray(at * 4, at * 4 + 3)),
    ).filter(Boolean).length;
  };
  const pitch = (width * 0.92) / 5;
  const middles = [0, 1, 2, 3, 4].map((tube) => width / 2 + (tube - 2) * pitch);
  const isGold = (red, green, blue) => red > 200 && green > 150 && blue < 130;
  const isWhite = (...channels) => Math.min(...channels) > 200;
  const lit = middles.flatMap((x, tube) => (count(x - 10, height - 16, 20, 12, isGold) > 40 ? [tube] : []));
  const lip = height * 0.43;
  const heads = lit.map((tube) => count(middles[tube] - 12, lip - 16, 24, 16, isWhite));
  return (heads[0] > heads[1] ? lit.reverse() : lit).map((tube) => tube + 1).join(" → ");
}

test("the steps float as a video that shows each move, and plays on with no script running", async (t) => {
  const browser = launchBare();
  t.after(() => browser.close());
  const page = await browser.open(PAGE_URL);
  await paste(page, ONE_ROW);
  await page.untilThere('[data-video="ready"]');
  const moves = (await page.texts(".steps li")).map(brief);
  const shown = [];
  for (const made of [...moves.keys(), moves.length])
    shown.push(await page.evaluate(moveInFrame, made * 3 + 1));
  assert.deepEqual(shown, [...moves, ""]);

  await page.click('[data-action="float"]');
  await page.click('[data-role="floating"] input');
  // A browser does not freeze a page whose video floats, so its scripts are switched off instead.
  const clock = () => page.evaluate(() => [globalThis.ticks, document.pictureInPictureElement.currentTime]);
  await page.evaluate(() => {
    globalThis.ticks = 0;
    document.pictureInPictureElement.addEventListener("timeupdate", () => globalThis.ticks++);
  });
  await page.send("Emulation.setScriptExecutionDisabled", { value: true });
  const [ticksBefore, timeBefore] = await clock();
  await sleep(2500);
  const [ticks, time] = await clock();
  await page.send("Emulation.setScriptExecutionDisabled", { value: false });
  assert.equal(ticks, ticksBefore);
  assert.ok(time - timeBefore >= 3, `from ${timeBefore} s to ${time} s`);
  await until(async () => Number.parseInt((await page.texts('[data-role="cursor"]'))[0], 10) >= 1);
});

test("Safari, whose video says no until it has its metadata, is offered Float", async (t) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      HTMLVideoElement.prototype.webkitSupportsPresentationMode = function () {
        return this.readyState >= this.HAVE_METADATA;
      };
    });
  const page = await place.open(t, { prepare, isMobile: false, floats: true });
  await paste(page, ONE_ROW);
  await page.locator('[data-video="ready"]').waitFor();
  await press(page, "float");
  await seen(page, "floating").waitFor();
});

test("Next and Previous step the floating video", async (t) => {
  const page = await place.open(t, { isMobile: false, floats: true });
  await page.evaluate(() => {
    globalThis.actions = {};
    navigator.mediaSession.setActionHandler = (name, handler) => Object.assign(actions, { [name]: handler });
  });
  await paste(page, ONE_ROW);
  await page.locator('[data-video="ready"]').waitFor();
  await press(page, "float");
  await seen(page, "floating").waitFor();
  await page.evaluate(() => Object.assign(document.pictureInPictureElement, { currentTime: 0 }).pause());
  await untilSeen(page, "cursor", "0 /");
  await press(page, "next");
  await page.waitForFunction(() => document.pictureInPictureElement.currentTime >= 3);
  await page.evaluate(() => actions.nexttrack());
  await untilSeen(page, "cursor", "2 /");
  // With handlers for these, Android's own buttons would stop working while scripts sleep.
  assert.deepEqual(await page.evaluate(() => [actions.play, actions.pause]), [undefined, undefined]);
});

test("in an iPhone's home-screen app, where no video floats, the sheet is offered, and holds every move", async (t) => {
  const prepare = (context) =>
    context.addInitScript(() => {
      HTMLVideoElement.prototype.webkitSupportsPresentationMode = () => false;
      const { fillText } = CanvasRenderingContext2D.prototype;
      globalThis.written = [];
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y, room) {
        if (y < this.canvas.height) written.push(text);
        fillText.call(this, text, x, y, room);
      };
    });
  const page = await place.open(t, { prepare, floats: true });
  await paste(page, SEVEN);
  const moves = (await steps(page)).map(brief);
  await page.locator('[data-action="float"]').waitFor({ state: "detached" });
  await page.evaluate(() => written.splice(0));
  await press(page, "sheet");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "save-sheet")]);
  const png = fs.readFileSync(await download.path());
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 1080]);
  assert.deepEqual(
    (await page.evaluate(() => written)).filter((text) => text.includes("→")),
    moves,
  );
});

/** The video then moves on only when the test says so. */
const withoutPlaying = (context) =>
  context.addInitScript(() => {
    HTMLMediaElement.prototype.play = async () => {};
  });

async function floatStill(t, level) {
  const page = await place.open(t, { prepare: withoutPlaying, isMobile: false, floats: true });
  await paste(page, level);
  await page.locator('[data-video="ready"]').waitFor();
  await press(page, "float");
  await page.locator('[data-action="float"][aria-pressed="true"]').waitFor();
  return page;
}

test("the window stays open through a hidden level, and shows one round after another", async (t) => {
  const game = hiddenGame(SEVEN.tubes, 2);
  const page = await floatStill(t, { capacity: 4, tubes: game.shown() });
  const videos = new Set();
  await playHidden(page, game, async () => {
    if (await page.locator('[aria-current="step"]').count())
      await page.locator('[data-video="ready"]').waitFor();
    videos.add(await page.evaluate(() => document.pictureInPictureElement?.src));
  });
  assert.ok(videos.size > 2 && !videos.has(undefined), [...videos].join());
});

test("a long plan floats in parts, and Next and Previous cross from one to the other by a single move", async (t) => {
  const colors = ["red", "blue", "green"];
  const tubes = colors.map((color, tube) => [colors.at(tube - 1), ...Array(54).fill(color)]);
  const page = await floatStill(t, { rules: "ball", capacity: 55, tubes: [...tubes, [], []] });
  const video = () => page.evaluate(() => document.pictureInPictureElement.src);
  const first = await video();
  await page.evaluate(() => Object.assign(document.pictureInPictureElement, { currentTime: 1e6 }));
  await untilSeen(page, "cursor", "150 /");
  await press(page, "next");
  await until(async () => (await video()) !== first);
  await page.locator('[data-video="ready"]').waitFor();
  await untilSeen(page, "cursor", "151 /");
  await press(page, "previous");
  await untilSeen(page, "cursor", "150 /");
});
