import { html, nothing } from "lit";
import { CodeBox } from "../../parts/code-box.js";
import { button, checkbox, control } from "../../parts/controls.js";
import { drawHints, withCode } from "../../parts/feedback.js";
import { bytesOf, copy, download, filePicker } from "../../parts/files.js";
import { Scored } from "../../parts/scored.js";
import { drawVerdict, STATUS } from "../../parts/verdicts.js";
import { fetchText } from "../../runtime/fetching.js";
import { Stopped } from "../../runtime/python.js";
import { hiddenControls, options } from "../../runtime/site.js";
import { grade, myCode, startStudent } from "../../runtime/student.js";

/**
 * @typedef {{code: string}} State Empty until the student changes the starter.
 * @typedef {{functions: Record<string, import("../../parts/verdicts.js").Verdict>, notes: string[], prints: string, doubt: string}} Report
 * @typedef {{found: {line: number, character: string, name: string}[], repaired: string}} Oddities
 */

/**
 * @typedef {object} View
 * @property {string} module
 * @property {string[]} names
 * @property {number[]} points
 * @property {Record<string, string[]>} hints
 * @property {string} starter
 * @property {string[]} libraries
 * @property {number} limit
 * @property {{suite: string, tests: string, solution?: string}} files
 */

const SOLUTION_OFFERED =
  !hiddenControls.has("solution") && !/^(no|false|off|0)$/i.test(options.get("solution") ?? "");

/** @extends {Scored<State, View>} */
class Exercise extends Scored {
  /** @override */
  state = { code: "" };
  box = new CodeBox({
    label: `${this.view.module}.py`,
    run: () => this.run(),
    edited: (code) => this.edited(code),
    wiping: () => this.keepTyping(),
  });
  /** @type {Report | undefined} */
  report;
  /** The code that the report is about. */
  tested = "";
  /** @type {AbortController | undefined} */
  running;
  /** @type {Oddities["found"]} */
  oddities = [];
  /** @type {Record<string, number>} */
  hintsShown = {};
  message = "";
  showingSolution = false;
  solutionHtml = "";

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    this.addEventListener("focusin", () => this.prepare());
    myCode.addEventListener("change", () => this.requestUpdate());
  }

  /** @override */
  appeared() {
    this.attempt(() => this.box.load());
  }

  /** @override */
  restore() {
    super.restore();
    this.box.code = this.state.code || this.view.starter;
    if (this.oddities.length) this.findOddities();
  }

  /** @override */
  startOver() {
    this.running?.abort(new Stopped());
    this.show({ report: undefined, hintsShown: {}, message: "" });
    super.startOver();
    this.box.editor?.forgetHistory();
  }

  /** @param {string} code */
  edited(code) {
    this.message = "";
    this.save(this.stateWith(code));
    this.checkCharacters();
  }

  /**
   * @param {string} code
   * @param {string} cause
   */
  replace(code, cause) {
    this.show({ notice: "", message: "" });
    this.replaceTyping(this.stateWith(code), cause);
    this.checkCharacters();
  }

  /** @param {string} code */
  stateWith(code) {
    return { code: code === this.view.starter ? "" : code };
  }

  checkCharacters() {
    if (this.oddities.length || /[^\0-~]/.test(this.box.code)) this.findOddities();
  }

  findOddities = this.latestOnly(async () => {
    this.oddities = (await this.ask("odd_characters", { source: this.box.code })).found;
  });

  /** Starts fetching what a run needs. A failure is reported by the run. */
  prepare() {
    startStudent(this.view.libraries);
    fetchText(this.view.files.suite).catch(() => {});
  }

  showSolution() {
    return this.attempt(async () => {
      this.solutionHtml = await fetchText(this.view.files.solution ?? "");
      this.showingSolution = true;
    });
  }

  run() {
    this.prepare();
    this.running?.abort(new Stopped());
    const running = new AbortController();
    this.show({ running, notice: "", message: "" });
    return this.attempt(async () => {
      try {
        const tested = this.box.code;
        const suite = await fetchText(this.view.files.suite);
        const { report, score } = await grade(suite, tested, running.signal);
        Object.assign(this, { report, tested });
        this.save({}, score);
      } finally {
        if (this.running === running) this.running = undefined;
      }
    });
  }

  stop() {
    this.running?.abort(new Stopped());
    this.show({ message: "Stopped. Your code is as you left it." });
  }

  get passed() {
    return Object.values(this.report?.functions ?? {}).filter((v) => v.status === "passed").length;
  }

  /** @override */
  draw() {
    const tab = (/** @type {string} */ label, /** @type {boolean} */ showingSolution) =>
      html`<button
        aria-pressed=${this.showingSolution === showingSolution}
        @click=${() => (showingSolution ? this.showSolution() : this.show({ showingSolution }))}
      >
        ${label}
      </button>`;
    return html`<div class="split">
        <div>
          <div class="tabs">
            ${tab(`${this.view.module}.py`, false)}${SOLUTION_OFFERED && this.view.files.solution ? control("solution", tab("Solution", true)) : nothing}
          </div>
          <div ?hidden=${this.showingSolution}>${this.box.draw()}${this.drawOddities()}</div>
          ${this.showingSolution ? html`<div class="code-box solution" .innerHTML=${this.solutionHtml}></div>` : nothing}
        </div>
        <div>${this.drawResults()}</div>
      </div>
      ${this.drawFileActions()}`;
  }

  drawOddities() {
    const [first] = this.oddities;
    const repair = () =>
      this.attempt(async () => {
        const { repaired } = await this.ask("odd_characters", { source: this.box.code });
        this.replace(repaired, "a repair");
      });
    return html`<div role="status">
      ${
        first &&
        html`<p class="note">
          Line ${first.line} has <code>${first.character}</code> (${first.name}), which Python
          cannot read. <button @click=${repair}>Repair all</button>
        </p>`
      }
    </div>`;
  }

  get total() {
    const all = this.view.names.length;
    if (this.running) return "Running…";
    if (!this.report) return this.score ? `Last run: ${this.lastScore}.` : "";
    if (this.tested !== this.box.code) return `Before your edits: ${this.passed} of ${all}.`;
    if (this.passed === all && all === 1) return "It passes. Well done!";
    if (this.passed === all) return `All ${all} functions pass. Well done!`;
    return `${this.passed} of ${all} functions pass.`;
  }

  /** Only the score is stored, from which a count follows if the functions are worth the same. */
  get lastScore() {
    const { points } = this.view;
    if (new Set(points).size > 1) return `${Math.round(100 * this.score)}% of the points`;
    return `${Math.round(this.score * points.length)} of ${points.length}`;
  }

  drawResults() {
    const { names } = this.view;
    const { notes = [], prints = "", doubt = "" } = this.report ?? {};
    return html`<div class="controls run">
        <button class="primary" @click=${this.run}>Run tests</button>
        <button ?disabled=${!this.running} @click=${this.stop}>Stop</button>
        <b role="status" class="total">${this.total}</b>
      </div>
      ${[doubt, ...notes].filter(Boolean).map((note) => html`<p class="note">${withCode(note)}</p>`)}
      ${prints && html`<pre class="printed" tabindex="0"><small>Your file printed</small>${prints}</pre>`}
      ${names.map((name) => this.drawFunction(name))}`;
  }

  /** @param {string} name */
  drawFunction(name) {
    const verdict = this.report?.functions[name];
    const { word, tick } = STATUS[verdict?.status ?? "untested"];
    const [hints, shown] = [this.view.hints[name], this.hintsShown[name] ?? 0];
    const hint = () => this.show({ hintsShown: { ...this.hintsShown, [name]: shown + 1 } });
    const goToLine = async (/** @type {number} */ line) => {
      this.show({ showingSolution: false });
      await this.updateComplete;
      this.box.editor?.goToLine(line);
    };
    return html`<details
      class="function"
      data-name=${name}
      data-status=${verdict?.status ?? nothing}
      .open=${verdict?.status === "failed"}
    >
      <summary>
        <span class="tick ${tick}" aria-hidden="true"></span><code>${name}</code>
        <small
          >${verdict?.status === "passed" && verdict.waiting_for.length ? `${word}, waiting` : word}</small
        >
      </summary>
      ${verdict ? drawVerdict(verdict, goToLine) : nothing}${drawHints(hints, shown)}
      ${hints.length ? button("hint", `Hint (${Math.max(hints.length - shown, 0)} left)`, hint, "quiet") : nothing}
    </details>`;
  }

  drawFileActions() {
    const { starter, limit, module, files } = this.view;
    const upload = (/** @type {File} */ file) =>
      this.attempt(async () =>
        this.replace(await this.ask("upload", { data: await bytesOf(file, limit) }), "an upload"),
      );
    const save = () =>
      this.attempt(async () => {
        const tests = await fetchText(files.tests);
        const base64 = await this.ask("download", { module, source: this.box.code, tests });
        download(
          `${module}.zip`,
          Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)),
        );
        this.message = "If no download began, this frame blocks them: use Copy instead.";
      });
    const copyCode = async () =>
      this.show({
        message: (await copy(this.box.code)) ? "Copied." : "Select the code to copy it.",
      });
    return html`<div class="controls">
        ${control("upload", filePicker("Upload", ".py,.ipynb,.txt,.json", upload))}
        ${button("download", "Download with tests", save)}${button("copy", "Copy", copyCode)}
        ${button("reset", "Reset", () => this.replace(starter, "a reset"))}
      </div>
      <div role="status">${this.message && html`<p class="note">${this.message}</p>`}</div>
      ${this.drawVersions()}${this.drawDemoSwitch()}`;
  }

  drawDemoSwitch() {
    if (!document.querySelector("lab-knn-demo")) return nothing;
    const jump = (/** @type {string} */ id, /** @type {string} */ label) =>
      html`<button class="quiet" @click=${() => document.getElementById(id)?.scrollIntoView()}>
        ${label} ↑
      </button>`;
    return html`<div class="controls">
      ${control(
        "my-code",
        checkbox("Run the demos on my code", myCode.on, (on) => myCode.turn(on)),
      )}
      ${myCode.on ? [jump("knn-demo", "The drag demo"), jump("inbox", "The inbox")] : nothing}
    </div>`;
  }
}

customElements.define("lab-exercise", Exercise);
