// Chromium with the real extension and host, in a profile of its own.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const binary = path.resolve(root, process.env.DECANT ?? "target/debug/decant");

const CHROMIUMS = ["chromium", "chromium-browser"];
/** The shell is Chromium with no window and no extensions, and takes a quarter less processor time for a page. */
export const LIGHT_CHROMIUMS = ["chromium-headless-shell", ...CHROMIUMS];

/** @param {string[]} [names] $CHROMIUM, or the first of these on the PATH. */
export function chromiumPath(names = CHROMIUMS) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((f) => path.join(f, name)));
  const found = process.env.CHROMIUM ?? candidates.find((file) => fs.existsSync(file));
  if (!found) throw new Error("Chromium was not found. Install it, or set CHROMIUM to its path.");
  return found;
}

/** Each new window would load the address bar's pages, which takes longer than most tests. */
const SLOW_FEATURES =
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess";
/** Chromium heeds only the last such list, so ours repeats what Playwright's needs. */
const PLAYWRIGHTS_FEATURES = [
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable",
  "LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning",
  "AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
];
export const QUICK_START = `--disable-features=${SLOW_FEATURES},${PLAYWRIGHTS_FEATURES}`;

/**
 * Polls until `test` gives something truthy, and returns that. The pauses grow, to spare the processor.
 * @template T
 * @param {() => T | Promise<T>} test
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(test, what = String(test), ms = 30_000, longestPause = 150) {
  for (let end = Date.now() + ms, pause = 10; Date.now() < end; pause += 10) {
    const value = await test();
    if (value) return value;
    await sleep(Math.min(pause, longestPause));
  }
  throw new Error(`Timed out waiting for ${what}`);
}

/** @type {(source: string, copy: string, sites: string[]) => string} Nobody can answer the browser's prompt. */
function withHostPermissions(source, copy, sites) {
  fs.cpSync(source, copy, { recursive: true });
  const file = path.join(copy, "manifest.json");
  fs.writeFileSync(
    file,
    JSON.stringify({ ...JSON.parse(fs.readFileSync(file, "utf8")), host_permissions: sites }),
  );
  return copy;
}

/**
 * @param {object} [options]
 * @param {boolean} [options.host] False leaves the host unregistered.
 * @param {string} [options.extension] A folder to load instead of the one that `decant install` writes.
 * @param {string} [options.program] Another binary than the one under test.
 * @param {string[]} [options.allowed] Sites that the extension may touch, as if the player had allowed them.
 * @param {string[]} [options.args] More arguments for Chromium.
 * @param {object} [options.context] More options for Playwright's context.
 */
export async function launch({
  host = true,
  extension,
  program = binary,
  allowed,
  args = [],
  context: contextOptions = {},
} = {}) {
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), "decant-test-"));
  const install = () =>
    JSON.parse(execFileSync(program, ["install", "--profile", profile, "--json"], { encoding: "utf8" }));
  const installed = install();
  if (!host) fs.rmSync(path.join(profile, "NativeMessagingHosts"), { recursive: true });
  // The binary embeds the extension; $DECANT_EXTENSION spares a rebuild after each edit of it.
  const source = path.resolve(extension ?? process.env.DECANT_EXTENSION ?? installed.extension);
  const folder = allowed ? withHostPermissions(source, path.join(profile, "allowed"), allowed) : source;
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: chromiumPath(),
    viewport: null,
    env: { ...process.env, DECANT_CACHE: path.join(profile, "cache") },
    ignoreDefaultArgs: ["--disable-extensions"],
    args: [
      `--load-extension=${folder}`,
      "--enable-unsafe-extension-debugging",
      "--window-size=1280,887",
      QUICK_START,
      "--no-proxy-server",
      "--host-resolver-rules=MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND",
      ...args,
    ],
    ...contextOptions,
  });
  /** @type {string} */
  const id = installed.id;
  const cdp = await /** @type {import("playwright-core").Browser} */ (
    context.browser()
  ).newBrowserCDPSession();

  async function worker() {
    const found = await until(() => context.serviceWorkers().find((w) => w.url().includes(id)), "the worker");
    await until(() => found.evaluate(() => globalThis.chrome?.action?.onClicked.hasListeners()));
    return found;
  }

  return {
    context,
    cdp,
    id,
    profile,
    install,
    worker,

    /** @param {import("playwright-core").Page} page */
    async clickToolbar(page) {
      await page.bringToFront();
      const { targetInfos } = await cdp.send("Target.getTargets", { filter: [{ type: "tab" }] });
      const targetId = targetInfos.find((target) => target.url === page.url())?.targetId ?? "";
      const at = Date.now();
      await cdp.send("Extensions.triggerAction", { id, targetId });
      return at;
    },

    /** The process ids of the hosts that this browser has started. */
    hostIds() {
      const processes = execFileSync("ps", ["-A", "-ww", "-o", "pid=,args="], { encoding: "utf8" }).split(
        "\n",
      );
      const installedProgram = path.join(profile, "Decant", "decant");
      return processes
        .filter((line) => line.includes(`${installedProgram} `))
        .map((line) => Number.parseInt(line, 10));
    },

    async close() {
      await context.close();
      fs.rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
