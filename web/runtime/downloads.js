// A worker's downloads. The page hears how many bytes have come so far.

const { fetch } = globalThis; // The worker lends out this name for a while.
let downloaded = 0;

/**
 * @param {string | URL | Request} url
 * @param {RequestInit} [options]
 */
async function counted(url, options) {
  const response = await fetch(url, options);
  if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      postMessage({ downloaded: (downloaded += chunk.length) });
      next.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter);
}

/**
 * A gzipped file, as it inflates. WebAssembly compiles only a response of its own type.
 * @param {string} url
 */
export async function fetchGzipped(url) {
  const body = await counted(url, { priority: "low" }); // The page itself comes first.
  const headers = { "Content-Type": "application/wasm" };
  return new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers });
}

/**
 * Like `fetch`, which shows nothing of a file with a checksum until all of it has come.
 * @param {string | URL | Request} url
 * @param {RequestInit} options
 */
export async function fetchCounted(url, { integrity, ...options } = {}) {
  const copy = URL.createObjectURL(await new Response(await counted(url, options)).blob());
  return fetch(copy, { integrity }).finally(() => URL.revokeObjectURL(copy));
}
