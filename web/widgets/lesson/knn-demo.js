import { html, svg } from "lit";
import { CodeDemo } from "../../parts/code-demo.js";
import { choice, slider, toggle } from "../../parts/controls.js";
import { handle } from "../../parts/handles.js";
import { key, Plot, queryMark, room } from "../../parts/plot.js";
import { PointEditor } from "../../parts/point-editor.js";
import { Shading } from "../../parts/regions.js";
import { table } from "../../parts/tables.js";

/**
 * @typedef {import("../../parts/plot.js").Point} Point
 * @typedef {{k: number, unit: string, standardise: boolean, query: Point, students: Point[]}} State
 *
 * @typedef {object} View
 * @property {number[][]} bounds
 * @property {number} units_per_hour
 * @property {number} k
 * @property {number} largest_k
 * @property {number[]} outline The neighbourhood's two radii, in hours.
 * @property {{index: number, label: number, study_gap: string, sleep_gap: string, distance: string}[]} neighbours
 * @property {string} vote
 * @property {number[]} left_out The students who tie with the last voter.
 * @property {string} tie
 * @property {number} prediction
 * @property {string} outcome
 */

const OUTCOMES = ["fail", "pass"];

/** @extends {CodeDemo<State, View>} */
class KnnDemo extends CodeDemo {
  editor = new PointEditor(this, "students", OUTCOMES);
  shading = new Shading(this, () => ({ ...this.viewed, query: undefined }));

  /** @override */
  answered() {
    this.shading.update();
  }

  /** @override */
  draw() {
    const { k, largest_k, vote, tie, prediction, outcome } = this.view;
    return html`<div class="controls">
        ${slider(this, "k", "Neighbours, k", { step: 2, max: largest_k, shown: k })}
        ${choice(this, "unit", "Study time in")}
        ${toggle(this, "standardise", "Standardise")}${this.drawCodeSwitch()}
      </div>
      ${this.drawComparison()}
      <div class="split">
        <div>${this.drawPlot()}</div>
        <div>
          <p class="verdict" role="status">
            ${this.compared("vote", vote)}
            <strong>Prediction: ${this.compared("outcome", key(prediction, outcome))}</strong>
          </p>
          ${this.drawTable()}
          <div role="status">${tie && html`<p class="note">${tie}</p>`}</div>
        </div>
      </div>`;
  }

  drawPlot() {
    const { bounds, units_per_hour, outline, neighbours, left_out, prediction } = this.view;
    const { query, unit } = this.state;
    const plot = new Plot(room(this, 0.6), bounds, { margin: { left: 40 } });
    const near = neighbours.map(({ index }) => this.viewed.students[index]);
    const tied = left_out.map((index) => this.viewed.students[index]);
    const move = (/** @type {Point} */ to) => this.set({ query: plot.snap(to, 0.01) });
    const [rx, ry] = [plot.x(outline[0]) - plot.x(0), plot.y(0) - plot.y(outline[1])];
    const picture = svg`${this.shading.draw(plot)}
      ${plot.axes(
        { title: `${unit} studied`, format: (hours) => hours * units_per_hour },
        { title: "hours slept" },
      )}
      ${plot.clip(svg`<ellipse class="reach-outline" transform=${plot.at(this.viewed.query)} rx=${rx} ry=${ry} />`)}
      ${near.map((point) => [plot.line([query, point], "spoke"), plot.ring(point)])}
      ${tied.map((point) => plot.ring(point, 11, "dashed"))}
      ${near.slice(0, 9).map((point, i) => plot.label(point, i + 1, "rank", [15, -9]))}
      ${this.editor.draw(plot)}
      ${handle(plot, { name: "The new student", point: query, step: 0.1, move, kind: "new" }, queryMark(prediction))}`;
    return html`${plot.draw("Past students by time studied and slept", picture, move)}
    ${this.view.comparison && html`<p class="help">The shading is the built-in k-NN’s, not your code’s.</p>`}
    ${this.editor.controls(plot, query, [query])}`;
  }

  drawTable() {
    const [study, sleep] = this.viewed.standardise ? ["SD", "SD"] : [this.viewed.unit, "hours"];
    const rows = this.view.neighbours.map((row, i) => [
      this.compared(
        `neighbours.${i}.who`,
        html`<span class="unbroken">${i + 1}. ${key(row.label, OUTCOMES[row.label])}</span>`,
      ),
      this.compared(`neighbours.${i}.study_gap`, row.study_gap),
      this.compared(`neighbours.${i}.sleep_gap`, row.sleep_gap),
      this.compared(`neighbours.${i}.distance`, html`<b>${row.distance}</b>`),
    ]);
    const head = [
      "Nearest",
      html`Study gap <small>${study}</small>`,
      html`Sleep gap <small>${sleep}</small>`,
      "Distance",
    ];
    return table("Who votes", head, rows, "tall");
  }
}

customElements.define("lab-knn-demo", KnnDemo);
