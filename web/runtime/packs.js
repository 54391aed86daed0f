// Unpacks the packs that `tasks/site/packs.py` made into an interpreter's library.
import { unzipSync } from "fflate";
import { fetchFile, fetchFileNow } from "./downloads.js";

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
   * Resolves to a function that installs the pack.
   * @param {string} pack
   * @param {Promise<unknown>} [turn] What its download waits for.
   */
  async fetch(pack, turn) {
    const zip = await fetchFile(this.waiting.get(pack) ?? "", turn);
    return (/** @type {Files} */ files) => this.#unpack(files, pack, zip);
  }

  /** @type {(files: Files, pack: string) => void} */
  installNow(files, pack) {
    const url = this.waiting.get(pack);
    if (url) this.#unpack(files, pack, fetchFileNow(url));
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
