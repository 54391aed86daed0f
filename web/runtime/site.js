// What the build wrote into this page, and the options in its address.

/**
 * @typedef {object} Runtime
 * @property {string} loader
 * @property {string} plainLoader The same script, not compressed.
 * @property {string} wasm
 * @property {string} library Where the interpreter looks for modules.
 * @property {object} lock
 * @property {Record<string, string>} packs
 */

/**
 * @typedef {object} Page
 * @property {string} root The way back to the site's root.
 * @property {"page" | "embedded page" | "embedded widget"} kind
 * @property {string} editor
 * @property {string} worker
 * @property {Runtime} runtime
 * @property {string[]} packs What the page's widgets import.
 * @property {boolean} startsPython Whether Python starts before anything is touched.
 */

/** @type {Page} */
export const page = JSON.parse(document.getElementById("page")?.textContent ?? "");
export const root = new URL(page.root, location.href);
export const options = new URLSearchParams(location.search);
export const hiddenControls = new Set(options.get("hide")?.split(/[\s,]+/));

/** @param {string} path From the site's root. */
export const address = (path) => new URL(path, root).href;

/**
 * The address of another page, with the options that hold across pages.
 * @param {string} path
 */
export function linkTo(path) {
  const kept = [...options].filter(([name]) => ["course", "theme", "solution"].includes(name));
  return Object.assign(new URL(path, root), { search: String(new URLSearchParams(kept)) }).href;
}
