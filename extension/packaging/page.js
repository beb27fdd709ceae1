// The one-file page: the workbench on the WebAssembly core that build-page.js put in the document.

import { Client } from "../engine/client.js";
import { openWorkers } from "../engine/workers.js";
import { startWorkbench } from "../workbench/start.js";

/** @param {string} id */
const embedded = (id) => document.getElementById(id)?.textContent ?? "";

/** @param {string} id */
const scriptUrl = (id) => URL.createObjectURL(new Blob([embedded(id)], { type: "text/javascript" }));

/** @returns {Promise<WebAssembly.Module>} */
function unpackCore() {
  return new Promise((resolve, reject) => {
    const unpacker = new Worker(scriptUrl("unpacker"));
    unpacker.onmessage = ({ data }) => resolve(data);
    unpacker.onerror = ({ message }) => reject(new Error(`This browser cannot run the engine: ${message}`));
    unpacker.postMessage(embedded("core"));
  });
}

const client = unpackCore().then((module) => {
  const script = scriptUrl("worker");
  return new Client((listener) => openWorkers(module, () => new Worker(script), listener));
});
startWorkbench({ ask: async (request, options) => (await client).ask(request, options) });
