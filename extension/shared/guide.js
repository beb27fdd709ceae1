// Runs the engine's guide: keeps its state, sends it events one at a time, and does the searches that it
// asks for. Whatever looks at a board or touches one is the caller's.

/** @import { Client } from "../engine/client.js" */
/** @import { GuideEffect, GuideEvent, GuideState, GuideView, Level } from "./messages.js" */

/**
 * What a screen needs of a guide, whether it runs here or in a game's tab.
 * @typedef {Pick<Guide, "view" | "send" | "positions" | "close">} Guidance
 *
 * @typedef {object} Setup
 * @property {Client["ask"]} ask
 * @property {GuideState} [state] One that was stored. Send `resume` first.
 * @property {(view: GuideView, state: GuideState) => void} onView After each event. Store the state when
 *   its `revision` has changed.
 * @property {(error: unknown) => void} onError A search has failed. `resume` asks for it again.
 * @property {(effect: Extract<GuideEffect, {type: "look" | "gesture"}>) => void} [onEffect]
 */

export class Guide {
  /** @type {GuideView} */
  view = { advice: { type: "wait" }, colors: [], verdict: "nothing", is_doubted: false, doubts: [] };
  /** @type {GuideState | undefined} */
  state;
  #setup;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Map<number, AbortController>} By token. */
  #searches = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #alarm;
  #isClosed = false;

  /** @param {Setup} setup */
  constructor(setup) {
    this.#setup = setup;
    this.state = setup.state;
  }

  /**
   * @param {GuideEvent} event
   * @param {number} [at] When it happened, by `Date.now`, if not just now.
   * @returns {Promise<GuideView>} Rejects where the engine refuses the event, which then changes nothing.
   */
  send(event, at) {
    return this.#inTurn(async () => {
      if (this.#isClosed) return this.view;
      const reply = await this.#setup.ask({ type: "step", state: this.state, event, at: at ?? Date.now() });
      if (this.#isClosed) return this.view;
      [this.state, this.view] = [reply.state, reply.view];
      for (const effect of reply.effects) this.#carryOut(effect);
      this.#setup.onView(reply.view, reply.state);
      return reply.view;
    });
  }

  /** @returns {Promise<Level[]>} The position before each of the view's steps, and after the last. */
  positions() {
    return this.#inTurn(async () => {
      /** @type {Level[]} */
      const all = [];
      while (this.view.game && all.length <= this.view.game.steps.length) {
        const request = { state: this.state, event: /** @type {const} */ ({ type: "tick" }) };
        const { positions } = await this.#setup.ask({ type: "step", ...request, positions_from: all.length });
        if (positions.length === 0) break;
        all.push(...positions);
      }
      return all;
    });
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#alarm);
    for (const search of this.#searches.values()) search.abort();
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   * @returns {Promise<T>}
   */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {GuideEffect} effect */
  #carryOut(effect) {
    if (effect.type === "solve") this.#search(effect).catch(this.#setup.onError);
    else if (effect.type === "cancel") this.#searches.get(effect.token)?.abort();
    else if (effect.type === "wake") {
      clearTimeout(this.#alarm);
      this.#alarm = setTimeout(() => this.send({ type: "tick" }).catch(this.#setup.onError), effect.after_ms);
    } else this.#setup.onEffect?.(effect);
  }

  /** @param {Extract<GuideEffect, {type: "solve"}>} effect */
  async #search({ token, level, time_limit }) {
    if (this.#searches.has(token)) return;
    const search = new AbortController();
    const { signal } = search;
    this.#searches.set(token, search);
    // Progress with no new plan is skipped while the guide is still taking in the last.
    let isBusy = false;
    /** @type {import("../engine/client.js").AskOptions["onProgress"]} */
    const onProgress = async (answer) => {
      if (isBusy && !answer.moves?.length) return;
      isBusy = true;
      await this.send({ type: "answered", token, answer }).catch(() => {});
      isBusy = false;
    };
    try {
      const answer = await this.#setup.ask({ type: "solve", level, time_limit }, { onProgress, signal });
      if (!signal.aborted) await this.send({ type: "answered", token, answer });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.#searches.delete(token);
    }
  }
}
