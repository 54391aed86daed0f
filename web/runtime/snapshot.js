// Python's memory just after starting, kept in the browser's cache so that later starts skip the work.
// Without a cache, as in some frames and on plain http, every start is a first one.

const CACHE = `classify-lab:${new URL(".", location.href).pathname}`;

/**
 * @template T
 * @param {(cache: Cache) => Promise<T>} use
 */
async function withCache(use) {
  try {
    return globalThis.caches && (await use(await caches.open(CACHE)));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

/** @param {string} key Changes with anything that the snapshot was made from. */
export const savedSnapshot = (key) =>
  withCache(async (cache) => (await cache.match(key))?.arrayBuffer());

/**
 * @param {string} key
 * @param {Uint8Array} snapshot
 */
export const replaceSnapshot = (key, snapshot) =>
  withCache(async (cache) => {
    await Promise.all((await cache.keys()).map((old) => cache.delete(old)));
    await cache.put(key, new Response(/** @type {BodyInit} */ (snapshot)));
  });
