// The page's line to the service worker, and through it to the engine.

import { sleep } from "../shared/sleep.js";
import { untilVisible } from "./timing.js";

/** @import { ReplyTo } from "../engine/client.js" */
/** @import { Answer, ToWorker } from "../shared/errands.js" */
/** @import { Request } from "../shared/messages.js" */

export class Failure extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message = code) {
    super(message);
    this.code = code;
  }
}

/** A stopped worker or host starts again on the next message. */
const RECOVERABLE = ["worker-stopped", "host-stopped"];

/** @type {(errand: ToWorker) => Promise<any>} Rejects with a {@link Failure}. */
export async function send(errand) {
  /** @type {Answer | undefined} */
  const answer = await (async () => chrome.runtime.sendMessage(errand))().catch(() => undefined);
  if (!answer) throw new Failure(chrome.runtime?.id ? "worker-stopped" : "extension-reloaded");
  if (answer.error) throw new Failure(answer.error.code, answer.error.message);
  return answer.value;
}

/**
 * @template {Request} R
 * @param {R} request
 * @param {"new" | "latest"} [capture] Which capture of the tab goes in the request's `image`.
 * @returns {Promise<ReplyTo<R>>}
 */
export async function ask(request, capture) {
  for (let failures = 0; ; ) {
    try {
      if (capture) await untilVisible();
      return await send({ type: "engine", request, capture });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error.code === "tab-hidden") await sleep(250);
      else if (++failures === 3 || !RECOVERABLE.includes(error.code)) throw error;
    }
  }
}

/** @type {(error: unknown) => undefined} For `catch`, where finding nothing is an answer. */
export function noBoard(error) {
  if (error instanceof Failure && error.code === "no-board") return undefined;
  throw error;
}
