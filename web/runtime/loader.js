// Pyodide's two modules as one script, which the build compresses and the worker imports.
export { loadPyodide } from "pyodide";
// @ts-ignore: the package has no types for this module.
export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";
