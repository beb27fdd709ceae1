// Waiting for the page.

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
