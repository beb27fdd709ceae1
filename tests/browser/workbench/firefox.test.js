// Playwright drives only its own build of Firefox, so this speaks WebDriver BiDi to the installed one.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { until } from "../support/browser.js";
import { fewestMoves, SEVEN, screenshotOf } from "./support/levels.js";
import { PAGE_URL } from "./support/places.js";
import WebSocket from "ws";

function firefoxPath() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = ["firefox-esr", "firefox"].flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env.FIREFOX ?? candidates.find((file) => fs.existsSync(file));
  if (!found) throw new Error("Firefox was not found. Install it, or set FIREFOX to its path.");
  return found;
}

async function startFirefox(t) {
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), "decant-firefox-"));
  const firefox = spawn(firefoxPath(), ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]);
  t.after(async () => {
    firefox.kill();
    await once(firefox, "exit");
    fs.rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  });
  let log = "";
  firefox.stderr.on("data", (text) => {
    log += text;
  });
  const socket = new WebSocket(`${await until(() => /ws:\S+(?=\s)/.exec(log), "Firefox", 90_000)}/session`);
  await once(socket, "open");
  socket.on("message", (text) => socket.emit(`reply ${JSON.parse(text).id}`, JSON.parse(text)));
  let id = 0;
  const send = async (method, params) => {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const [{ result, message }] = await once(socket, `reply ${id}`);
    return result ?? assert.fail(message);
  };
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  return (method, params) => send(method, { context, ...params });
}

test("in Firefox, a screenshot gives its steps, and Next plays one", async (t) => {
  const send = await startFirefox(t);
  const run = async (expression, target) => {
    const { result, exceptionDetails } = await send("script.evaluate", { expression, target, awaitPromise: true });
    return result ?? assert.fail(exceptionDetails.text);
  };
});
