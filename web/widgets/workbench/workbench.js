import { html, nothing } from "lit";
import { button, control, menu } from "../../parts/controls.js";
import { bytesOf, download, filePicker } from "../../parts/files.js";
import { room } from "../../parts/plot.js";
import { Widget } from "../../parts/widget.js";
import {
  drawLabel,
  drawPreview,
  drawReading,
  drawRoles,
  TABLE_FILES,
} from "../../parts/workbench/columns.js";
import { drawDownloads, drawNewRow, drawTuning } from "../../parts/workbench/next-steps.js";
import { drawData } from "../../parts/workbench/pictures.js";
import { drawComparison, drawMistakes, drawNotes } from "../../parts/workbench/results.js";
import { background, Stopped } from "../../runtime/python.js";

/**
 * @typedef {import("../../parts/workbench/columns.js").Reading} Reading
 * @typedef {import("../../parts/workbench/results.js").Summary} Summary
 * @typedef {import("../../parts/workbench/results.js").Model} Model
 * @typedef {import("../../parts/workbench/results.js").Validated} Validated
 * @typedef {[caption: string, work: () => Promise<unknown>]} Step
 */

const QUICKEST_FIRST = ["naive_bayes", "logistic", "knn", "svm"];

/** Everything that depends on the table, the label and the roles. */
class Findings {
  /** @type {Summary | undefined} */
  summary;
  /** @type {Record<string, import("../../parts/workbench/results.js").Result>} */
  results = {};
  /** @type {{best: string | null, verdict: string} | undefined} */
  ranking;
  /** @type {import("../../parts/workbench/pictures.js").Picture | undefined} */
  picture;
  /** @type {Record<string, import("../../parts/workbench/pictures.js").CurvePoint[]>} */
  curves = {};
  /** @type {Record<string, [string, Validated][]>} For each model, its score without each input. */
  without = {};
  /** @type {{models: Record<string, {label: string, probability: number | null}>, notes: string[]} | undefined} */
  typed;
  /** @type {string[]} */
  fileNotes = [];
  /** The key of the model that is shown in detail. */
  inspected = "";
}

/** @extends {Widget<object, {bytes: number, rows: number}>} */
export class Workbench extends Widget {
  /** @override */
  interpreter = background;
  /** @type {{name: string, data: Uint8Array} | undefined} */
  file;
  /** @type {Reading} */
  reading = { header: null, decimal: null };
  /** @type {import("../../parts/workbench/columns.js").Contents | undefined} */
  contents;
  label = "";
  /** @type {Map<string, string>} The roles that the user has chosen. */
  chosen = new Map();
  /** @type {Map<string, number>} Each model's k or C, if the user has chosen it. */
  settings = new Map();
  /** @type {import("../../parts/workbench/columns.js").Casting[]} */
  roles = [];
  axes = { x: "", y: "" };
  found = new Findings();
  /** @type {{caption: string, share: number} | undefined} */
  progress;
  isCancelled = false;
  #isOpen = false;

  /** @override */
  appeared() {
    // Python gets ready while the user finds their file. If it cannot, opening the file says so.
    const warmUp = () => this.interpreter.call("workbench.warm_up").catch(() => {});
    for (const type of ["pointerdown", "dragenter"]) {
      this.addEventListener(type, warmUp, { once: true });
    }
    this.addEventListener("dragover", (event) => event.preventDefault());
    this.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      this.open(file);
    });
  }

  /** @param {File} file */
  async open(file) {
    this.file = { name: file.name, data: await bytesOf(file, this.view.bytes) };
    this.show({ label: "", chosen: new Map(), settings: new Map() });
    this.read({ header: null, decimal: null });
  }

  /** @param {string} name */
  openSample(name) {
    this.attempt(async () =>
      this.open(new File([await this.interpreter.call("samples.as_csv", { name })], `${name}.csv`)),
    );
  }

  /** @param {Partial<Reading>} changes */
  read(changes) {
    this.#isOpen = false;
    this.compare({ reading: { ...this.reading, ...changes }, contents: undefined, roles: [] });
  }

  /** Ending the interpreter is the only way to interrupt it, and it forgets the table. */
  cancel() {
    this.interpreter.stop();
    this.#isOpen = false;
    this.show({ progress: undefined, found: new Findings(), isCancelled: true });
  }

  /**
   * Runs the steps in turn, under a progress bar. A step may add others to the list.
   * @param {Step[]} steps
   */
  work(steps) {
    const given = steps.length;
    return this.attempt(async () => {
      steps.length = given; // A retry starts over.
      try {
        for (const [done, [caption, step]] of steps.entries()) {
          this.show({ progress: { caption, share: done / steps.length }, notice: "" });
          await step();
        }
        this.progress = undefined;
      } catch (error) {
        if (!(error instanceof Stopped)) this.progress = undefined;
        throw error;
      }
    });
  }

  /** @param {object} changes To the widget's fields. */
  compare(changes = {}) {
    if (this.progress) this.cancel();
    this.show({ ...changes, found: new Findings(), isCancelled: false });
    const prepare = async () => {
      if (!this.#isOpen) await this.#openFile();
      if (!this.label) return;
      const choices = { label: this.label, chosen: [...this.chosen] };
      this.roles = await this.ask("roles", choices);
      this.found.summary = await this.ask("choose", { ...choices, settings: [...this.settings] });
      steps.push(...this.#stepsFor(QUICKEST_FIRST));
    };
    /** @type {Step[]} */
    const steps = [["Reading the file…", prepare]];
    return this.work(steps);
  }

  async #openFile() {
    const contents = await this.ask("open_file", { data: this.file?.data, ...this.reading });
    this.#isOpen = true;
    const label = contents.columns.includes(this.label) ? this.label : contents.plain_label;
    this.show({ contents, label: label ?? "" });
  }

  /** @type {(keys: string[]) => Step[]} */
  #stepsFor(keys) {
    const { found } = this;
    /** @type {(verb: string, step: (model: string) => Promise<unknown>) => Step[]} */
    const each = (verb, step) =>
      keys.map((key) => [`${verb} ${this.#model(key)?.name}…`, () => step(key)]);
    const conclude = async () => {
      const ranking = await this.ask("ranking");
      const ran = this.#ran().map(({ key }) => key);
      await this.#redraw([found.inspected, ranking.best, ...ran].find((key) => ran.includes(key)));
      found.ranking = ranking;
    };
    return [
      ...each("Training", async (model) => {
        found.results[model] = await this.ask("test", { model });
      }),
      ...each("Cross-validating", async (model) => {
        found.results[model].cross_validation = await this.ask("validate", { model });
      }),
      ["Drawing…", conclude],
    ];
  }

  #model = (/** @type {string} */ key) => this.found.summary?.models.find((m) => m.key === key);

  #ran() {
    const { summary, results } = this.found;
    return summary?.models.filter(({ key }) => results[key]?.confusion) ?? [];
  }

  async #redraw(model = this.found.inspected) {
    const { found } = this;
    if (model) found.picture = await this.ask("picture", { model, ...this.axes });
    found.inspected = model;
  }

  /** @type {(model: string, value: number) => Promise<void>} */
  async change(model, value) {
    const { found } = this;
    this.settings.set(model, value);
    if (this.progress) return this.compare();
    const apply = async () => {
      const models = await this.ask("change", { model, value });
      Object.assign(found.summary ?? {}, { models });
      Object.assign(found, { typed: undefined, fileNotes: [] });
      delete found.without[model];
      steps.push(...this.#stepsFor([model]));
    };
    /** @type {Step[]} */
    const steps = [["Training…", apply]];
    await this.work(steps);
  }

  /** @type {(model: string, setting: NonNullable<Model["setting"]>) => unknown} */
  traceCurve(model, { name, options }) {
    const curve = (this.found.curves[model] ??= []);
    return this.work(
      options.map((value, i) => [
        `Trying ${name} = ${value}…`,
        async () => (curve[i] = { value, ...(await this.ask("validate_with", { model, value })) }),
      ]),
    );
  }

  /** @type {(model: string, inputs: string[]) => unknown} */
  tryWithout(model, inputs) {
    const scores = (this.found.without[model] ??= []);
    return this.work(
      inputs.map((name, i) => [
        `Trying without ${name}…`,
        async () => (scores[i] = [name, await this.ask("validate_without", { model, name })]),
      ]),
    );
  }

  predict() {
    const boxes = /** @type {NodeListOf<HTMLInputElement>} */ (
      this.querySelectorAll(".new-row input")
    );
    const { found } = this;
    found.typed = undefined;
    this.show({ notice: "" });
    this.attempt(async () => {
      found.typed = await this.ask("predict", { values: [...boxes].map((box) => box.value) });
    });
  }

  /** @param {File} file */
  predictFile(file) {
    const { found } = this;
    found.fileNotes = [];
    const predict = async () => {
      const data = await bytesOf(file, this.view.bytes);
      const { csv, notes } = await this.ask("predict_file", { model: found.inspected, data });
      download(`${stem(file.name)}-predictions.csv`, csv);
      found.fileNotes = notes;
    };
    this.work([[`Predicting ${file.name}…`, predict]]);
  }

  saveNotebook() {
    const file = this.file?.name ?? "";
    this.attempt(async () =>
      download(`${stem(file)}.ipynb`, await this.ask("as_notebook", { file })),
    );
  }

  /** @override */
  draw() {
    const { summary, results, ranking, inspected } = this.found;
    const model = this.#model(inspected);
    return html`<div class="drop">
        <p><b>Drop a CSV file or an Excel workbook here.</b> It stays on this device.</p>
        <div class="controls">
          ${filePicker("Choose a file", TABLE_FILES, (file) => this.open(file))}
          ${["penguins", "wine"].map((name) => button("examples", `Try ${name}`, () => this.openSample(name), "quiet"))}
        </div>
      </div>
      ${this.file ? this.drawColumns(this.file.name) : nothing}
      ${summary ? drawComparison(summary, results, ranking?.verdict ?? "") : nothing}
      ${summary && ranking && model ? this.drawDetails(summary, model) : nothing}`;
  }

  /** @param {string} file */
  drawColumns(file) {
    const { contents, label, roles, chosen } = this;
    /** @type {(name: string, role: string) => unknown} */
    const recast = (name, role) => this.compare({ chosen: chosen.set(name, role) });
    const relabel = (/** @type {string} */ label) => {
      chosen.delete(label);
      this.compare({ label });
    };
    return html`${contents ? drawPreview(file, contents) : nothing}
      <div role="status">
        ${contents && !label ? html`<p><b>Which column should the models predict?</b></p>` : nothing}
      </div>
      <div class="controls">
        ${contents ? drawLabel(contents, label, relabel) : nothing}
        ${drawReading(this.reading, (changes) => this.read(changes))}
      </div>
      ${roles.length ? drawRoles(roles, recast) : nothing}
      ${drawNotes((this.found.summary ?? contents)?.notes ?? [])}`;
  }

  /** @type {(summary: Summary, model: Model) => unknown} */
  drawDetails(summary, model) {
    const { picture, results } = this.found;
    /** @type {[string, string][]} */
    const models = this.#ran().map(({ key, name }) => [key, name]);
    const inspect = (/** @type {string} */ key) => this.attempt(() => this.#redraw(key));
    const turn = (/** @type {Workbench["axes"]} */ axes) => {
      this.axes = axes;
      inspect(model.key);
    };
    return html`<div class="controls">
        ${control("model", menu("Look closer at", models, model.key, inspect))}
      </div>
      ${results[model.key].confusion ? drawMistakes(summary, results[model.key]) : nothing}
      ${picture ? drawData(picture, summary.classes, room(this), turn) : nothing}
      ${drawTuning(this, summary, model)}${drawNewRow(this, summary)}${drawDownloads(this, model)}`;
  }

  /** With the progress bar, it stays in sight however long the card grows. @override */
  drawNotice() {
    const { progress, isCancelled } = this;
    const working =
      progress &&
      html`<div class="controls">
        <span>${progress.caption}</span><button @click=${this.cancel}>Cancel</button>
        <progress aria-label="Progress" value=${progress.share}></progress>
      </div>`;
    const cancelled = html`<p class="note">
      Cancelled. <button @click=${() => this.compare()}>Start again</button>
    </p>`;
    return html`<div class="working">
      <div role="status">${isCancelled ? cancelled : working}</div>
      ${super.drawNotice()}
    </div>`;
  }
}

const stem = (/** @type {string} */ file) => file.replace(/\.\w+$/, "");

customElements.define("lab-workbench", Workbench);
