// A worker's downloads. The page hears how many bytes have come so far.
import { ZSTDDecoder } from "zstddec";
import { cached, remember } from "./cache.js";

const LARGEST_FILE = 32 * 2 ** 20;
/** @type {RequestCache[]} The browser may have kept a login page, or half a file, so ask twice. */
const CACHE_MODES = ["default", "reload"];

/** A file did not come, or came damaged. */
export class DownloadError extends Error {}

const { fetch } = globalThis;

/**
 * Has another function answer the requests that a library makes during some work.
 * @template T
 * @param {typeof fetch} standIn
 * @param {() => Promise<T>} work
 */
export function withFetch(standIn, work) {
  globalThis.fetch = standIn;
  return work().finally(() => (globalThis.fetch = fetch));
}

/**
 * A host's security policy may forbid fetching a `data:` address, as the decoder does for its code.
 * @param {unknown} address
 */
function readDataAddress(address) {
  const [, base64] = String(address).split(",");
  return Promise.resolve(new Response(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))));
}

const decoder = new ZSTDDecoder();
export const decoderReady = withFetch(readDataAddress, () => decoder.init());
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

/** @type {(url: string, cache: RequestCache) => Promise<ArrayBuffer>} */
async function download(url, cache) {
  try {
    const response = await counted(url, { cache, priority: "low" }); // The page itself comes first.
    return await response.arrayBuffer();
  } catch (cause) {
    throw new DownloadError(`${url} could not be downloaded`, { cause });
  }
}

/**
 * Given a size to work within, the decoder answers damaged input with no bytes.
 * @param {ArrayBuffer} compressed
 */
const decompress = (compressed) =>
  /** @type {Uint8Array<ArrayBuffer>} */ (decoder.decode(new Uint8Array(compressed), LARGEST_FILE));

/** Resolves once every file asked for so far has come, or has failed to. */
export const lineFree = () => Promise.all(arrivals);

/**
 * The content of a file that the build compressed.
 * @param {string} url
 * @param {Promise<unknown>} [turn] What its download waits for.
 */
export async function fetchFile(url, turn) {
  const { promise: arrival, resolve: arrived } = Promise.withResolvers();
  arrivals.push(arrival);
  const kept = await cached(url);
  if (kept) {
    arrived(undefined);
    return kept;
  }
  await turn;
  for (const cache of CACHE_MODES) {
    const compressed = await download(url, cache).finally(() => arrived(undefined));
    await decoderReady;
    await new Promise((resolve) => setTimeout(resolve)); // The next download gets under way first.
    const bytes = decompress(compressed);
    if (!bytes.length) continue;
    remember(url, bytes);
    return bytes;
  }
  throw new DownloadError(`${url} came damaged`);
}

/**
 * The same for Python's `import`, which cannot wait for a promise. It blocks the worker.
 * @param {string} url
 */
export function fetchFileNow(url) {
  for (const cache of CACHE_MODES) {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.responseType = "arraybuffer";
    if (cache === "reload") request.setRequestHeader("Cache-Control", "no-cache");
    request.send();
    if (request.status !== 200) throw new DownloadError(`${url} answered ${request.status}`);
    const bytes = decompress(request.response);
    if (bytes.length) return bytes;
  }
  throw new DownloadError(`${url} came damaged`);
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
