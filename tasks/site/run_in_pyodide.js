// `deno run -A run_in_pyodide.js SCRIPT [ARGUMENT…]`: like `python SCRIPT`, but on Pyodide.
// Trusted build scripts only: the working folder is mounted with full access.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/project", Deno.cwd());
pyodide.FS.chdir("/project");
pyodide.pyimport("sys").argv = pyodide.toPy(Deno.args);
pyodide.pyimport("runpy").run_path(Deno.args[0], undefined, "__main__");
