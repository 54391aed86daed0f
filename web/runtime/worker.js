// One Python interpreter, off the main thread.
import { expose } from "comlink";
import { startStepClock } from "../../py/classifylab/grading/runner/step_budget.js";
import { cached, clearCache, remember, saveCache } from "./cache.js";
import { decoderReady, DownloadError, fetchCounted, lineFree, withFetch } from "./downloads.js";
import { fetchEngine, startEngine } from "./engine.js";
import { Packs } from "./packs.js";

const MEMORY_LIMIT = 256 * 2 ** 20;
const SAVE_AFTER = 300; // The first calls come before that.

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {(name: string, json: string, buffers: unknown) => string} */
let answer;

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
async function start(runtime, { packs: named, confined, afresh, distribution }) {
  const wanted = [...named];
  if (named.includes("numpy")) wanted.push("labs");
  if (confined) wanted.push("grading");
  // Graded code gets no other pack, and another distribution's packages need its own numpy.
  const packs = new Packs(runtime.packs, runtime.library, (pack) =>
    confined
      ? ["boot", "classifylab", ...wanted].includes(pack)
      : !(distribution && pack.includes("numpy")),
  );
  const snapshotKey = `snapshot-${[runtime.wasm, runtime.packs.boot, runtime.packs.classifylab]}`;

  // Downloads take turns, so that Pyodide links during the second and Python starts during the third.
  const engine = fetchEngine(runtime);
  const boot = packs.fetch("boot", lineFree());
  const last = lineFree();
  const own = packs.fetch("classifylab", last);
  const others = Promise.all(wanted.map((pack) => packs.fetch(pack, last)));
  Promise.allSettled([engine, boot, own, others]); // A failure is thrown where they are awaited.

  const snapshot = afresh ? undefined : await cached(snapshotKey);
  await decoderReady; // Even if all is cached, since a later `import` cannot wait for it.
  pyodide = await startEngine(await engine, boot, {
    lockFileContents: distribution?.lock ?? runtime.lock,
    packageBaseUrl: distribution?.address,
    env: { PYTHONPATH: runtime.library, PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    _loadSnapshot: snapshot,
    _makeSnapshot: !snapshot && !afresh,
  });
  (await own)(pyodide.FS);
  if (!snapshot) {
    // Made before the snapshot, so that a later start finds them done.
    pyodide.pyimport("sys").path_importer_cache.clear();
    for (const name of ["packs", "labs.bridge"]) pyodide.pyimport(`classifylab.${name}`);
  }
  if (!snapshot && !afresh) remember(snapshotKey, pyodide.makeMemorySnapshot());
  for (const install of await others) install(pyodide.FS);

  const install = (/** @type {string} */ pack) => packs.installNow(pyodide.FS, pack);
  pyodide.pyimport("classifylab.packs").connect(install);
  answer = pyodide.pyimport("classifylab.labs.bridge").answer;
  if (confined) confine();
  const keys = [snapshotKey, runtime.wasm, runtime.loader, ...Object.values(runtime.packs)];
  setTimeout(saveCache, SAVE_AFTER, keys);
}

const [runtime, settings] = JSON.parse(self.name);
const started = start(runtime, settings).catch(async (error) => {
  if (error instanceof DownloadError) throw error;
  await clearCache(); // The fault may lie in something that an earlier visit kept.
  await start(runtime, settings);
});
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
    await withFetch(fetchCounted, () =>
      pyodide.loadPackage(names, { messageCallback() {}, errorCallback: (e) => errors.push(e) }),
    );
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
