// Putting Python's memory back. Most pages are as they were, and reading is quicker than writing.
import { Buffer } from "node:buffer";

const PAGE = 16384;
const BLANK = new Uint8Array(PAGE);
/** @type {WeakMap<Uint8Array, Uint8Array[]>} */
const pages = new WeakMap();

/**
 * Blank pages, which are half, need no copy.
 * @param {Uint8Array} memory
 */
export function savePages(memory) {
  return pagesOf(memory).map((page) => (Buffer.compare(page, BLANK) ? page.slice() : BLANK));
}

/**
 * Leaves every byte as it was saved, and any that the memory has gained since as 0.
 * @param {Uint8Array} memory
 * @param {Uint8Array[]} saved
 */
export function restorePages(memory, saved) {
  pagesOf(memory).forEach((page, index) => {
    const original = saved[index] ?? BLANK;
    if (Buffer.compare(page, original)) page.set(original);
  });
}

/**
 * Pyodide loads a snapshot with one `set`. A blank page that it never writes takes no room, and is
 * the quickest to compare.
 * @param {{HEAP8: any, HEAPU8: Uint8Array}} python
 */
export function spareBlankPages({ HEAP8, HEAPU8 }) {
  HEAP8.set = (/** @type {Uint8Array} */ snapshot) => {
    delete HEAP8.set;
    restorePages(HEAPU8, pagesOf(snapshot));
  };
}

/** @param {Uint8Array} memory */
function pagesOf(memory) {
  const length = memory.length / PAGE;
  return pages.getOrInsertComputed(memory, () =>
    Array.from({ length }, (_, index) => memory.subarray(index * PAGE, (index + 1) * PAGE)),
  );
}
