// Chromium over its bare protocol. Playwright keeps every tab visible and focused, so that none can be
// hidden or frozen.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { chromiumPath, QUICK_START, until } from "../../support/browser.js";

/**
 * @typedef {object} Tab
 * @property {(method: string, params?: object) => Promise<any>} send
 * @property {(code: (value: any) => any, value?: unknown) => Promise<any>} evaluate It counts as the user's gesture.
 * @property {(selector: string) => Promise<string[]>} texts
 * @property {(selector: string) => Promise<unknown>} untilThere
 * @property {(selector: string) => Promise<void>} click
 */

const FLAGS = [
  "--headless",
  "--no-sandbox",
  "--no-first-run",
  QUICK_START,
  "--no-proxy-server",
  "--disable-background-networking",
  "--host-resolver-rules=MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND",
  "--remote-debugging-pipe",
];

/** @param {string[]} args */
export function launchBare(args = []) {
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), "decant-test-"));
  const child = spawn(chromiumPath(), [...FLAGS, `--user-data-dir=${profile}`, ...args], {
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
  });
  const exit = once(child, "exit");
  const [, , , requests, replies] = /** @type {any[]} */ (child.stdio);
  /** @type {((reply: any) => void)[]} */
  const waiting = [];
  let pending = "";
  replies.setEncoding("utf8").on("data", (/** @type {string} */ chunk) => {
    const messages = (pending + chunk).split("\0");
    pending = messages.pop() ?? "";
    for (const reply of messages.map((message) => JSON.parse(message))) waiting[reply.id]?.(reply);
  });

  /** @type {(method: string, params?: object, sessionId?: string) => Promise<any>} */
  const send = (method, params, sessionId) =>
    new Promise((resolve, reject) => {
      const id =
        waiting.push(({ result, error }) => (error ? reject(new Error(error.message)) : resolve(result))) - 1;
      requests.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });

  return {
    /** @param {string} url It opens in front. */
    async open(url) {
      const { targetId } = await send("Target.createTarget", { url });
      const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
      /** @type {Tab} */
      const tab = {
        send: (method, params) => send(method, params, sessionId),
        async evaluate(code, value) {
          const expression = `(${code})(${JSON.stringify(value)})`;
          const options = { expression, awaitPromise: true, returnByValue: true, userGesture: true };
          const { result, exceptionDetails } = await tab.send("Runtime.evaluate", options);
          if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
          return result.value;
        },
        texts: (selector) =>
          tab.evaluate((own) => [...document.querySelectorAll(own)].map((one) => one.textContent), selector),
        untilThere: (selector) => until(async () => (await tab.texts(selector)).length, selector, 60_000),
        async click(selector) {
          await tab.untilThere(selector);
          await tab.evaluate((own) => document.querySelector(own).click(), selector);
        },
      };
      await until(() =>
        tab
          .evaluate(() => location.href !== "about:blank" && document.readyState === "complete")
          .catch(() => false),
      );
      return tab;
    },

    async close() {
      // Asked to close, it waits for its other processes, which may still be writing to the profile.
      for (const pipe of [requests, replies]) pipe.on("error", () => {});
      send("Browser.close").catch(() => child.kill());
      await exit;
      fs.rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
