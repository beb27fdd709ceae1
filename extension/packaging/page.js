// The one-file page: the workbench on the WebAssembly core that build-page.js put in the document.

import { Client } from "../engine/client.js";
import { openWorkers } from "../engine/workers.js";
import { startWorkbench } from "../workbench/start.js";

/** @param {string} id */
const embedded = (id) => document.getElementById(id)?.textContent ?? "";

async function startClient() {
  const base64 = embedded("core");
  const packed = Reflect.get(Uint8Array, "fromBase64")?.(base64) ?? fromBase64(base64);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  const script = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));
  return new Client((listener) => openWorkers(module, () => new Worker(script), listener));
}

/**
 * For browsers without `Uint8Array.fromBase64`. A plain loop is many times faster than `Uint8Array.from`.
 * @param {string} base64
 */
function fromBase64(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

const client = startClient();
startWorkbench({ ask: async (request, options) => (await client).ask(request, options) });
