// The workbench, its styles and the engine as one HTML file.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { ROOT } from "./build-wasm.js";
import { takeOutWeights } from "./weights.js";

const LARGEST_BYTES = 6_000_000;

/** @param {string} file */
export const source = (file) => join(ROOT, "extension", file);

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
export function bundle(entry, options) {
  const { outputFiles } = buildSync({
    entryPoints: [source(entry)],
    bundle: true,
    minify: true,
    charset: "utf8",
    legalComments: "none",
    target: ["chrome119", "firefox121", "safari16.4"],
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

/** The Mozilla Public License asks for this with every copy. */
function notice() {
  const { version } = JSON.parse(readFileSync(join(ROOT, "node_modules/mediabunny/package.json"), "utf8"));
  return `<!-- Includes Mediabunny ${version}, unchanged, by Vanilagy and contributors, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/). Its source is at https://www.npmjs.com/package/mediabunny/v/${version}. -->`;
}

/** @type {(attribute: string, bytes: Uint8Array) => string} Chromium would try to compile a script element, whatever its type. */
const packed = (attribute, bytes) =>
  `<noembed ${attribute}>${gzipSync(bytes, { level: 9 }).toString("base64")}</noembed>`;

/**
 * @param {string} entry
 * @param {Buffer} wasm
 * @param {boolean} isHosted Whether it may load the site's own files.
 */
export function onePage(entry, wasm, isHosted) {
  const script = bundle(entry);
  const recorder = bundle("packaging/recorder.js", { globalName: "recorder" });
  const boot = bundle("packaging/boot.js", { globalName: "boot" });
  const hashes = [boot, script, recorder].map(
    (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`,
  );
  const own = isHosted ? " 'self'" : "";
  // The browser itself holds the page to making no request.
  const policy = [
    "default-src 'none'",
    `script-src ${hashes.join(" ")} 'wasm-unsafe-eval'`,
    "style-src 'unsafe-inline'",
    `worker-src blob:${own}`,
    `img-src data: blob:${own}`,
    "media-src blob:",
    ...(isHosted ? ["manifest-src 'self'"] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const icon = readFileSync(source("icons/icon.svg")).toString("base64");
  const { core, weights } = takeOutWeights(wasm);
  const inlined = {
    "<title>": `<meta http-equiv="Content-Security-Policy" content="${policy}">\n    ${notice()}\n    <title>`,
    "../icons/icon.svg": `data:image/svg+xml;base64,${icon}`,
    '<link rel="stylesheet" href="styles/index.css">': `<style>${bundle("workbench/styles/index.css")}</style>`,
    '<script type="module" src="panel.js"></script>': [
      `<script type="text/plain" id="worker">${bundle("engine/worker.js")}</script>`,
      `<script type="text/plain" id="unpacker">${bundle("packaging/unpacker.js")}</script>`,
      `<script>${boot}</script>`,
      packed('id="core"', core),
      `<script>${script}</script>`,
      packed('id="recorder-script"', Buffer.from(recorder)),
      ...weights.map(({ address, bytes }) => packed(`data-address="${address}"`, bytes)),
    ].join("\n"),
  };
  let html = readFileSync(source("workbench/index.html"), "utf8");
  for (const [reference, content] of Object.entries(inlined)) {
    if (!html.includes(reference)) throw new Error(`workbench/index.html no longer has ${reference}.`);
    html = html.replace(reference, () => content);
  }
  const bytes = Buffer.byteLength(html);
  if (bytes >= LARGEST_BYTES)
    throw new Error(`The page has ${bytes} bytes; it must stay under ${LARGEST_BYTES}.`);
  return html;
}
