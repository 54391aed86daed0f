// Answers the judge's requests, each on a Python restored to the very same bytes.
// In: a 4-byte length, then the request. Out: a 4-byte length, a byte that says whether this process
// may be used again, then the reply. An empty first reply means ready.
// If the code crashes Python it exits with a status of its own, unlike any ending from outside.
import { Buffer } from "node:buffer";
import { startStepClock } from "../runner/step_budget.js";
import { boot } from "./boot.js";
import { Seal } from "./seal.js";

const MAX_REPLY = 32e6;
const MAX_GROWTH_KEPT = 30e6;
const CRASHED = 70;
const PAGE = 65536;

const seal = new Seal();
const [snapshot, ...libraries] = Deno.args;
const pyodide = await start(Deno.cwd(), snapshot);
const python = pyodide._module;
const inside = pyodide.pyimport("classifylab.grading.sandbox.inside");
const answer = python.PyProxy_getPtr(inside.answer.copy());
for (const name of libraries) {
  pyodide.unpackArchive(Deno.readFileSync(`${name}.zip`), "zip");
  inside.load_library(name);
}
inside.lock();
const mostMemoryKept = python.HEAPU8.length + MAX_GROWTH_KEPT;
const restoreMemory = saveMemory();

Deno.permissions.revokeSync({ name: "read" });
pyodide.setStdout({ write: (/** @type {Uint8Array} */ bytes) => bytes.length });
pyodide.setStderr({ write: (/** @type {Uint8Array} */ bytes) => bytes.length });
seal.close(pyodide.FS);

send(new Uint8Array(), true);
while (true) {
  const request = read(new DataView(read(4).buffer).getUint32(0));
  startStepClock(pyodide);
  const reply = call(answer, request) ?? Deno.exit(CRASHED);
  // Only what is inside Python's memory can be restored, and that memory cannot shrink.
  send(reply, seal.intact && python.HEAPU8.length <= mostMemoryKept);
  restoreMemory();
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

/** @returns {() => void} Puts back every byte. Blank pages, which are most, need no copy. */
function saveMemory() {
  /** @type {(Uint8Array | null)[]} */
  const pages = [];
  const blank = new Uint8Array(PAGE);
  for (let start = 0; start < python.HEAPU8.length; start += PAGE) {
    const page = python.HEAPU8.subarray(start, start + PAGE);
    pages.push(Buffer.compare(page, blank) ? page.slice() : null);
  }
  return () => {
    const memory = python.HEAPU8;
    for (let start = 0; start < memory.length; start += PAGE) {
      const page = pages[start / PAGE];
      if (page) memory.set(page, start);
      else memory.fill(0, start, start + PAGE);
    }
  };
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
 * @param {Uint8Array} reply
 * @param {boolean} reusable
 */
function send(reply, reusable) {
  const bytes = new Uint8Array(5 + reply.length);
  new DataView(bytes.buffer).setUint32(0, reply.length);
  bytes[4] = Number(reusable);
  bytes.set(reply, 5);
  for (let done = 0; done < bytes.length;) {
    done += Deno.stdout.writeSync(bytes.subarray(done));
  }
  if (!reusable) Deno.exit();
}
