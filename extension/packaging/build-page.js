// Builds dist/decant.html: the workbench, its styles and the engine in one file that needs no network.
// With --reuse-wasm, the engine of the last build goes in as it is.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { buildWasm, ROOT, WASM_FILE } from "./build-wasm.js";

const PAGE = join(ROOT, "dist", "decant.html");
const LARGEST_BYTES = 2_000_000;

/** @param {string} file */
const source = (file) => join(ROOT, "extension", file);

/** @param {string} entry */
function bundle(entry) {
  const target = ["chrome111", "firefox115", "safari16.4"];
  const options = {
    bundle: true,
    minify: true,
    write: false,
    charset: /** @type {const} */ ("utf8"),
    target,
  };
  return String(buildSync({ ...options, entryPoints: [source(entry)] }).outputFiles?.[0].text);
}

/** @param {Buffer} wasm */
function page(wasm) {
  const script = bundle("packaging/page.js");
  const hash = createHash("sha256").update(script).digest("base64");
  // The browser itself holds the page to making no request.
  const policy = `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
  const icon = readFileSync(source("icons/icon.svg")).toString("base64");
  const inlined = {
    "<title>": `<meta http-equiv="Content-Security-Policy" content="${policy}">\n    <title>`,
    "../icons/icon.svg": `data:image/svg+xml;base64,${icon}`,
    '<link rel="stylesheet" href="styles/index.css">': `<style>${bundle("workbench/styles/index.css")}</style>`,
    '<script type="module" src="panel.js"></script>': [
      // Chromium would try to compile it in a script element, whatever its type.
      `<noembed id="core">${gzipSync(wasm, { level: 9 }).toString("base64")}</noembed>`,
      `<script type="text/plain" id="worker">${bundle("engine/worker.js")}</script>`,
      `<script type="text/plain" id="unpacker">${bundle("packaging/unpacker.js")}</script>`,
      `<script>${script}</script>`,
    ].join("\n"),
  };
  let html = readFileSync(source("workbench/index.html"), "utf8");
  for (const [reference, content] of Object.entries(inlined)) {
    if (!html.includes(reference)) throw new Error(`workbench/index.html no longer has ${reference}.`);
    html = html.replace(reference, () => content);
  }
  return html;
}

const { values } = parseArgs({ options: { "reuse-wasm": { type: "boolean" } } });
const html = page(readFileSync(values["reuse-wasm"] ? WASM_FILE : buildWasm()));
const bytes = Buffer.byteLength(html);
if (bytes >= LARGEST_BYTES)
  throw new Error(`The page has ${bytes} bytes; it must stay under ${LARGEST_BYTES}.`);
mkdirSync(dirname(PAGE), { recursive: true });
writeFileSync(PAGE, html);
console.log(`${PAGE} (${Math.round(bytes / 1000)} kB)`);
