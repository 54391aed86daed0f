// Saves the memory of a started Python as snapshot.bin, in the runtime folder given.
import { boot } from "./boot.js";
import { Seal } from "./seal.js";

// Memory is reset for each run, so a module left out here is imported afresh by each file.
const MODULES = `__future__ array ast bisect cmath collections contextlib copy csv dataclasses
  decimal difflib doctest encodings.utf_8_sig fractions functools heapq itertools json logging math
  numbers operator pprint random re signal statistics string time traceback typing unittest`;

const [runtime] = Deno.args;
const pyodide = await boot(runtime, { _makeSnapshot: true }, new Seal());
for (const name of MODULES.split(/\s+/)) pyodide.pyimport(name).destroy();
Deno.writeFileSync(`${runtime}/snapshot.bin`, pyodide.makeMemorySnapshot());
