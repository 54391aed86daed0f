// `snapshot.js RUNTIME OUTPUT ROOT MODULE…` saves the memory of a Python that has the runner loaded.
import { dirname } from "node:path";
import { boot } from "./boot.js";
import { Seal } from "./seal.js";

const [runtime, output, root, ...modules] = Deno.args;
const pyodide = await boot(runtime, { _makeSnapshot: true }, new Seal());
for (const path of modules) {
  pyodide.FS.mkdirTree(dirname(path));
  pyodide.FS.writeFile(path, Deno.readFileSync(`${root}/${path}`));
}
pyodide.pyimport("classifylab.grading.sandbox.inside").settle();
Deno.writeFileSync(output, pyodide.makeMemorySnapshot());
