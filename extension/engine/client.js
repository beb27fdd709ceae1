// Requests and replies over any channel to the engine: the native host or WebAssembly.

/** @import { Failure, Progress, Reply, Request } from "../shared/messages.js" */

/**
 * @typedef {object} Channel
 * @property {(message: Request & {id: number}) => void} send
 * @property {() => void} [close]
 *
 * @typedef {object} Listener
 * @property {(reply: Reply & {id: number | null}) => void} onReply
 * @property {(error: EngineError) => void} onClose The channel is gone; the next request opens another.
 *
 * @typedef {object} AskOptions
 * @property {(progress: Progress) => void} [onProgress]
 * @property {AbortSignal} [signal] Ends a solve at once, with its best so far.
 *
 * @typedef {{hello: "hello", solve: "solution", detect: "board", cancel: "cancelled", parse: "levels",
 *   generate: "levels", inspect: "position",
 *   step: "stepped", look: "looked", tables: "tables", remember: "remembered"}} ReplyTypes
 */

/**
 * @template {Request} R
 * @typedef {Extract<Reply, {type: ReplyTypes[R["type"]]}>} ReplyTo
 */

export class EngineError extends Error {
  /**
   * @param {string} code One of the engine's codes, or `host-missing`, `host-stopped`, `host-old` or `extension-old`.
   * @param {string} message
   * @param {Pick<Failure, "fault" | "line" | "reading" | "refusal">} [details] Why a text is no level and where,
   *   or the rule that forbids a pour.
   */
  constructor(code, message, { fault, line, reading, refusal } = {}) {
    super(message);
    this.code = code;
    this.fault = fault;
    this.line = line;
    this.reading = reading;
    this.refusal = refusal;
  }
}

export class Client {
  #open;
  /** @type {Channel | undefined} */
  #channel;
  #lastId = 0;
  /** @type {Map<number | null, AskOptions & {resolve: (reply: any) => void, reject: (error: Error) => void}>} */
  #pending = new Map();

  /** @param {(listener: Listener) => Channel} open */
  constructor(open) {
    this.#open = open;
  }

  /**
   * @template {Request} R
   * @param {R} request
   * @param {AskOptions} [options]
   * @returns {Promise<ReplyTo<R>>} Rejects with an {@link EngineError}.
   */
  ask(request, options = {}) {
    const id = ++this.#lastId;
    const cancel = () => this.#channel?.send({ id: ++this.#lastId, type: "cancel", target: id });
    const reply = new Promise((resolve, reject) => {
      this.#pending.set(id, { ...options, resolve, reject });
      this.#channel ??= this.#open({
        onReply: (message) => this.#receive(message),
        onClose: (error) => this.#fail(error),
      });
      this.#channel.send({ ...request, id });
      if (options.signal?.aborted) cancel();
      options.signal?.addEventListener("abort", cancel);
    });
    return reply.finally(() => {
      this.#pending.delete(id);
      options.signal?.removeEventListener("abort", cancel);
    });
  }

  /** The next request opens the channel again. */
  close() {
    this.#channel?.close?.();
    this.#fail(new EngineError("closed", "The engine was closed."));
  }

  /** @param {Reply & {id: number | null}} message */
  #receive({ id, ...reply }) {
    const waiting = this.#pending.get(id);
    if (reply.type === "progress") waiting?.onProgress?.(reply);
    else if (reply.type === "error") waiting?.reject(new EngineError(reply.code, reply.message, reply));
    else waiting?.resolve(reply);
  }

  /** @param {EngineError} error */
  #fail(error) {
    this.#channel = undefined;
    for (const waiting of this.#pending.values()) waiting.reject(error);
  }
}
