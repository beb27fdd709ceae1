// Serves dist/site under a folder, as GitHub Pages does, until the test ends.

import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { root } from "../../support/browser.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export async function hostSite(test) {
  const requests = [];
  const server = http.createServer(({ method, url }, reply) => {
    requests.push(`${method} ${url}`);
    const file = path.join(root, "dist/site", url.replace("/decant/", "") || "index.html");
    if (fs.existsSync(file))
      reply.writeHead(200, { "content-type": TYPES[path.extname(file)] }).end(fs.readFileSync(file));
    else reply.writeHead(404).end();
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => server.close().closeAllConnections();
  test.after(stop);
  return { url: `http://127.0.0.1:${server.address().port}/decant/`, requests, stop };
}
