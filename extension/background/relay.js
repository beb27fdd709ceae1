// Serves the pages and panels that connect for the engine, and ends the host when none is left.

import { capture, forget, latestCapture } from "./capture.js";
import { Core } from "./core.js";

/** @import { Request } from "../shared/messages.js" */
/** @import { WithCapture } from "../shared/errands.js" */

/** Long enough for a page to be reloaded and solved again without a new start. */
const LINGER_MS = 5000;

const core = new Core();
let users = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let closing;

function closeIfUnused() {
  clearTimeout(closing);
  closing = setTimeout(() => users === 0 && core.close(), LINGER_MS);
}

/** Starts the host while a page is being read. Any failure shows on the page's first request. */
export function warmUp() {
  core.ask({ type: "hello" }).catch(() => {});
  closeIfUnused();
}

/** @param {chrome.runtime.Port} port */
export function relay(port) {
  /** @type {Map<unknown, AbortController>} By the requests' ids. */
  const running = new Map();
  users++;
  port.onDisconnect.addListener(() => {
    for (const request of running.values()) request.abort();
    running.clear();
    // A page that crashes or navigates may not get to say that its bar has gone.
    forget(port.sender?.tab?.id ?? -1);
    users--;
    closeIfUnused();
  });
  port.onMessage.addListener(
    async (/** @type {Request & WithCapture & {id: number}} */ { id, ...request }) => {
      if (request.type === "cancel") return running.get(request.target)?.abort();
      const control = new AbortController();
      running.set(id, control);
      /** @param {object} reply */
      const send = (reply) => running.has(id) && port.postMessage({ ...reply, id, core: core.name });
      try {
        const shot = await shoot(port.sender?.tab, request.capture);
        const whole = { ...request, ...(shot && { image: shot.image }) };
        send({
          ...(await core.ask(whole, { onProgress: send, signal: control.signal })),
          taken_at: shot?.at,
        });
      } catch (error) {
        const { code = "internal", message, ...rest } = /** @type {Error & {code?: string}} */ (error);
        send({ ...rest, type: "error", code, message });
      }
      running.delete(id);
    },
  );
}

/** @type {(tab: chrome.tabs.Tab | undefined, which: WithCapture["capture"]) => ReturnType<typeof capture> | undefined} */
const shoot = (tab, which) => tab && which && (which === "new" ? capture(tab) : latestCapture(tab));
