// The page's line to the service worker, for all but the engine.

import { EngineError } from "../../engine/client.js";

/** @import { Answer, KeptKey, ToWorker } from "../../shared/errands.js" */

/** @type {(errand: ToWorker) => Promise<any>} Rejects with an {@link EngineError}. */
export async function send(errand) {
  /** @type {Answer | undefined} */
  const answer = await (async () => chrome.runtime.sendMessage(errand))().catch(() => undefined);
  const { code, message } = answer?.error ?? {};
  if (!answer)
    throw new EngineError(chrome.runtime?.id ? "worker-stopped" : "extension-reloaded", "No answer.");
  if (code) throw new EngineError(code, message ?? code);
  return answer.value;
}

/** @type {(...keys: KeptKey[]) => Promise<any[]>} */
export const recall = (...keys) => send({ type: "recall", keys });

/** @type {(key: KeptKey, value: unknown) => void} A full store costs only the memory of this. */
export const keep = (key, value) => void send({ type: "keep", key, value }).catch(() => {});
