// `deno run -A run_in_pyodide.js SCRIPT [ARGUMENT…]`: like `python SCRIPT`, but on Pyodide.
// Trusted build scripts only: the working folder is mounted with full access.
import { loadPyodide } from "pyodide";

// Bytecode made here keeps its line numbers but not its columns, a quarter of its download.
const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/project", Deno.cwd());
pyodide.FS.chdir("/project");
pyodide.pyimport("sys").argv = pyodide.toPy(Deno.args);
pyodide.pyimport("runpy").run_path(Deno.args[0], undefined, "__main__");
