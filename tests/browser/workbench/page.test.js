import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import { test } from "node:test";
import { flows } from "./support/flows.js";
import { SEVEN } from "./support/levels.js";
import { oneFilePage, PAGE_URL } from "./support/places.js";
import { screenshotOf } from "./support/screenshot.js";
import { paste, steps } from "./support/user.js";

const place = oneFilePage();
flows(place);

test("on a static host, the page is under 6 MB and asks for nothing but itself", async (t) => {
  const html = fs.readFileSync(new URL(PAGE_URL));
  assert.ok(html.length < 6_000_000);
  const server = http.createServer((_, reply) =>
    reply.writeHead(200, { "content-type": "text/html" }).end(html),
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close().closeAllConnections());

  const url = `http://127.0.0.1:${server.address().port}/any/name.html`;
  const [requests, complaints] = [[], []];
  const prepare = (context) => {
    context.on("request", (request) => requests.push(request.url()));
    context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  };
  const page = await place.open(t, { url, prepare });
  await paste(page, (await screenshotOf(page, SEVEN)).image);
  await steps(page);
  assert.deepEqual(
    requests.filter((own) => !/^(blob|data):/.test(own)),
    [url],
  );
  assert.deepEqual(complaints, []);
});

test("a Safari that miscomputes vector instructions is told so, and shown no move", async (t) => {
  const page = await place.open(t, {
    prepare: (context) => context.addInitScript(() => delete Promise.withResolvers),
  });
  await paste(page, SEVEN);
  await page.getByRole("alert").getByText("Safari or iOS 17.4").waitFor();
  assert.equal(await page.locator(".arrow").count(), 0);
});
