// The entry point of injected.js: what the service worker can call in a page or a frame. Nothing runs until it does.

import { listen, performIfAddressed } from "./frame.js";
import { pixelsOf, putAway, showAlone } from "./picture.js";
import { Session } from "./session.js";

/** @type {Promise<Session> | undefined} */
let opening;

/** @param {boolean} isCaptured Whether the worker has just captured the tab. */
async function solve(isCaptured) {
  const isClean = isCaptured && !document.querySelector("decant-overlay");
  opening = (opening ?? Promise.resolve(undefined)).then((old) =>
    old && !old.isClosed ? old : Session.open(),
  );
  (await opening).solve(isClean);
}

const calls = { solve, listen, performIfAddressed, pixelsOf, showAlone, putAway };

/** @typedef {typeof calls} Calls */

// The page's own scripts have other globals. A second injection leaves the first in charge.
if (!Object.hasOwn(globalThis, "decant")) Object.assign(globalThis, { decant: calls });
