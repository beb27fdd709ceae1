// Unpacks the page's gzipped, base64 parts in a worker, so that the page can draw meanwhile.

/** @param {{base64: string, isModule: boolean}} part */
async function unpack({ base64, isModule }) {
  // Fetching a `data:` address would take ten times as long, and `Uint8Array.fromBase64` is too new.
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(stream).arrayBuffer();
  return isModule ? WebAssembly.compile(bytes) : new Uint8Array(bytes);
}

self.onmessage = ({ data }) =>
  unpack(data)
    .then((result) => self.postMessage(result), reportError)
    .finally(() => self.close());
