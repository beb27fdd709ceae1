// The side panel's view of the guide that a game's tab owns. It has the interface of a guide that runs here.

import { EngineError } from "../engine/client.js";

/** @import { FromPanel, ToPanel } from "./errands.js" */
/** @import { Guidance } from "./guide.js" */
/** @import { GuideEvent, GuideView, Level } from "./messages.js" */

/** @implements {Guidance} */
export class TabGuide {
  /** @type {GuideView} */
  view = { advice: { type: "wait" }, colors: [], verdict: "nothing", is_doubted: false, doubts: [] };
  #port;
  #lastId = 0;
  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
  #pending = new Map();

  /**
   * @param {number} tabId
   * @param {{onView: (view: GuideView) => void, onClose: () => void}} listener `onClose`: the tab's bar has gone.
   */
  constructor(tabId, { onView, onClose }) {
    this.#port = chrome.tabs.connect(tabId, { name: "guide", frameId: 0 });
    this.#port.onMessage.addListener((/** @type {ToPanel} */ message) => {
      if ("view" in message) {
        this.view = message.view;
        return onView(message.view);
      }
      const { error, value, id } = message;
      if (error) this.#pending.get(id)?.reject(new EngineError(error.code, error.message));
      else this.#pending.get(id)?.resolve(value);
      this.#pending.delete(id);
    });
    this.#port.onDisconnect.addListener(() => {
      const error = new EngineError(
        "tab-closed",
        chrome.runtime.lastError?.message ?? "The game's bar was closed.",
      );
      for (const { reject } of this.#pending.values()) reject(error);
      onClose();
    });
  }

  /** @type {(event: GuideEvent) => Promise<GuideView>} */
  async send(event) {
    await this.#ask(event);
    return this.view;
  }

  /** @returns {Promise<Level[]>} */
  positions() {
    return this.#ask();
  }

  close() {
    this.#port.disconnect();
  }

  /** @type {(event?: GuideEvent) => Promise<any>} */
  #ask(event) {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { resolve, reject });
      this.#port.postMessage(/** @satisfies {FromPanel} */ ({ id, event }));
    });
  }
}
