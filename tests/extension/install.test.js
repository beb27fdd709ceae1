import assert from "node:assert/strict";
import { test } from "node:test";
import { downloadAddress } from "../../extension/shared/install.js";

test("the program is offered for download only once the project has an address", () => {
  const addressWith = (manifest) => {
    globalThis.chrome = { runtime: { getManifest: () => manifest } };
    return downloadAddress();
  };
  assert.equal(addressWith({}), undefined);
  assert.equal(
    addressWith({ homepage_url: "https://example.org/decant" }),
    "https://example.org/decant/releases/latest",
  );
});
