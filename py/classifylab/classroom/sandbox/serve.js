// Answers the judge's requests, each on a Python restored to the very same bytes.
// In: a 4-byte length, then the request. Out: a 4-byte length, a byte that says whether this process
// may be used again, then the reply. An empty first reply means ready. On a crash it just exits.
import { startStepClock } from "../../grading/step_budget.js";
import { boot } from "./boot.js";
import { Seal } from "./seal.js";

// All of Classify Lab that is in the sandbox: no solution, expected answers or known mistakes.
const RUNNER = ["compare", "guard", "problems", "program", "protocol", "runner", "statements"];
const MAX_REPLY = 4e6;

const seal = new Seal();
const pyodide = await start(Deno.args[0]);
const python = pyodide._module;
const answer = installRunner();
const fresh = python.HEAPU8.slice();

Deno.permissions.revokeSync({ name: "read" });
pyodide.setStdout({ write: (/** @type {Uint8Array} */ bytes) => bytes.length });
pyodide.setStderr({ write: (/** @type {Uint8Array} */ bytes) => bytes.length });
seal.close(pyodide.FS);

send(new Uint8Array(), true);
while (true) {
  const request = read(new DataView(read(4).buffer).getUint32(0));
  startStepClock(pyodide);
  const reply = call(answer, request);
  // Memory cannot shrink, and only what is inside it can be restored.
  send(reply, seal.intact && python.HEAPU8.length === fresh.length);
  python.HEAPU8.set(fresh);
}

/** @param {string} runtime */
function start(runtime) {
  const snapshot = Deno.readFile(`${runtime}/snapshot.bin`);
  return boot(runtime, { _loadSnapshot: snapshot }, seal);
}

/** @returns {number} The address of inside.py's `answer`. */
function installRunner() {
  const home = pyodide.FS.cwd();
  const copy = (/** @type {string} */ from, /** @type {string} */ to) =>
    pyodide.FS.writeFile(`${home}/${to}`, Deno.readFileSync(new URL(from, import.meta.url)));
  pyodide.FS.mkdirTree(`${home}/classifylab/grading`);
  for (const name of RUNNER) copy(`../../grading/${name}.py`, `classifylab/grading/${name}.py`);
  copy("inside.py", "inside.py");
  const inside = pyodide.pyimport("inside");
  inside.settle();
  return python.PyProxy_getPtr(inside.answer.copy());
}

/**
 * Call a Python function from bytes to bytes. Pyodide's own way needs what the seal cuts off.
 * @param {number} callable
 * @param {Uint8Array} bytes
 */
function call(callable, bytes) {
  const argument = python._PyBytes_FromStringAndSize(0, bytes.length);
  python.HEAPU8.set(bytes, python._PyBytes_AsString(argument));
  const result = python._PyObject_CallOneArg(callable, argument);
  const size = result ? python._PyBytes_Size(result) : -1;
  if (size < 0 || size > MAX_REPLY) Deno.exit(1);
  const address = python._PyBytes_AsString(result);
  return python.HEAPU8.subarray(address, address + size);
}

/** @param {number} size */
function read(size) {
  const bytes = new Uint8Array(size);
  for (let done = 0; done < size;) done += Deno.stdin.readSync(bytes.subarray(done)) ?? Deno.exit();
  return bytes;
}

/**
 * @param {Uint8Array} reply
 * @param {boolean} reusable
 */
function send(reply, reusable) {
  const bytes = new Uint8Array(5 + reply.length);
  new DataView(bytes.buffer).setUint32(0, reply.length);
  bytes[4] = Number(reusable);
  bytes.set(reply, 5);
  for (let done = 0; done < bytes.length;) done += Deno.stdout.writeSync(bytes.subarray(done));
  if (!reusable) Deno.exit();
}
