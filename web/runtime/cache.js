// What a start had to work out, kept in the browser's cache so that later starts skip the work.
// Without a cache, as in some frames and on plain http, every start is a first one.

const CACHE = `classify-lab:${new URL(".", location.href).pathname}`;

/** @type {Map<string, Uint8Array>} */
const unsaved = new Map();

/**
 * @template T
 * @param {(cache: Cache) => Promise<T>} use
 */
async function withCache(use) {
  try {
    return globalThis.caches && (await use(await caches.open(CACHE)));
  } catch (error) {
    console.warn(error); // Blocked, full or damaged. Everything in it can be made again.
  }
}

/** @param {string} key Changes with anything that the bytes were made from. */
export const cached = (key) =>
  withCache(async (cache) => {
    const response = await cache.match(key);
    return response && new Uint8Array(await response.arrayBuffer());
  });

/**
 * Holds the bytes for `saveCache`, since writing them now would slow the start.
 * @type {(key: string, bytes: Uint8Array) => void}
 */
export const remember = (key, bytes) => void unsaved.set(key, bytes);

/** @param {string[]} keys All that this version of the site uses. Any other is dropped. */
export async function saveCache(keys) {
  const current = keys.map((key) => new Request(key).url);
  await withCache(async (cache) => {
    for (const old of await cache.keys()) if (!current.includes(old.url)) await cache.delete(old);
    for (const [key, bytes] of unsaved) {
      if (await cache.match(key)) continue; // Another worker was first.
      await cache.put(key, new Response(/** @type {BodyInit} */ (bytes)));
    }
  });
  unsaved.clear();
}

export async function clearCache() {
  unsaved.clear();
  await withCache(() => caches.delete(CACHE));
}
