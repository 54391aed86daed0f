// One Python interpreter, off the main thread.
import { expose } from "comlink";
import { gunzipSync, unzipSync, zipSync } from "fflate";
import { startStepClock } from "../../py/classifylab/grading/step_budget.js";

const LIBRARY = "/lib/python3.14";
const MEMORY_LIMIT = 256 * 2 ** 20;

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {(name: string, json: string, buffers: unknown) => string} */
let answer;
/** @type {Record<string, string>} The address of each pack that is not installed yet. */
let available;

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
  const body = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

/** @param {string} pack */
async function downloadPack(pack) {
  const zip = await (await download(available[pack])).arrayBuffer();
  return { pack, zip: new Uint8Array(zip) };
}

/**
 * @param {typeof pyodide.FS} files
 * @param {{pack: string, zip: Uint8Array}} download
 */
function unpack(files, { pack, zip }) {
  for (const [name, content] of Object.entries(unzipSync(zip))) {
    const path = `${LIBRARY}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, content, { canOwn: true });
  }
  delete available[pack];
}

/**
 * Python's `import` cannot wait for a promise, so this download blocks the worker.
 * @param {string} pack
 */
function installNow(pack) {
  if (!(pack in available)) return;
  const request = new XMLHttpRequest();
  request.open("GET", available[pack], false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${available[pack]} answered ${request.status}`);
  unpack(pyodide.FS, { pack, zip: gunzipSync(new Uint8Array(request.response)) });
}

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

/** As in a batch: the standard library alone, a step budget, and a MemoryError at the limit. */
function confine() {
  available = {};
  startStepClock(pyodide);
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65_536 > MEMORY_LIMIT) throw new RangeError("No memory");
    return grow.call(this, pages);
  };
}

const interpreter = {
  /**
   * @param {import("./site.js").Runtime} runtime Its addresses are relative to this script.
   * @param {import("./python.js").Settings} settings
   */
  async start(runtime, { packs, confined, distribution }) {
    // Another distribution's packages need its own numpy, so ours must be out of reach.
    const offered = Object.entries(runtime.packs);
    available = Object.fromEntries(
      offered.filter(([pack]) => !(distribution && /numpy/.test(pack))),
    );
    const [module, { loadPyodide, createPyodideModule }, ...downloads] = await Promise.all([
      WebAssembly.compileStreaming(download(runtime.wasm)),
      import(runtime.loader),
      ...["boot", "classifylab", ...packs].map(downloadPack),
    ]);
    const settings = {
      createPyodideModule,
      indexURL: "./",
      lockFileContents: distribution?.lock ?? runtime.lock,
      packageBaseUrl: distribution?.address,
      env: { PYTHONPATH: LIBRARY, PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
      fsInit: (/** @type {typeof pyodide.FS} */ files) =>
        downloads.forEach((download) => unpack(files, download)),
    };
    pyodide = await loadOffline(module, () => loadPyodide(settings));
    pyodide.pyimport("classifylab.packs").connect(installNow);
    answer = pyodide.pyimport("classifylab.labs.bridge").answer;
    if (confined) confine();
  },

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
    await pyodide.loadPackage(names, {
      messageCallback() {},
      errorCallback: (e) => errors.push(e),
    });
    if (errors.length) throw new Error(errors.join("\n"));
  },

  /**
   * The scratchpad's code may await, which `call` cannot.
   * @type {(code: string) => Promise<string>}
   */
  runScratchpad: async (code) => await pyodide.pyimport("classifylab.labs.scratchpad").run(code),
};

/** @typedef {typeof interpreter} WorkerApi */
expose(interpreter);
