import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { choice, slider, toggle } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { asPercent, key, Plot, room } from "../../parts/plot.js";
import { Shading } from "../../parts/regions.js";
import { readouts } from "../../parts/tables.js";

/**
 * @typedef {import("../../parts/plot.js").Point} Point
 * @typedef {{data: string, k: number, standardise: boolean, inputs: string}} State
 *
 * @typedef {object} View
 * @property {string[]} classes
 * @property {string[]} axes
 * @property {number[][]} bounds
 * @property {Point[]} stored
 * @property {Point[]} missed
 * @property {number[][]} curve For each k, the training and validation accuracy.
 * @property {string} training
 * @property {string} validation
 * @property {number} best_k
 */

/** @extends {Demo<State, View>} */
class ChooseK extends Demo {
  shading = new Shading(this, () => this.viewed);
  #shadedData = this.state.data;

  /** @override */
  answered() {
    if (this.#shadedData !== this.viewed.data) this.shading.clear();
    this.#shadedData = this.viewed.data;
    this.shading.update();
  }

  /** @override */
  draw() {
    const { training, validation, best_k } = this.view;
    return html`<div class="controls">
        ${choice(this, "data", "Data")}${slider(this, "k", "Neighbours, k")}
        ${choice(this, "inputs", "Measurements", { two: "these two" })}
        ${toggle(this, "standardise", "Standardise")}
      </div>
      <div class="pair">
        <div>${this.drawMap()}</div>
        <div>${this.drawCurve()}</div>
      </div>
      ${readouts({ "Training rows right": training, "Validation rows right": validation, "Best k on validation": best_k })}`;
  }

  drawMap() {
    const { classes, axes, bounds, stored, missed } = this.view;
    const plot = new Plot(room(this, 0.5), bounds, { height: 290, margin: { left: 60 } });
    return html`${plot.draw(
        `${classes.join(", ")} by ${axes.join(" and ")}; ${missed.length} validation rows missed`,
        [
          this.shading.draw(plot),
          guard([plot.width, this.viewed.data], () => [
            plot.axes({ title: axes[0] }, { title: axes[1] }),
            plot.scatter(stored, 3.2),
          ]),
          plot.scatter(missed, 3.8),
          missed.map((point) => plot.ring(point, 7.5)),
        ],
      )}
      <p class="help">
        ${classes.map((name, label) => html`${key(label, name)} `)} <br />Rings mark validation rows
        that it gets wrong.
        ${this.viewed.inputs === "all" ? "Regions cannot be drawn for more than two measurements." : ""}
      </p>`;
  }

  drawCurve() {
    const { curve } = this.view;
    const range = [Math.min(...curve.flatMap(([, ...shares]) => shares)) - 0.04, 1.02];
    const plot = new Plot(room(this, 0.5), [[1, curve[curve.length - 1][0]], range], {
      height: 290,
      logX: true,
      margin: { left: 56 },
    });
    const drawSeries = (/** @type {string} */ name, /** @type {number} */ i) => {
      const points = curve.map((row) => [row[0], row[i + 1]]);
      const kind = i ? "class-none" : "dashed";
      return [
        plot.line(points, `curve ${kind}`),
        plot.label(points[0], name, `start ${kind}`, i ? [4, 26] : [16, -6]),
      ];
    };
    const [k, ...shares] = curve.find(([k]) => k === this.viewed.k) ?? [];
    const summary = curve.map(([k, a, b]) => `k ${k}: ${asPercent(a)}, ${asPercent(b)}`).join("; ");
    return plot.draw(`Training and validation accuracy. ${summary}`, [
      guard([plot.width, String(curve)], () => [
        plot.axes(
          { title: "k", ticks: [1, 3, 9, 25, 65, 141] },
          { title: "accuracy", format: asPercent },
        ),
        ["training", "validation"].map(drawSeries),
      ]),
      plot.line(
        range.map((y) => [this.state.k, y]),
        "guide",
      ),
      shares.map((share) => plot.ring([k, share], 5)),
    ]);
  }
}

customElements.define("lab-choose-k", ChooseK);
