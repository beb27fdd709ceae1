// Builds dist/decant-extension.zip for a browser's store: the extension, its WebAssembly core and its privacy statement.

import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { buildWasm, ROOT } from "./build-wasm.js";

const EXTENSION = path.join(ROOT, "extension");
const ZIP = path.join(ROOT, "dist", "decant-extension.zip");

/** @type {Record<string, Uint8Array>} */
const files = {};
for (const name of fs.readdirSync(EXTENSION, { recursive: true, encoding: "utf8" }).sort()) {
  const file = path.join(EXTENSION, name);
  const isForDevelopers = name.startsWith("packaging") || name.endsWith(".d.ts");
  if (!isForDevelopers && fs.statSync(file).isFile())
    files[name.replaceAll(path.sep, "/")] = fs.readFileSync(file);
}
// A store assigns the id, and refuses a manifest that brings its own key.
const { key: _, ...manifest } = JSON.parse(fs.readFileSync(path.join(EXTENSION, "manifest.json"), "utf8"));
const homepage_url = /^repository = "(.+)"/m.exec(
  fs.readFileSync(path.join(ROOT, "Cargo.toml"), "utf8"),
)?.[1];
files["manifest.json"] = Buffer.from(JSON.stringify({ ...manifest, homepage_url }, null, 2));
files["engine/decant.wasm"] = fs.readFileSync(buildWasm());
files["PRIVACY.md"] = fs.readFileSync(path.join(ROOT, "docs", "privacy.md"));
files.LICENSE = fs.readFileSync(path.join(ROOT, "LICENSE-MIT"));

fs.mkdirSync(path.dirname(ZIP), { recursive: true });
fs.writeFileSync(ZIP, zipSync(files, { level: 9 }));
console.log(`${path.relative(ROOT, ZIP)}: ${Math.round(fs.statSync(ZIP).size / 1024)} KB`);
