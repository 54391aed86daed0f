// The scratchpad's own interpreter, which can also start on Pyodide's whole distribution.
import { proxy } from "comlink";
import { Interpreter, Refusal, Stopped, Unavailable } from "./python.js";
import { address } from "./site.js";

const OWN_PACKS = { packs: ["stdlib", "numpy"], afresh: true };
const LOCK_FILE_PATIENCE = 20_000;

class ScratchpadPython extends Interpreter {
  /**
   * The next one starts on this site's own files, so that plain code never waits for another host.
   * @override
   * @param {Error} [reason]
   */
  stop(reason) {
    this.settings = OWN_PACKS;
    super.stop(reason);
  }

  /**
   * @param {string[]} packages
   * @param {string} from The distribution's address.
   * @param {AbortSignal} signal
   */
  async install(packages, from, signal) {
    const base = address(from.replace(/\/?$/, "/"));
    try {
      if (!this.settings.distribution) {
        const response = await fetch(`${base}pyodide-lock.json`, {
          signal: AbortSignal.any([signal, AbortSignal.timeout(LOCK_FILE_PATIENCE)]),
        });
        const distribution = { address: base, lock: await response.json() };
        this.stop();
        this.settings = { packs: ["stdlib"], afresh: true, distribution };
      }
      await this.use((remote) => remote.loadPackages(["numpy", ...packages]));
    } catch (cause) {
      signal.throwIfAborted();
      this.stop();
      throw new Refusal(
        `${packages.join(", ")} could not be downloaded from ${base}. Our own models work without it.`,
        { cause },
      );
    }
  }

  /** @type {(code: string, relay: (printed: string) => void) => Promise<string>} */
  async run(code, relay) {
    try {
      return await this.use((remote) => remote.runScratchpad(code, proxy(relay)));
    } catch (cause) {
      if (cause instanceof Stopped || cause instanceof Unavailable) throw cause;
      this.stop();
      throw new Refusal("That code crashed Python. A fresh one starts on the next run.", { cause });
    }
  }
}

export const scratchpadPython = new ScratchpadPython(OWN_PACKS);
