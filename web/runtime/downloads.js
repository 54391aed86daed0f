// A worker's downloads. The page hears how many bytes have come so far.
import { ZSTDDecoder } from "zstddec";
import { cached, remember } from "./cache.js";

const LARGEST_FILE = 32 * 2 ** 20;

const { fetch } = globalThis; // The worker lends out this name for a while.
const decoder = new ZSTDDecoder();
export const decoderReady = decoder.init();
/** @type {Promise<unknown>[]} */
const arrivals = [];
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
  return new Response(response.body.pipeThrough(counter));
}

/** @type {(url: string, compressed: ArrayBuffer) => Uint8Array<ArrayBuffer>} */
function decompress(url, compressed) {
  // Given a size to work within, the decoder answers damaged input with no bytes.
  const bytes = decoder.decode(new Uint8Array(compressed), LARGEST_FILE);
  if (!bytes.length) throw new Error(`${url} came incomplete or damaged`);
  return /** @type {Uint8Array<ArrayBuffer>} */ (bytes);
}

/** Resolves once every file asked for so far has come, or has failed to. */
export const lineFree = () => Promise.all(arrivals);

/**
 * The content of a file that the build compressed.
 * @param {string} url
 * @param {Promise<unknown>} [turn] What its download waits for.
 */
export async function fetchFile(url, turn) {
  const arrival = Promise.withResolvers();
  arrivals.push(arrival.promise);
  let compressed;
  try {
    const kept = await cached(url);
    if (kept) return kept;
    await turn;
    const response = await counted(url, { priority: "low" }); // The page itself comes first.
    compressed = await response.arrayBuffer();
  } finally {
    arrival.resolve(undefined);
  }
  await decoderReady;
  await new Promise((resolve) => setTimeout(resolve)); // The next download gets under way first.
  const bytes = decompress(url, compressed);
  remember(url, bytes);
  return bytes;
}

/**
 * The same for Python's `import`, which cannot wait for a promise. It blocks the worker.
 * @param {string} url
 */
export function fetchFileNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${url} answered ${request.status}`);
  return decompress(url, request.response);
}

/**
 * Like `fetch`, which shows nothing of a file with a checksum until all of it has come.
 * @param {string | URL | Request} url
 * @param {RequestInit} options
 */
export async function fetchCounted(url, { integrity, ...options } = {}) {
  const copy = URL.createObjectURL(await (await counted(url, options)).blob());
  return fetch(copy, { integrity }).finally(() => URL.revokeObjectURL(copy));
}
