// WebKitGTK, the engine of Safari, driven over WebDriver on a screen of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { until } from "../../support/browser.js";

const ROUTES = {
  Navigate: () => "url",
  Refresh: () => "refresh",
  ExecuteScript: () => "execute/sync",
  FindElement: () => "element",
  ElementClick: ({ id }) => `element/${id}/click`,
  ElementSendKeys: ({ id }) => `element/${id}/value`,
};

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Gives a function that sends one WebDriver command, by its name in Marionette. WebKit ends with the test. */
export async function startWebKit(test) {
  const [home, port] = [fs.mkdtempSync(path.join(os.tmpdir(), "decant-webkit-")), await freePort()];
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    stdio: "ignore",
    detached: true,
    env: { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8" },
  });
  const exit = once(driver, "exit");
  test.after(async () => {
    process.kill(-driver.pid);
    await exit;
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  const address = `http://127.0.0.1:${port}`;
  const post = async (route, body) => {
    const { value } = await (
      await fetch(`${address}/${route}`, { method: "POST", body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${route}: ${value.error} ${value.message}`);
    return value;
  };
  await until(() => fetch(`${address}/status`).catch(() => false), "WebKitWebDriver", 90_000);
  const { sessionId } = await post("session", { capabilities: {} });
  return (command, parameters = {}) =>
    post(`session/${sessionId}/${ROUTES[command](parameters)}`, parameters);
}
