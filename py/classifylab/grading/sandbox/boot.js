import { pathToFileURL } from "node:url";
import { spareBlankPages } from "./memory.js";

/**
 * Start Pyodide from the built runtime.
 * @param {string} runtime The folder that holds it.
 * @param {object} options For `loadPyodide`.
 * @param {import("./seal.js").Seal} seal Needed even to make a snapshot, which must link alike.
 * @returns {Promise<any>}
 */
export async function boot(runtime, options, seal) {
  const [{ loadPyodide }, { default: createModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => import(`${pathToFileURL(runtime)}/${name}`)),
  );
  return loadPyodide({
    indexURL: runtime,
    stdLibURL: `${runtime}/stdlib.zip`,
    jsglobals: Object.create(null),
    // A fixed hash seed gives sets the same order in every run.
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    _sysExecutable: "python",
    stdin: () => null,
    createPyodideModule: async (/** @type {any} */ settings) => {
      const { instantiateWasm } = settings;
      settings.instantiateWasm = (/** @type {any} */ imports, /** @type {unknown} */ done) => {
        seal.wrap(imports.env);
        return instantiateWasm(imports, done);
      };
      const python = await createModule(settings);
      if ("_loadSnapshot" in options) spareBlankPages(python);
      return python;
    },
    ...options,
  });
}
