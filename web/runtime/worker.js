// One Python interpreter, off the main thread.
import { expose } from "comlink";
import { zipSync } from "fflate";
import { startStepClock } from "../../py/classifylab/grading/runner/step_budget.js";
import { fetchCounted, fetchGzipped } from "./downloads.js";
import { Packs } from "./packs.js";
import { replaceSnapshot, savedSnapshot } from "./snapshot.js";

const MEMORY_LIMIT = 256 * 2 ** 20;

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {(name: string, json: string, buffers: unknown) => string} */
let answer;

/**
 * Left alone, Pyodide fetches its own files, needs the host to know the type of `.wasm`, and waits
 * for ever when that file fails. So its requests are answered here, with what is already at hand.
 * @param {WebAssembly.Module} module
 * @param {() => Promise<typeof pyodide>} load
 * @returns {Promise<typeof pyodide>}
 */
function loadOffline(module, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const loading = new Promise((resolve, reject) => {
    globalThis.fetch = () => Promise.resolve(new Response(zipSync({})));
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    load().then(resolve, reject);
  });
  return loading.finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

/** As in a batch: a step budget, and a MemoryError at the limit. */
function confine() {
  startStepClock(pyodide, () => postMessage({ pulse: true }));
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65_536 > MEMORY_LIMIT) throw new RangeError("No memory");
    return grow.call(this, pages);
  };
}

/**
 * @param {import("./site.js").Runtime} runtime Its addresses are relative to this script.
 * @param {import("./launch.js").Settings} settings
 */
async function start(runtime, { packs: wanted, confined, afresh, distribution }) {
  // Graded code gets no other pack, and another distribution's packages need its own numpy.
  const first = ["boot", "classifylab", ...wanted];
  const packs = new Packs(runtime.packs, runtime.library, (pack) =>
    confined ? first.includes(pack) : !(distribution && pack.includes("numpy")),
  );
  const key = `snapshot-${runtime.wasm}-${runtime.packs.boot}`;
  const [module, { loadPyodide, createPyodideModule }, snapshot, unpack] = await Promise.all([
    WebAssembly.compileStreaming(fetchGzipped(runtime.wasm)),
    import(runtime.loader),
    afresh ? undefined : savedSnapshot(key),
    packs.fetch(first),
  ]);
  const settings = {
    createPyodideModule,
    indexURL: "./",
    lockFileContents: distribution?.lock ?? runtime.lock,
    packageBaseUrl: distribution?.address,
    env: { PYTHONPATH: runtime.library, PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: unpack,
  };
  const load = (/** @type {object} */ more) =>
    loadOffline(module, () => loadPyodide({ ...settings, ...more }));
  const restored = snapshot && (await load({ _loadSnapshot: snapshot }).catch(console.warn));
  pyodide = restored || (await load({ _makeSnapshot: !afresh }));
  if (!restored && !afresh) replaceSnapshot(key, pyodide.makeMemorySnapshot());
  const install = (/** @type {string} */ pack) => packs.installNow(pyodide.FS, pack);
  pyodide.pyimport("classifylab.packs").connect(install);
  answer = pyodide.pyimport("classifylab.labs.bridge").answer;
  if (confined) confine();
}

const [runtime, settings] = JSON.parse(self.name);
const started = start(runtime, settings);
started.catch(() => {}); // The page hears of it when it asks.

const interpreter = {
  ready: () => started,

  /**
   * @param {string} name
   * @param {object} args
   */
  call(name, args) {
    /** @type {Uint8Array[]} */
    const buffers = [];
    const json = JSON.stringify(args, (_, value) =>
      value instanceof Uint8Array ? { $bytes: buffers.push(value) - 1 } : value,
    );
    return answer(name, json, buffers);
  },

  /** @param {string[]} names Of packages in the distribution that `start` was given. */
  async loadPackages(names) {
    /** @type {string[]} */
    const errors = [];
    const { fetch } = globalThis;
    globalThis.fetch = fetchCounted;
    await pyodide
      .loadPackage(names, { messageCallback() {}, errorCallback: (e) => errors.push(e) })
      .finally(() => (globalThis.fetch = fetch));
    if (errors.length) throw new Error(errors.join("\n"));
  },

  /**
   * The scratchpad's code may await, which `call` cannot.
   * @type {(code: string, relay: (text: string) => void) => Promise<string>}
   */
  runScratchpad: async (code, relay) =>
    await pyodide
      .pyimport("classifylab.labs.shared.scratchpad")
      .run(code, (/** @type {string} */ text) => void relay(text)),
};

/** @typedef {typeof interpreter} WorkerApi */
expose(interpreter);
