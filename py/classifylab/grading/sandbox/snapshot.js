// `snapshot.js RUNTIME OUTPUT INSIDE MODULE…` saves the memory of a Python that has the runner loaded.
import { basename } from "node:path";
import { boot } from "./boot.js";
import { Seal } from "./seal.js";

const [runtime, output, inside, ...modules] = Deno.args;
const pyodide = await boot(runtime, { _makeSnapshot: true }, new Seal());
pyodide.FS.mkdirTree("classifylab/grading");
pyodide.FS.writeFile("inside.py", Deno.readFileSync(inside));
for (const path of modules) {
  pyodide.FS.writeFile(`classifylab/grading/${basename(path)}`, Deno.readFileSync(path));
}
pyodide.pyimport("inside").settle();
Deno.writeFileSync(output, pyodide.makeMemorySnapshot());
