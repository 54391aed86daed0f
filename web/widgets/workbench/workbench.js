import { html, nothing } from "lit";
import { button, checkbox, control, menu } from "../../parts/controls.js";
import { bytesOf, filePicker } from "../../parts/files.js";
import { drawComparison, drawDetails } from "../../parts/model-results.js";
import { table } from "../../parts/tables.js";
import { Widget } from "../../parts/widget.js";
import { background, Stopped } from "../../runtime/python.js";

/**
 * @typedef {import("../../parts/model-results.js").Summary} Summary
 * @typedef {import("../../parts/model-results.js").Result} Result
 * @typedef {{columns: string[], rows: number, preview: {row: number, cells: string[]}[], suggested_label: string}} Table
 */

/** @extends {Widget<object, {bytes: number, rows: number}>} */
class Workbench extends Widget {
  /** @override */
  interpreter = background;
  /** @type {{name: string, data: Uint8Array} | undefined} */
  file;
  /** @type {Table | undefined} */
  table;
  /** @type {{label: string, inputs?: string[], decimal: string | null}} */
  choices = { label: "", decimal: null };
  /** @type {Summary | undefined} */
  summary;
  /** @type {Record<string, Result>} */
  results = {};
  /** @type {Record<string, {label: string, probability: number | null}>} */
  predictions = {};
  inspected = "";
  /** What is being done, or "" when nothing is. */
  activity = "";
  #isOpen = false;

  /** @override */
  appeared() {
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
    const data = await bytesOf(file, this.view.bytes);
    Object.assign(this, { file: { name: file.name, data }, table: undefined });
    this.#isOpen = false;
    this.compare({ label: "", inputs: undefined, decimal: null });
  }

  /** @param {string} name */
  openSample(name) {
    this.attempt(async () =>
      this.open(new File([await this.interpreter.call("samples.as_csv", { name })], `${name}.csv`)),
    );
  }

  /** Ending the interpreter is the only way to interrupt it, and it forgets the table. */
  cancel() {
    this.interpreter.stop();
    this.#isOpen = false;
    this.show({ activity: "", summary: undefined });
  }

  /** @param {Partial<Workbench["choices"]>} changes */
  compare(changes = {}) {
    if (this.activity) this.cancel();
    const choices = Object.assign(this.choices, changes);
    this.show({
      summary: undefined,
      results: {},
      predictions: {},
      notice: "",
      activity: "Reading the file…",
    });
    return this.attempt(async () => {
      try {
        if (!this.#isOpen) this.table = await this.ask("open_file", { data: this.file?.data });
        this.#isOpen = true;
        choices.label ||= this.table?.suggested_label ?? "";
        /** @type {Summary} */
        const summary = await this.ask("choose", choices);
        for (const { key, name } of summary.models) {
          this.show({ summary, activity: `Training ${name}…` });
          this.results[key] = await this.ask("run", { model: key });
        }
        this.activity = "";
      } catch (error) {
        if (!(error instanceof Stopped)) this.activity = "";
        throw error;
      }
    });
  }

  predict() {
    const boxes = /** @type {NodeListOf<HTMLInputElement>} */ (
      this.querySelectorAll(".new-row input")
    );
    this.show({ predictions: {}, notice: "" });
    this.attempt(async () => {
      this.predictions = await this.ask("predict", { values: [...boxes].map((box) => box.value) });
    });
  }

  /** @override */
  draw() {
    const { summary, results, inspected } = this;
    const inspect = (/** @type {string} */ inspected) => this.show({ inspected });
    return html`<div class="drop">
        <p><b>Drop a CSV file here.</b> It stays on this device.</p>
        <div class="controls">
          ${filePicker("Choose a file", ".csv,.tsv,.txt", (file) => this.open(file))}
          ${["penguins", "wine"].map((name) => button("examples", `Try ${name}`, () => this.openSample(name), "quiet"))}
        </div>
      </div>
      ${this.table ? [this.drawTable(this.table), this.drawInputs(this.table)] : nothing}
      ${this.drawProgress()}${summary ? drawComparison(summary, results) : nothing}
      ${summary && !this.activity ? [drawDetails(summary, results, inspected, inspect), this.drawNewRow(summary)] : nothing}`;
  }

  /** @param {Table} contents */
  drawTable({ columns, rows, preview }) {
    const { label, decimal } = this.choices;
    const cells = preview.map(({ row, cells }) => [row, ...cells]);
    /** @type {[string, string][]} */
    const marks = [
      ["", "Work it out"],
      [".", "Point: 1.5"],
      [",", "Comma: 1,5"],
    ];
    return html`${table(`${this.file?.name}: ${rows.toLocaleString("en")} rows`, ["Row", ...columns], cells, "preview")}
      <div class="controls">
        ${control(
          "label",
          menu(
            "Label column",
            columns.map((c) => [c, c]),
            label,
            (label) => this.compare({ label, inputs: undefined }),
          ),
        )}
        ${control(
          "decimal",
          menu("Decimal mark", marks, decimal ?? "", (mark) =>
            this.compare({ decimal: mark || null }),
          ),
        )}
      </div>`;
  }

  drawProgress() {
    const done = Object.keys(this.results).length;
    const idle = this.file && !this.summary && !this.notice;
    return html`<div role="status">
      ${
        this.activity
          ? html`<div class="controls">
              <span>${this.activity}</span><button @click=${this.cancel}>Cancel</button>
              <progress
                aria-label="Progress"
                max=${(this.summary?.models.length ?? 4) + 1}
                value=${this.summary ? done + 1 : 0}
              ></progress>
            </div>`
          : idle
            ? html`<p class="note">
                Cancelled. <button @click=${() => this.compare()}>Start again</button>
              </p>`
            : nothing
      }
    </div>`;
  }

  /**
   * Drawn also while there is no result, so that a refused choice can be taken back.
   * @param {Table} contents
   */
  drawInputs({ columns }) {
    const { inputs = [], notes = [] } = this.summary ?? { inputs: this.choices.inputs };
    const boxes = columns
      .filter((column) => column !== this.choices.label)
      .map((column) =>
        checkbox(column, inputs.includes(column), (on) =>
          this.compare({
            inputs: on ? [...inputs, column] : inputs.filter((name) => name !== column),
          }),
        ),
      );
    return html`<details>
        <summary>Inputs: ${inputs.length} of ${boxes.length} columns</summary>
        <div class="controls">${boxes}</div>
      </details>
      ${
        notes.length
          ? html`<ul class="note">
              ${notes.map((note) => html`<li>${note}</li>`)}
            </ul>`
          : nothing
      }`;
  }

  /** @param {Summary} summary */
  drawNewRow({ inputs, example, models }) {
    const fields = inputs.map(
      (name, i) =>
        html`<label class="field"
          ><span>${name}</span><input type="text" .value=${example[i]}
        /></label>`,
    );
    const rows = models
      .filter(({ key }) => key in this.predictions)
      .map(({ key, name }) => [
        name,
        this.predictions[key].label,
        this.predictions[key].probability?.toFixed(2) ?? "not given",
      ]);
    const outdate = () => this.show({ predictions: {} });
    const enter = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && this.predict();
    return html`<p class="subtitle">Predict a new row</p>
      <div class="new-row" @input=${outdate} @keydown=${enter}>${fields}</div>
      <div class="controls"><button class="primary" @click=${this.predict}>Predict</button></div>
      <div role="status">
        ${rows.length ? table("Predictions", ["Model", "Says", "Probability"], rows) : nothing}
      </div>`;
  }
}

customElements.define("lab-workbench", Workbench);
