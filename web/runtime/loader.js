// Pyodide's two modules as one `.js` file, since some hosts do not know `.mjs`.
export { loadPyodide } from "pyodide";
// @ts-ignore: the package has no types for this module.
export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";
