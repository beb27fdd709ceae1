// Runs the WebAssembly core off the page's thread. The first message is the module; requests follow.

import { startCore } from "./core.js";

self.onmessage = ({ data: module }) => {
  const answer = startCore(module, (reply) => self.postMessage(reply));
  self.onmessage = ({ data: request }) => answer(request);
};
