// A game with hidden units on the player's phone, and a player who follows Decant's rounds in it.

import assert from "node:assert/strict";

/**
 * It hides that many units at the bottom of each full tube.
 * @param {string[][]} deal
 * @param {number} depth
 */
export function hiddenGame(deal, depth, poursHidden = false) {
  const dealt = () => deal.map((tube) => tube.map((color, height) => ({ color, isHidden: height < depth })));
  let history = [dealt()];
  const now = () => history[history.length - 1];
  return {
    deal,
    poursHidden,
    shown: () => now().map((tube) => tube.map(({ color, isHidden }) => (isHidden ? "?" : color))),
    truth: () => now().map((tube) => tube.map(({ color }) => color)),
    /** @param {number} moves */
    undo(moves) {
      history = history.slice(0, Math.max(1, history.length - moves));
    },
    /** @param {string} line A step as Decant words it. */
    pour(line) {
      const [from, to, amount] = (/tube (\d+) → tube (\d+) \((\d+)/.exec(line) ?? []).slice(1).map(Number);
      const next = structuredClone(now());
      const [source, target] = [next[from - 1], next[to - 1]];
      const [{ color }, least] = [source[source.length - 1], target.length + amount];
      assert.equal(target.at(-1)?.color ?? color, color, line);
      const goes = () =>
        poursHidden || !source.at(-1)?.isHidden || (/again/.test(line) && target.length < least);
      while (source.at(-1)?.color === color && target.length < 4 && goes()) {
        source.pop();
        target.push({ color, isHidden: false });
      }
      assert.ok(target.length >= least, line);
      for (const top of source.slice(-1)) top.isHidden = false;
      history.push(next);
    },
  };
}

/** Runs in the page. What the dock asks for, once that is something new. @param {string} before */
function nextTask(before) {
  const text = (/** @type {string} */ selector) => document.querySelector(selector)?.textContent ?? "";
  const rows = [...document.querySelectorAll(".steps li")];
  const current = rows.findIndex((row) => row.querySelector("[aria-current]"));
  const { id } = JSON.parse(localStorage.getItem("decant.save") ?? "{}");
  const { level, game } = JSON.parse(localStorage.getItem(`decant.puzzle.${id}`) ?? "{}");
  const task = {
    status: document.querySelector('[data-role="summary"]')?.getAttribute("data-status"),
    question: document.querySelector("[data-question]")?.getAttribute("data-question"),
    words: text("[data-question] h2") || text('[data-role="summary"]'),
    lines: current < 0 ? [] : rows.slice(current).map((row) => row.textContent ?? ""),
    tubes: level?.tubes,
    entries: JSON.stringify(game?.entries),
  };
  // A tap on a colour first records the round's moves.
  const isHalfWay = task.question === "reveal" && game?.entries.at(-1).type === "move";
  const isReady =
    (task.status || task.question) && !game?.cache.search.running && task.entries !== before && !isHalfWay;
  return isReady && task;
}

/**
 * Plays to the win, restarting where it has to.
 * @param {import("playwright-core").Page} page
 * @param {ReturnType<typeof hiddenGame>} game
 * @param {(taps: number) => Promise<void>} [between] Called before each tap.
 * @returns {Promise<number>} The taps on Decant.
 */
export async function playHidden(page, game, between) {
  for (let taps = 0, entries = ""; ; taps++) {
    const task = await (await page.waitForFunction(nextTask, entries)).jsonValue();
    if (!task || task.status === "won") return taps;
    entries = task.entries;
    await between?.(taps);
    const number = Number(/\d+/.exec(task.words)?.[0]);
    for (const line of task.lines) game.pour(line);
    if (task.question === "reveal") {
      const color = game.deal[number - 1][task.tubes[number - 1].lastIndexOf("?")];
      await page.tap(`[data-color="${color}"]`);
    } else if (task.question) await page.tap(`[data-action="${game.poursHidden ? "yes" : "no"}"]`);
    else if (task.lines.length > 0) {
      await page.keyboard.press("End");
      // A short screen shows one step at a time, so each but the first costs a tap on Next.
      taps += task.lines.length - 2;
    } else if (task.status === "back") {
      game.undo(number);
      await page.tap('[data-action="rescue"]');
    } else {
      game.undo(Infinity);
      await page.tap('[data-action="start-over"]');
    }
  }
}
