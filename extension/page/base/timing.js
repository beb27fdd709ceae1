// Waiting for the page.

import { sleep } from "../../shared/sleep.js";

/** A frame that is off the screen gets no animation frames. */
const LONGEST_FRAME_MS = 500;

/** @type {() => Promise<void>} */
export async function untilVisible() {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

/** @type {() => Promise<void>} Until what was just drawn has reached the screen. */
export async function untilPainted() {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

/** @type {() => Promise<void>} Until the game has run its next animation frame, whenever it asked for it. */
export async function untilNextFrame() {
  await Promise.race([new Promise(requestAnimationFrame), sleep(LONGEST_FRAME_MS)]);
  await sleep(0);
}
