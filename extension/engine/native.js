// The one place that starts the native host.

import { EngineError } from "./client.js";

/** @import { Channel, Listener } from "./client.js" */

const HOST = "app.decant.host";

/**
 * @param {Listener} listener
 * @returns {Channel}
 */
export function openNative(listener) {
  const port = chrome.runtime.connectNative(HOST);
  let hasAnswered = false;
  port.onMessage.addListener((reply) => {
    hasAnswered = true;
    listener.onReply(reply);
  });
  port.onDisconnect.addListener(() => {
    const cause = chrome.runtime.lastError?.message ?? "The host closed its connection.";
    listener.onClose(new EngineError(hasAnswered ? "host-stopped" : "host-missing", cause));
  });
  return { send: (message) => port.postMessage(message) };
}
