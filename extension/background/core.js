// The browser's one engine: the native host where there is one, else the packaged WebAssembly core in an
// offscreen document, since a service worker can start no workers.

import { Client, EngineError } from "../engine/client.js";
import { openNative, openPort } from "../engine/ports.js";

/** @import { Request } from "../shared/messages.js" */
/** @import { AskOptions, ReplyTo } from "../engine/client.js" */

const PROTOCOL = 3;
const HELLO_TIMEOUT_MS = 10_000;
/** While WebAssembly stands in, the host is looked for at most this often. */
const RETRY_MS = 2_000;

export class Core {
  /** @type {"native" | "wasm" | undefined} Which took the latest request. */
  name;
  /** @type {Promise<Client> | undefined} */
  #host;
  /** @type {Promise<Client | undefined> | undefined} */
  #standIn;
  #retryAt = 0;

  /**
   * @template {Request} R
   * @param {R} request
   * @param {AskOptions} [options]
   * @returns {Promise<ReplyTo<R>>} Rejects with an {@link EngineError}.
   */
  async ask(request, options) {
    return (await this.#choose()).ask(request, options);
  }

  /** Ends the host or its stand-in. The next request starts one again. */
  async close() {
    const [host, standIn] = [this.#host, this.#standIn];
    [this.#host, this.#standIn, this.#retryAt] = [undefined, undefined, 0];
    for (const client of [host, standIn]) (await client?.catch(() => undefined))?.close();
  }

  /** @returns {Promise<Client>} */
  async #choose() {
    const standIn = performance.now() < this.#retryAt && (await this.#standIn);
    if (standIn) return standIn;
    try {
      this.#host ??= connect(() => {
        this.#host = undefined;
      });
      const host = await this.#host;
      this.name = "native";
      return host;
    } catch (error) {
      [this.#host, this.name] = [undefined, undefined];
      if (!(error instanceof EngineError && error.code === "host-missing")) throw error;
      this.#standIn ??= packagedCore();
      const client = await this.#standIn;
      if (!client) throw error;
      [this.#retryAt, this.name] = [performance.now() + RETRY_MS, "wasm"];
      return client;
    }
  }
}

/**
 * @param {() => void} onLost
 * @returns {Promise<Client>} A host that speaks our protocol.
 */
async function connect(onLost) {
  let isGreeted = false;
  const host = new Client(({ onReply, onClose }) =>
    openNative({
      onReply,
      onClose(error) {
        if (isGreeted) onLost();
        onClose(error);
      },
    }),
  );
  /** @type {Promise<never>} */
  const silence = new Promise((_, reject) => {
    setTimeout(reject, HELLO_TIMEOUT_MS, new EngineError("host-missing", "The host does not answer."));
  });
  const { protocol, version } = await Promise.race([host.ask({ type: "hello" }), silence]);
  if (protocol !== PROTOCOL) {
    host.close();
    const message = `Host ${version} speaks protocol ${protocol}, and the extension ${PROTOCOL}.`;
    throw new EngineError(protocol > PROTOCOL ? "extension-old" : "host-old", message);
  }
  isGreeted = true;
  return host;
}

/** @returns {Promise<Client | undefined>} Nothing where the extension was written out by the host. */
async function packagedCore() {
  const file = await fetch(chrome.runtime.getURL("engine/decant.wasm")).catch(() => undefined);
  if (!file?.ok) return undefined;
  if (!(await chrome.offscreen.hasDocument())) {
    await chrome.offscreen.createDocument({
      url: "/engine/offscreen.html",
      reasons: ["WORKERS"],
      justification: "Searches for solutions without blocking anything else.",
    });
  }
  return new Client((listener) => openPort("offscreen", listener));
}
