// The installed Firefox, driven over its Marionette protocol. Playwright drives only its own build.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { until } from "../../support/browser.js";

/** $FIREFOX, or the first Firefox on the PATH. */
function firefoxPath() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = ["firefox-esr", "firefox"].flatMap((name) =>
    folders.map((folder) => path.join(folder, name)),
  );
  const found = process.env.FIREFOX ?? candidates.find((file) => fs.existsSync(file));
  if (!found) throw new Error("Firefox was not found. Install it, or set FIREFOX to its path.");
  return found;
}

/** Gives a function that sends one WebDriver command. Firefox ends with the test. */
export async function startFirefox(test) {
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), "decant-firefox-"));
  fs.writeFileSync(path.join(profile, "user.js"), 'user_pref("marionette.port", 0);');
  const args = ["--headless", "--no-remote", "--marionette", "--profile", profile];
  const firefox = spawn(firefoxPath(), args, { stdio: "ignore" });
  const exit = once(firefox, "exit");
  let socket;
  test.after(async () => {
    socket?.destroy();
    firefox.kill();
    await exit;
    fs.rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  });

  const portFile = path.join(profile, "MarionetteActivePort");
  const port = await until(
    () => fs.existsSync(portFile) && Number(fs.readFileSync(portFile)),
    "Firefox",
    90_000,
  );
  socket = net.connect(port, "127.0.0.1");
  const messages = framed(socket);
  await messages.next();

  let id = 0;
  const send = async (command, parameters = {}) => {
    const text = JSON.stringify([0, ++id, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  };
  await send("NewSession");
  return send;
}

/** Each message is its length in digits, a colon, and JSON. */
async function* framed(socket) {
  let pending = Buffer.alloc(0);
  for await (const chunk of socket) {
    pending = Buffer.concat([pending, chunk]);
    const start = pending.indexOf(":") + 1;
    const end = start + Number(pending.subarray(0, start - 1));
    if (start === 0 || pending.length < end) continue;
    yield JSON.parse(pending.subarray(start, end));
    pending = pending.subarray(end);
  }
}
