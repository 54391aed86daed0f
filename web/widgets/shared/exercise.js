import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { CodeBox } from "../../parts/code-box.js";
import { checkbox, control } from "../../parts/controls.js";
import { drawFileActions } from "../../parts/exercise/file-actions.js";
import { Help } from "../../parts/exercise/help.js";
import { Prompt } from "../../parts/exercise/prompt.js";
import { drawResults } from "../../parts/exercise/results.js";
import { Stepper } from "../../parts/exercise/stepper.js";
import { Scored } from "../../parts/scored.js";
import { fetchText } from "../../runtime/fetching.js";
import { Stopped } from "../../runtime/python.js";
import { hiddenControls, options } from "../../runtime/site.js";
import { askStudent, grade, myCode, startStudent } from "../../runtime/student.js";

/**
 * @typedef {{code: string}} State Empty until the student changes the starter.
 * @typedef {{functions: Record<string, import("../../parts/verdicts.js").Verdict>, notes: string[], prints: string, doubt: string}} Report
 * @typedef {Record<string, [request: object, outcome: unknown[]]>} Replays For Python to read.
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
export class Exercise extends Scored {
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
  /** @type {Replays} */
  replays = {};
  /** @type {Set<AbortController>} All that is under way in the student's interpreter. */
  jobs = new Set();
  /** @type {AbortController | undefined} The job that is testing the student's file. */
  running;
  /** @type {Oddities["found"]} */
  oddities = [];
  stepper = new Stepper(this);
  prompt = new Prompt(this);
  help = this.freshHelp();
  message = "";
  showingSolution = false;
  solution = "";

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
    this.stop();
    this.stepper.close();
    this.show({ report: undefined, replays: {}, message: "", showingSolution: false });
    this.show({ prompt: new Prompt(this), help: this.freshHelp() });
    super.startOver();
    this.box.editor?.forgetHistory();
  }

  freshHelp() {
    return Object.fromEntries(this.view.names.map((name) => [name, new Help(this, name)]));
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

  get offersSolution() {
    return SOLUTION_OFFERED && Boolean(this.view.files.solution);
  }

  fetchSolution() {
    return fetchText(this.view.files.solution ?? "");
  }

  showSolution() {
    return this.attempt(async () => {
      this.solution = await this.fetchSolution();
      this.showingSolution = true;
    });
  }

  /**
   * Does work in the student's interpreter, which Stop can end.
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} work
   */
  async stoppable(work, job = new AbortController()) {
    this.prepare();
    this.jobs.add(job);
    this.show({ notice: "", message: "" });
    try {
      return await work(job.signal);
    } finally {
      this.jobs.delete(job);
    }
  }

  /**
   * @param {string} name A function of `labs` that handles the student's code.
   * @param {object} args
   */
  explore(name, args) {
    return this.stoppable((signal) => askStudent(name, args, signal));
  }

  /**
   * @param {string} source
   * @returns {Promise<{report: Report, score: number, replays: Replays}>}
   */
  test(source, job = new AbortController()) {
    const suite = () => fetchText(this.view.files.suite);
    return this.stoppable(async (signal) => grade(await suite(), source, signal), job);
  }

  run() {
    this.running?.abort(new Stopped());
    const running = new AbortController();
    this.stepper.close();
    this.show({ running });
    return this.attempt(async () => {
      try {
        const tested = this.box.code;
        const { report, score, replays } = await this.test(tested, running);
        Object.assign(this, { report, tested, replays });
        this.save({}, score);
      } finally {
        if (this.running === running) this.running = undefined;
      }
    });
  }

  stop() {
    this.jobs.forEach((job) => job.abort(new Stopped()));
    this.show({ message: "Stopped. Your code is as you left it." });
  }

  async showEditor() {
    this.show({ showingSolution: false });
    await Promise.all([this.attempt(() => this.box.load()), this.updateComplete]);
    return this.box.editor;
  }

  /** @param {number} line */
  async goToLine(line) {
    (await this.showEditor())?.goToLine(line);
  }

  /** @param {string} name */
  async goToFunction(name) {
    const isFound = (await this.showEditor())?.goToFunction(name);
    this.show({ notice: isFound ? "" : `Your file has no function called ${name}.` });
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
    const solution = () =>
      html`<div class="code-box solution">
        <pre tabindex="0">${this.box.drawCode(this.solution)}</pre>
      </div>`;
    return html`<div class="split">
        <div class="desk">
          <div class="tabs">
            ${tab(`${this.view.module}.py`, false)}${this.offersSolution ? control("solution", tab("Solution", true)) : nothing}
          </div>
          <div ?hidden=${this.showingSolution}>${this.box.draw()}${this.drawOddities()}</div>
          ${this.showingSolution ? guard([this.box.editor], solution) : nothing}${this.prompt.draw()}
        </div>
        <div>
          <div class="controls run">
            <button class="primary" @click=${this.run}>Run tests</button>
            <button ?disabled=${!this.jobs.size} @click=${this.stop}>Stop</button>
            <b role="status" class="total">${this.total}</b>
          </div>
          ${this.stepper.draw()}
          <div ?hidden=${this.stepper.isOpen}>${drawResults(this)}</div>
        </div>
      </div>
      ${drawFileActions(this)}${this.drawVersions()}${this.drawDemoSwitch()}`;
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

  drawDemoSwitch() {
    if (!document.querySelector("lab-knn-demo")) return nothing;
    const jump = (/** @type {string} */ id, /** @type {string} */ label) =>
      html`<button
        class="quiet"
        @click=${() => document.getElementById(id)?.parentElement?.scrollIntoView()}
      >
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
