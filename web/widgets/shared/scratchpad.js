import { html, nothing } from "lit";
import { CodeBox } from "../../parts/code-box.js";
import { button } from "../../parts/controls.js";
import { Saved } from "../../parts/saved.js";
import { Stopped } from "../../runtime/python.js";
import { scratchpadPython } from "../../runtime/scratchpad-python.js";
import { address } from "../../runtime/site.js";
import { onItemChange, store } from "../../runtime/store.js";

/** @typedef {{pyodide: string, megabytes: number}} Offer Where scikit-learn is, and its size. */

/** The module name and saved code of each exercise that the student has begun. */
function ownFiles() {
  return [...store.items.keys()].sort().flatMap((id) => {
    const name = id === "exercise" ? "classify" : /^exercise-([a-z]\w*)$/i.exec(id)?.[1];
    const code = name && store.latest(id)?.state.code;
    return code && typeof code === "string" ? [[name, code]] : [];
  });
}

/** @extends {Saved<object, {examples: Record<string, string>}>} */
class Scratchpad extends Saved {
  box = new CodeBox({
    label: "Scratchpad",
    run: () => this.run(),
    edited: (code) => this.record({ code }),
    wiping: () => this.keepTyping(),
  });
  output = "";
  /** @type {string[]} What matplotlib drew, as addresses of pictures. */
  figures = [];
  /** @type {string[]} What the code imports from the distribution. */
  packages = [];
  /** @override */
  interpreter = scratchpadPython;
  /** @type {AbortController | undefined} */
  running;
  /** What the run is downloading, or "" once it has all that it needs. */
  awaited = "";
  /** @type {Offer | undefined} A download that awaits consent. */
  offer;

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    this.interpreter.addEventListener("download", () => this.requestUpdate());
    onItemChange(() => this.requestUpdate());
  }

  /** @override */
  restore() {
    const { code } = this.saved;
    this.box.code = code && typeof code === "string" ? code : Object.values(this.view.examples)[0];
  }

  /** @override */
  startOver() {
    if (this.running) this.stop();
    this.output = "";
    this.figures = [];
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

  /** @param {Offer} [accepted] */
  run(accepted) {
    return this.attempt(async () => {
      if (this.running) return;
      const running = new AbortController();
      this.show({ running, awaited: "Python", offer: undefined, notice: "" });
      this.show({ output: "", figures: [] });
      try {
        await this.#execute(this.box.code, accepted, running.signal);
      } finally {
        if (this.running === running) this.running = undefined; // A later run may be under way.
      }
    });
  }

  /** @type {(code: string, accepted: Offer | undefined, signal: AbortSignal) => Promise<void>} */
  async #execute(code, accepted, signal) {
    const packages = (this.packages = await this.ask("packages_needed", { code }));
    if (packages.length) {
      const from = this.interpreter.settings.distribution?.address ?? accepted?.pyodide;
      if (!from) {
        this.offer = await (await fetch(address("settings.json"), { signal })).json();
        return;
      }
      this.show({ awaited: packages.join(", ") });
      await this.interpreter.install(packages, from, signal);
    }
    await this.ask("keep_files", { files: ownFiles() });
    this.show({ awaited: "" });
    let isOver = false; // A print can arrive after the result, which already holds it.
    const relay = (/** @type {string} */ text) =>
      isOver || signal.aborted || this.show({ output: this.output + text });
    this.output = await this.interpreter.run(code, relay);
    isOver = true;
    this.figures = await this.ask("take_figures");
    if (!this.figures.length) this.output ||= "(Nothing was printed.)";
  }

  stop() {
    this.running?.abort(new Stopped());
    this.interpreter.stop();
    this.show({ running: undefined, output: `${this.output.trimEnd()}\nStopped.`.trimStart() });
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
        <button aria-disabled=${!running} @click=${() => running && this.stop()}>Stop</button
        >${loaders}
      </div>
      ${this.drawOwnFiles()}${this.drawVersions()}
      <div role="status">
        ${running ? this.drawProgress() : nothing}
        ${
          offer &&
          html`<p class="note">
            This needs ${this.packages.join(", ")}, which this site does not hold. It is a download
            of about ${offer.megabytes} MB from ${new URL(address(offer.pyodide)).host}.
            <button @click=${() => this.run(offer)}>Download and run</button>
          </p>`
        }
        ${output && html`<pre class="printed" tabindex="0" aria-busy=${Boolean(running)}>${output}</pre>`}
        ${this.figures.map((src, i) => html`<img class="drawn" src=${src} alt="Figure ${i + 1}" />`)}
      </div>`;
  }

  drawOwnFiles() {
    const names = ownFiles().map(([name]) => name);
    return html`<p class="help">
      ${
        names.length
          ? html`Your own code is here too: <code>import ${names.join(", ")}</code>`
          : "Once you have begun an exercise, you can import its file here."
      }
    </p>`;
  }

  drawProgress() {
    if (!this.awaited) return html`<p class="help">Running…</p>`;
    const megabytes = (this.interpreter.downloaded / 1e6).toFixed(1);
    return html`<p class="help">
      Loading ${this.awaited}… <span aria-hidden="true">${megabytes} MB so far</span>
    </p>`;
  }
}

customElements.define("lab-scratchpad", Scratchpad);
