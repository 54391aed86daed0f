import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { Demo } from "../../parts/demo.js";
import { handle } from "../../parts/handles.js";
import { Plot, queryMark, room } from "../../parts/plot.js";
import { table } from "../../parts/tables.js";

/**
 * @typedef {import("../../parts/plot.js").Point} Point
 * @typedef {{name: string, rank: number, value: string, equally_near: Point[]}} Ranked
 * @typedef {{name: string, ranking: Ranked[], verdict: string}} Measure
 * @extends {Demo<{customer: Point}, {bounds: number[][], customers: Record<string, Point>, measures: Measure[]}>}
 */
class Distances extends Demo {
  /** @override */
  draw() {
    return html`<div class="trio">${this.view.measures.map((m) => this.drawMeasure(m))}</div>`;
  }

  /** @param {Measure} measure */
  drawMeasure({ name, ranking, verdict }) {
    const { bounds, customers } = this.view;
    const plot = new Plot(room(this, 0.32), bounds, { margin: { left: 38, right: 10 } });
    const move = (/** @type {Point} */ to) => this.set({ customer: plot.snap(to, 0.1) });
    const labelOf = (/** @type {string} */ who) => Object.keys(customers).indexOf(who);
    const picture = [
      guard([plot.width], () =>
        plot.axes({ title: "electronics orders" }, { title: "grocery orders" }),
      ),
      plot.clip(
        ranking.map((row) => plot.line(row.equally_near, `curve thin class-${labelOf(row.name)}`)),
      ),
      Object.entries(customers).map(([who, point], label) => [
        plot.marks([point], label, 6),
        plot.label(point, who, `class-${label}`, [-12, -8]),
      ]),
      handle(
        plot,
        { name: "New customer", point: this.state.customer, step: 0.5, move },
        queryMark(),
      ),
    ];
    const head = ["Customer", "Rank", name === "Cosine" ? "Similarity" : "Distance"];
    return html`<div>
      <p class="subtitle" role="status">${name} <small>${verdict}</small></p>
      ${plot.draw(`${name}: through each customer, all that is equally near`, picture, move)}
      ${table(
        `${name} ranking`,
        head,
        ranking.map((row) => [row.name, row.rank, row.value]),
        "untitled",
      )}
    </div>`;
  }
}

customElements.define("lab-distances", Distances);
