// Answers the judge's requests, each on a Python restored to the very same bytes.
// A frame, in or out, is a 4-byte length, a byte for its kind, and then that many bytes.
// An empty first reply means ready.
// If the code crashes Python it exits with a status of its own, unlike any ending from outside.
import { startStepClock } from "../runner/step_budget.js";
import { boot } from "./boot.js";
import { restorePages, savePages } from "./memory.js";
import { Seal } from "./seal.js";

const MAX_REPLY = 32e6;
const MAX_GROWTH_KEPT = 30e6;
const CRASHED = 70;
// The kinds of frame, as in process.py.
const Kind = { CALLS_TO_EXPECT: 1, REPLY: 2, LAST_REPLY: 3, PULSE: 4 };
const NOTHING = new Uint8Array();

const seal = new Seal();
const [snapshot, ...libraries] = Deno.args;
const pyodide = await start(Deno.cwd(), snapshot);
const python = pyodide._module;
const inside = pyodide.pyimport("classifylab.grading.sandbox.inside");
const answer = python.PyProxy_getPtr(inside.answer.copy());
const expect = python.PyProxy_getPtr(inside.expect.copy());
for (const name of libraries) {
  pyodide.unpackArchive(Deno.readFileSync(`${name}.zip`), "zip");
  inside.load_library(name);
}
inside.lock();
const mostMemoryKept = python.HEAPU8.length + MAX_GROWTH_KEPT;
let saved = savePages(python.HEAPU8);

Deno.permissions.revokeSync({ name: "read" });
pyodide.setStdout({ write: (/** @type {Uint8Array} */ bytes) => bytes.length });
pyodide.setStderr({ write: (/** @type {Uint8Array} */ bytes) => bytes.length });
seal.close(pyodide.FS);

send(Kind.REPLY, NOTHING);
while (true) {
  const head = new DataView(read(5).buffer);
  const body = read(head.getUint32(0));
  startStepClock(pyodide, () => send(Kind.PULSE, NOTHING));
  if (head.getUint8(4) === Kind.CALLS_TO_EXPECT) {
    // This runs none of a student's code, so what it leaves in memory may be kept for them all.
    send(Kind.REPLY, call(expect, body) ?? Deno.exit(CRASHED));
    saved = savePages(python.HEAPU8);
    continue;
  }
  const reply = call(answer, body) ?? Deno.exit(CRASHED);
  // Only what is inside Python's memory can be restored, and that memory cannot shrink.
  const isReusable = seal.intact && python.HEAPU8.length <= mostMemoryKept;
  send(isReusable ? Kind.REPLY : Kind.LAST_REPLY, reply);
  if (!isReusable) Deno.exit();
  restorePages(python.HEAPU8, saved);
}

/**
 * @param {string} runtime
 * @param {string} snapshotPath
 */
async function start(runtime, snapshotPath) {
  const memory = Deno.readFile(snapshotPath);
  const started = await boot(runtime, { _loadSnapshot: memory }, seal);
  (await memory).buffer.transfer(0); // Frees it, though Pyodide still refers to it.
  return started;
}

/**
 * Call a Python function from bytes to bytes. Pyodide's own way needs what the seal cuts off.
 * @param {number} callable
 * @param {Uint8Array} bytes
 */
function call(callable, bytes) {
  try {
    const argument = python._PyBytes_FromStringAndSize(0, bytes.length);
    python.HEAPU8.set(bytes, python._PyBytes_AsString(argument));
    const result = python._PyObject_CallOneArg(callable, argument);
    const size = result ? python._PyBytes_Size(result) : -1;
    if (size < 0 || size > MAX_REPLY) return null;
    const address = python._PyBytes_AsString(result);
    return python.HEAPU8.subarray(address, address + size);
  } catch {
    return null;
  }
}

/** @param {number} size */
function read(size) {
  const bytes = new Uint8Array(size);
  for (let done = 0; done < size;) {
    done += Deno.stdin.readSync(bytes.subarray(done)) ?? Deno.exit();
  }
  return bytes;
}

/**
 * @param {number} kind
 * @param {Uint8Array} body
 */
function send(kind, body) {
  const bytes = new Uint8Array(5 + body.length);
  new DataView(bytes.buffer).setUint32(0, body.length);
  bytes[4] = kind;
  bytes.set(body, 5);
  for (let done = 0; done < bytes.length;) {
    done += Deno.stdout.writeSync(bytes.subarray(done));
  }
}
