// A seeded player who taps whatever is on screen, in two tabs, beside the true game.
// WALK_SECONDS makes it go on for that long, and WALK_SEED starts it elsewhere.

import assert from "node:assert/strict";
import { test } from "node:test";
import { oneFilePage } from "./support/places.js";
import { screenshotOf } from "./support/screenshot.js";
import { CAPACITY, deal, nameOf, poured, randomFrom, sumOf, truthOf, visible } from "./support/true-game.js";
import { paste } from "./support/user.js";

const place = oneFilePage();
const TURNS = 70;
const FIRST_SEED = Number(process.env.WALK_SEED ?? 1);
const SECONDS = Number(process.env.WALK_SECONDS ?? 0);
const CLAIMS =
  '[data-role="won"], [data-status="shortest"], [data-status="won"], [data-status="lost"], [data-status="unsolvable"]';
/** These leave the page, or start something that goes on by itself. */
const LEFT_ALONE = [
  "choose",
  "watch",
  "replay",
  "sheet",
  "new",
  "deal",
  "settings",
  "share",
  "type",
  "longer",
];

/** Runs in the page. Waits until the engine has nothing left to do, and says what is shown and stored. */
async function look(claims) {
  const read = () => {
    const puzzle = JSON.parse(localStorage.getItem(`decant.puzzle.${history.state?.id}`));
    const texts = (selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent);
    const mode = history.state?.mode;
    const question = /\d+/.exec(texts('[data-question="reveal"] h2')[0])?.[0];
    return {
      id: puzzle?.id,
      mode,
      entries: puzzle?.game?.entries,
      isBusy:
        globalThis.unanswered > 0 ||
        Boolean(puzzle?.pending || document.querySelector('[data-role="progress"]')) ||
        (mode !== "home" && !document.querySelector(".dock [data-role], .dock .notice, [data-fault]")),
      isClaimed: Boolean(document.querySelector(claims)),
      fault: document.querySelector('[data-fault="internal"]')?.parentElement.textContent,
      step: texts('[aria-current="step"] span')[0],
      isAsking: Boolean(document.querySelector('[data-role="question"]')),
      isLookingBack: puzzle?.game?.cache?.offset < 0,
      question,
      // The unit that is asked about is the tube's topmost hidden one.
      askedHeight: puzzle?.level.tubes?.[question - 1]?.lastIndexOf("?"),
      shown:
        mode === "home"
          ? []
          : [
              puzzle?.level,
              texts(
                '[data-role="summary"], [data-role="steps"] li, [data-role="cursor"], [data-role="played"]',
              ),
            ],
    };
  };
  for (
    let quiet = 0;
    quiet < 3;
    quiet = read().isBusy || document.querySelector('[aria-busy="true"]') ? 0 : quiet + 1
  )
    await new Promise((resume) => setTimeout(resume, 8));
  return read();
}

/** Runs in the page. Counts the requests that the engine's workers have yet to answer. */
function countRequests() {
  const open = new Set();
  Object.defineProperty(globalThis, "unanswered", { get: () => open.size });
  globalThis.Worker = class extends Worker {
    #own = new Set();
    constructor(...call) {
      super(...call);
      this.addEventListener("message", ({ data }) => {
        const { id, type } = typeof data === "string" ? JSON.parse(data) : data;
        if (type !== "progress") open.delete(id);
      });
    }
    postMessage(data, ...rest) {
      const { id, type } = typeof data === "string" ? JSON.parse(data) : data;
      if (id !== undefined && type !== "cancel") [open, this.#own].map((set) => set.add(id));
      super.postMessage(data, ...rest);
    }
    terminate() {
      for (const id of this.#own) open.delete(id);
      super.terminate();
    }
  };
}

/** Runs in the page. Taps the `share`th of what matches, and says what that was. */
function tap([selector, share, leftAlone]) {
  const all = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter(
    (node) =>
      node.checkVisibility() &&
      !node.ariaDisabled &&
      !leftAlone.includes(node.dataset.action) &&
      !/Copy|Paste|New game/.test(node.ariaLabel ?? node.textContent),
  );
  const node = all[Math.floor(share * all.length)];
  node?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  return node && (node.dataset.action ?? node.dataset.tab ?? node.ariaLabel ?? node.textContent);
}

/** With something over the middle of its first row. */
async function covered(page, image) {
  return page.evaluate(async (src) => {
    const picture = Object.assign(new Image(), { src });
    await picture.decode();
    const pen = Object.assign(document.createElement("canvas"), { width: 540, height: 1100 }).getContext(
      "2d",
    );
    pen.drawImage(picture, 0, 0);
    pen.fillStyle = "#f4f1ea";
    pen.fillRect(200, 270, 150, 140);
    return pen.canvas.toDataURL();
  }, image);
}

async function walk(t, seed, tally) {
  const random = randomFrom(seed);
  const pictured = [deal(random, random() < 0.7)];
  const first = await place.open(t, { prepare: (context) => context.addInitScript(countRequests) });
  const show = async (page, tubes, isCovered) => {
    const { image } = await screenshotOf(page, { tubes: visible(tubes) });
    await paste(page, isCovered ? await covered(page, image) : image);
  };
  if (random() < 0.5) await show(first, pictured[0], false);
  else await paste(first, { capacity: CAPACITY, tubes: visible(pictured[0]) });
  await first.evaluate(look, CLAIMS);
  const tabs = [first, await place.another(t, first)];
  const trail = [];
  let page = first;

  /** Says what it did. */
  async function act(before) {
    const truth = before.entries && truthOf(before.entries, pictured);
    const any = (selector) => page.evaluate(tap, [selector, random(), LEFT_ALONE]);
    const chance = random();
    if (before.question && truth && chance < 0.8) {
      const colors = await page.$$eval('[data-role="reveal"] [data-color]', (all) =>
        all.map((chip) => chip.dataset.color),
      );
      const color = colors.find(
        (own) => nameOf(own) === pictured[0][before.question - 1][before.askedHeight].color,
      );
      return any(`[data-role="reveal"] [data-color="${color}"]`);
    }
    // This game never pours a hidden unit along.
    const said = truth && chance < 0.9 && (await any('[data-question="went-along"] [data-action="no"]'));
    if (said) return said;
    if (chance < 0.06) {
      await page.reload();
      return "reload";
    }
    if (chance < 0.14) {
      let tubes = truth ?? pictured.at(-1);
      for (let tries = 0; tries < 6; tries++)
        tubes = poured(tubes, 1 + Math.floor(random() * 6), 1 + Math.floor(random() * 6)) ?? tubes;
      pictured.push(tubes);
      await show(page, tubes, random() < 0.5);
      return "picture";
    }
    const likely =
      chance < 0.26
        ? '[data-action="undo"]'
        : chance < 0.55
          ? '[data-action="next"], .entry, [data-tab="solve"]:not([aria-current])'
          : "";
    return (likely && (await any(likely))) || any(chance < 0.7 ? "[data-spot], .chip" : "button");
  }

  for (let turn = 0; turn < TURNS; turn++) {
    if (random() < 0.1) {
      page = tabs.find((other) => other !== page);
      await page.evaluate(() => dispatchEvent(new Event("focus")));
      trail.push("other tab");
    }
    const before = await page.evaluate(look, CLAIMS);
    const action = await act(before);
    const after = await page.evaluate(look, CLAIMS);
    trail.push(action);
    const where = `seed ${seed}, after ${trail.join(", ")}`;
    assert.equal(after.fault, undefined, where);
    const [was, is] = [sumOf(before.entries), sumOf(after.entries)];
    if (is.doubts.length > 0 && after.mode !== "home") {
      assert.equal(after.isClaimed, false, where);
      tally.doubts++;
    }
    if (was.doubts.length > 0 && is.doubts.length === 0 && after.id === before.id) {
      const isUndonePicture = /^undo/i.test(action) && before.entries.at(-1).doubts;
      const isChecked = ["solve", "no-more-tubes"].includes(action) && after.entries.at(-1).type === "check";
      assert.ok(action === "picture" || /^say /.test(action) || isUndonePicture || isChecked, where);
    }
    if (action === "reload") {
      assert.deepEqual(after.entries, before.entries, where);
      // A screenshot that is being asked about is only in memory, and so is a board with nothing on it yet.
      if (before.id && !before.isAsking) assert.deepEqual(after.shown, before.shown, where);
      tally.reloads++;
    }
    // A board with nothing on it yet is not stored, so its entries cannot be seen.
    if (action === "undo" && before.id) {
      const own = (entries) => entries.map(({ kept, colors, ...entry }) => entry);
      assert.deepEqual(own(after.entries), own(before.entries.slice(0, -1)), where);
      if (before.entries.at(-1).type === "move") assert.deepEqual(is.units, was.units, where);
      tally.undos++;
    }
    const truth = after.entries && after.step && !after.isLookingBack && truthOf(after.entries, pictured);
    if (truth) {
      const [from, to] = /(\d+)\D+→\D+(\d+)/.exec(after.step).slice(1).map(Number);
      assert.ok(poured(truth, from, to), `${after.step} is illegal: ${where}`);
      tally.steps++;
    }
  }
}

test("whatever is tapped, doubts withhold claims, Undo takes back one entry, and every step is legal", async (t) => {
  const tally = { doubts: 0, reloads: 0, undos: 0, steps: 0 };
  const end = Date.now() + 1000 * SECONDS;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + 3 || Date.now() < end; seed++)
    await t.test(`seed ${seed}`, (own) => walk(own, seed, tally));
  t.diagnostic(JSON.stringify(tally));
  assert.ok(
    Object.values(tally).every((count) => count > 0),
    JSON.stringify(tally),
  );
});
