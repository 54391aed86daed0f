// The one bridge to Python.
import { wrap } from "comlink";
import { launch } from "./launch.js";
import { page } from "./site.js";

/** Python declined the input. The message is written for the user. */
export class Refusal extends Error {}
/** The interpreter was ended while a call was waiting for it. */
export class Stopped extends Error {}
/** The interpreter could not be loaded. */
export class Unavailable extends Error {}

/**
 * @typedef {import("comlink").Remote<import("./worker.js").WorkerApi>} Remote
 * @typedef {object} Running
 * @property {Worker} worker
 * @property {Remote} remote
 * @property {Promise<void>} ready
 * @property {Set<(reason: Error) => void>} waiting
 */

/** Starts on its first call, and again on the first after `stop`. Fires "status" and "download". */
export class Interpreter extends EventTarget {
  /** @type {"idle" | "starting" | "ready" | "failed"} */
  status = "idle";
  /** In bytes, since it last started. */
  downloaded = 0;
  /** @type {Running | undefined} */
  #running;
  #launched;

  /**
   * @param {import("./launch.js").Settings} settings
   * @param {ReturnType<launch>} [launched] A worker with these settings that is already starting.
   */
  constructor(settings, launched) {
    super();
    this.#launched = launched;
    this.settings = settings;
  }

  /**
   * @param {string} name A function of `classifylab.labs`, such as "inbox.view".
   * @param {object} args
   * @returns {Promise<any>}
   */
  async call(name, args = {}) {
    const reply = JSON.parse(await this.use((remote) => remote.call(name, args)));
    if ("refusal" in reply) throw new Refusal(reply.refusal);
    return reply.value;
  }

  start() {
    return (this.#running ??= this.#launch());
  }

  /**
   * @template T
   * @param {(remote: Remote) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async use(work) {
    const { remote, ready, waiting } = this.start();
    const { promise, resolve, reject } = Promise.withResolvers();
    waiting.add(reject);
    ready.then(() => work(remote)).then(resolve, reject);
    try {
      return await promise;
    } finally {
      waiting.delete(reject);
    }
  }

  /** Ends the interpreter, whatever it is doing. */
  stop(reason = new Stopped()) {
    this.#running?.worker.terminate();
    this.#running?.waiting.forEach((reject) => reject(reason));
    this.#running = undefined;
    this.#report(reason instanceof Unavailable ? "failed" : "idle");
  }

  #launch() {
    const { worker, broken } = this.#launched ?? launch(this.settings);
    this.#launched = undefined;
    /** @type {Remote} */
    const remote = wrap(worker);
    this.downloaded = 0;
    worker.addEventListener("message", ({ data }) => {
      if (!data.downloaded) return;
      this.downloaded = data.downloaded;
      this.dispatchEvent(new Event("download"));
    });
    const fail = (/** @type {unknown} */ cause) => this.stop(new Unavailable("", { cause }));
    broken.then((event) => this.status === "starting" && fail(event));
    const ready = remote.ready().then(() => this.#report("ready"), fail);
    this.#report("starting");
    return { worker, remote, ready, waiting: new Set() };
  }

  /** @param {Interpreter["status"]} status */
  #report(status) {
    this.status = status;
    this.dispatchEvent(new Event("status"));
  }
}

/** Answers the widgets, within a frame. */
export const quick = new Interpreter({ packs: page.packs }, Reflect.get(globalThis, "headStart"));
/** Takes the long jobs, so that they never hold up a drag. */
export const background = new Interpreter({ packs: ["numpy"] });
