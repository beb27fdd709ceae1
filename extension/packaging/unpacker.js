// Turns the page's gzipped, base64 core into a module, in a worker so that the page can draw meanwhile.

/** @param {string} base64 */
async function unpack(base64) {
  const binary = atob(base64);
  const packed = new Uint8Array(binary.length);
  for (let index = 0; index < packed.length; index++) packed[index] = binary.charCodeAt(index);
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

self.onmessage = ({ data }) =>
  unpack(data)
    .then((module) => self.postMessage(module), reportError)
    .finally(() => self.close());
