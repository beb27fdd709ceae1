// Runs the WebAssembly core off the page's thread. The first message is the module; requests follow.

import { startCore } from "./core.js";

self.onmessage = ({ data: module }) => {
  const answer = startCore(module, (json) => self.postMessage(json));
  self.onmessage = ({ data: request }) => answer(request);
};
