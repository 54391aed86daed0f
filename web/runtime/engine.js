// Pyodide's own code, started from the site's compressed copies of it.
import { zipSync } from "fflate";
import { fetchFile, withFetch } from "./downloads.js";

/**
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 * @typedef {[WebAssembly.Module, typeof import("./loader.js")]} Engine
 */

/**
 * @param {import("./site.js").Runtime} runtime
 * @returns {Promise<Engine>}
 */
export const fetchEngine = ({ wasm, loader, plainLoader }) =>
  Promise.all([
    fetchFile(wasm).then(WebAssembly.compile),
    // A host's security policy may allow no script but its own files.
    fetchFile(loader).then((script) => importScript(script).catch(() => import(plainLoader))),
  ]);

/** @param {BlobPart} script */
function importScript(script) {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

/**
 * Left alone, Pyodide fetches its own files, needs the host to know the type of `.wasm`, and waits
 * for ever when that file fails. So its requests are answered here, with what is already at hand.
 * @param {Engine} engine
 * @param {Promise<(files: Pyodide["FS"]) => void>} library Installs what Python needs to start.
 * @param {object} settings For `loadPyodide`.
 * @returns {Promise<Pyodide>}
 */
export function startEngine([module, { loadPyodide, createPyodideModule }], library, settings) {
  const { instantiateStreaming } = WebAssembly;
  const { promise, resolve, reject } = Promise.withResolvers();
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(reject);
    return { module, instance: await instance };
  };
  // Pyodide would carry on after a rejection here, so a failure leaves it waiting.
  const fsInit = (/** @type {Pyodide["FS"]} */ files) =>
    new Promise((done) => library.then((install) => done(install(files))).catch(reject));
  const emptyLibrary = () => Promise.resolve(new Response(zipSync({})));
  return withFetch(emptyLibrary, () => {
    loadPyodide({ ...settings, createPyodideModule, fsInit, indexURL: "./" }).then(resolve, reject);
    return promise.finally(() => (WebAssembly.instantiateStreaming = instantiateStreaming));
  });
}
