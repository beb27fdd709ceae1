// The one script that goes into a game's page. Modules would have to be exposed to every site, which
// could then tell that Decant is installed, and they take twice as long to load.

import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const EXTENSION = fileURLToPath(new URL("..", import.meta.url));

/** It is committed, so that `cargo install` needs no Node. */
export const INJECTED = `${EXTENSION}injected.js`;

/** Not minified, so that a store's reviewer can read it and git can merge it. */
export const bundleInjected = () =>
  buildSync({
    absWorkingDir: EXTENSION,
    entryPoints: ["page/main.js"],
    bundle: true,
    charset: "utf8",
    target: "chrome120",
    loader: { ".css": "text" },
    banner: { js: "// Generated from page/main.js by `npm run bundle`." },
    write: false,
  }).outputFiles[0].text;
