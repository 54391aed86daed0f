// Texts that the site keeps gzipped, and fetches only when they are wanted.
import { Refusal } from "./python.js";
import { address } from "./site.js";

/** @type {Map<string, Promise<string>>} */
const texts = new Map();

/** @param {string} path From the site's root. */
export function fetchText(path) {
  const text = texts.get(path) ?? fetchOnce(path);
  texts.set(path, text);
  return text;
}

/** @param {string} path */
async function fetchOnce(path) {
  try {
    const { body } = await fetch(address(path));
    return await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).text();
  } catch (cause) {
    texts.delete(path);
    const message = "A part of this page could not be fetched. Try again, or reload the page.";
    throw new Refusal(message, { cause });
  }
}
