// Downloads the packs that `tasks/site/packs.py` made, and unpacks them into an interpreter's library.
import { gunzipSync, unzipSync } from "fflate";
import { fetchGzipped } from "./downloads.js";

/** @typedef {import("pyodide").PyodideAPI["FS"]} Files */

export class Packs {
  /**
   * @param {Record<string, string>} addresses
   * @param {string} library The interpreter's folder for them.
   * @param {(pack: string) => boolean} isAllowed
   */
  constructor(addresses, library, isAllowed) {
    this.library = library;
    this.waiting = new Map(Object.entries(addresses).filter(([pack]) => isAllowed(pack)));
  }

  /**
   * Resolves to a function that installs the packs.
   * @param {string[]} packs
   */
  async fetch(packs) {
    const read = async (/** @type {string} */ pack) =>
      new Uint8Array(await (await fetchGzipped(this.waiting.get(pack) ?? "")).arrayBuffer());
    const zips = await Promise.all(packs.map(read));
    return (/** @type {Files} */ files) =>
      packs.forEach((pack, i) => this.#unpack(files, pack, zips[i]));
  }

  /**
   * Python's `import` cannot wait for a promise, so this download blocks the worker.
   * @param {Files} files
   * @param {string} pack
   */
  installNow(files, pack) {
    const url = this.waiting.get(pack);
    if (!url) return;
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.responseType = "arraybuffer";
    request.send();
    if (request.status !== 200) throw new Error(`${url} answered ${request.status}`);
    this.#unpack(files, pack, gunzipSync(new Uint8Array(request.response)));
  }

  /** @type {(files: Files, pack: string, zip: Uint8Array) => void} */
  #unpack(files, pack, zip) {
    for (const [name, content] of Object.entries(unzipSync(zip))) {
      const path = `${this.library}/${name}`;
      files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      files.writeFile(path, content, { canOwn: true });
    }
    this.waiting.delete(pack);
  }
}
