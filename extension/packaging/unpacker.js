// Turns the page's gzipped, base64 core into a module, in a worker so that the page can draw meanwhile.

/** @type {(base64: string) => Uint8Array<ArrayBuffer>} */
function decode(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** @param {string} base64 */
async function unpack(base64) {
  const stream = new Response(decode(base64)).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

self.onmessage = ({ data }) =>
  unpack(data)
    .then((module) => self.postMessage(module), reportError)
    .finally(() => self.close());
