import { proxy } from "comlink";
import { html, nothing } from "lit";
import { CodeBox } from "../../parts/code-box.js";
import { button } from "../../parts/controls.js";
import { Saved } from "../../parts/saved.js";
import { Interpreter, quick, Refusal, Stopped, Unavailable } from "../../runtime/python.js";
import { address } from "../../runtime/site.js";

const OWN_PACKS = { packs: ["stdlib", "numpy"], afresh: true };
const own = new Interpreter(OWN_PACKS);

/** @extends {Saved<object, {examples: Record<string, string>}>} */
class Scratchpad extends Saved {
  box = new CodeBox({
    label: "Scratchpad",
    run: () => this.run(),
    edited: (code) => this.record({ code }),
    wiping: () => this.keepTyping(),
  });
  output = "";
  printedSoFar = "";
  running = false;
  /** @type {{pyodide: string, megabytes: number} | undefined} A download that awaits consent. */
  offer;

  /** @override */
  restore() {
    const { code } = this.saved;
    this.box.code = code && typeof code === "string" ? code : Object.values(this.view.examples)[0];
  }

  /** @override */
  startOver() {
    if (this.running) this.stop();
    this.output = "";
    super.startOver();
    this.box.editor?.forgetHistory();
  }

  /** @param {string} example */
  load(example) {
    this.replaceTyping({ code: "" }, "an example");
    this.box.code = example;
  }

  /** @override */
  appeared() {
    this.attempt(() => this.box.load());
  }

  /** @param {boolean} [agreed] To the download on offer. */
  async run(agreed) {
    if (this.running) return;
    const {
      offer,
      box: { code },
    } = this;
    this.show({ running: true, offer: undefined, output: "", printedSoFar: "", notice: "" });
    await this.attempt(async () => {
      const packages = await this.ask("packages_needed", { code }, quick);
      if (packages.length && !own.settings.distribution) {
        if (!(agreed && offer))
          return (this.offer = await (await fetch(address("settings.json"))).json());
        await useDistribution(offer.pyodide);
      }
      const relay = (/** @type {string} */ text) => (this.printedSoFar += text);
      if (this.running)
        this.output = (await runCode(code, packages, relay)) || "(Nothing was printed.)";
    });
    this.show({ running: false });
  }

  stop() {
    own.stop();
    this.show({ running: false, output: `${this.printedSoFar}\nStopped.`.trim() });
  }

  /** @override */
  draw() {
    const { offer, output, running } = this;
    const loaders = Object.entries(this.view.examples).map(([name, code]) =>
      button("examples", `Load: ${name}`, () => this.load(code), "quiet"),
    );
    return html`<p class="title">Scratchpad</p>
      ${this.box.draw()}
      <div class="controls">
        <button class="primary" @click=${() => this.run()}>Run</button>
        <button ?disabled=${!running} @click=${this.stop}>Stop</button>${loaders}
      </div>
      ${this.drawVersions()}
      <div role="status">
        ${running ? html`<p class="help">Running…</p>` : nothing}
        ${
          offer &&
          html`<p class="note">
            scikit-learn is not part of this site. It is a download of about ${offer.megabytes} MB
            from ${new URL(address(offer.pyodide)).host}.
            <button @click=${() => this.run(true)}>Download and run</button>
          </p>`
        }
        ${output && html`<pre class="printed" tabindex="0">${output}</pre>`}
      </div>`;
  }
}

/** @type {(from: string, cause: unknown) => Refusal} */
const unreachable = (from, cause) =>
  new Refusal(
    `scikit-learn could not be downloaded from ${from}. Our own models work without it.`,
    { cause },
  );

/** @param {string} from */
async function useDistribution(from) {
  const base = address(from.replace(/\/?$/, "/"));
  try {
    const response = await fetch(`${base}pyodide-lock.json`, {
      signal: AbortSignal.timeout(20_000),
    });
    own.settings = {
      packs: ["stdlib"],
      afresh: true,
      distribution: { address: base, lock: await response.json() },
    };
    own.stop();
  } catch (cause) {
    throw unreachable(base, cause);
  }
}

/** @type {(code: string, packages: string[], relay: (text: string) => void) => Promise<string>} */
async function runCode(code, packages, relay) {
  const { distribution } = own.settings;
  try {
    if (distribution) await own.use((remote) => remote.loadPackages(["numpy", ...packages]));
  } catch (cause) {
    if (cause instanceof Stopped) throw cause;
    own.settings = OWN_PACKS;
    own.stop();
    throw unreachable(distribution?.address ?? "", cause);
  }
  try {
    return await own.use((remote) => remote.runScratchpad(code, proxy(relay)));
  } catch (cause) {
    if (cause instanceof Stopped || cause instanceof Unavailable) throw cause;
    own.stop();
    throw new Refusal("That code crashed Python. A fresh one starts on the next run.", { cause });
  }
}

customElements.define("lab-scratchpad", Scratchpad);
