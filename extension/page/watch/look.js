// The page's engine, and its request to look at the board.

import { EngineError } from "../../engine/client.js";
import { Engine } from "../../engine/engine.js";
import { sleep } from "../../shared/sleep.js";
import { untilVisible } from "../base/timing.js";

/** @import { WithCapture } from "../../shared/errands.js" */
/** @import { Looked, LookRequest } from "../../shared/messages.js" */

export const engine = new Engine();

/** @type {(request: LookRequest & WithCapture) => Promise<(Looked & {taken_at?: number}) | undefined>} Nothing where markup shows no board. */
export async function look(request) {
  for (;;) {
    try {
      if (request.capture) await untilVisible();
      return await engine.ask({ type: "look", ...request });
    } catch (error) {
      const code = error instanceof EngineError && error.code;
      if (code === "no-board") return undefined;
      if (code !== "tab-hidden") throw error;
      await sleep(250);
    }
  }
}
