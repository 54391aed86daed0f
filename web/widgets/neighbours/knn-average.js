import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { slider } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { handle } from "../../parts/handles.js";
import { Plot, queryMark, room } from "../../parts/plot.js";

/**
 * @typedef {import("../../parts/plot.js").Point} Point
 * @typedef {{bounds: number[][], stored: Point[], curve: Point[], neighbours: Point[], mass: number, error: string, verdict: string}} View
 * @extends {Demo<{k: number, flipper: number}, View>}
 */
class KnnAverage extends Demo {
  /** @override */
  draw() {
    const { bounds, stored, curve, neighbours, mass, error, verdict } = this.view;
    const plot = new Plot(room(this), bounds, { height: 300, margin: { left: 60 } });
    const move = (/** @type {Point} */ to) => this.set({ flipper: plot.snap(to, 0.5)[0] });
    const point = [this.state.flipper, Math.round(mass)];
    const picture = [
      guard([plot.width], () => [
        plot.axes({ title: "flipper length (mm)" }, { title: "body mass (g)" }),
        plot.marks(stored, 1, 3, "dot"),
      ]),
      plot.marks(neighbours, 1, 4),
      plot.line(curve, "curve class-none"),
      handle(plot, { name: "New penguin", point, step: 1, move }, queryMark()),
    ];
    return html`<div class="controls">${slider(this, "k", "Neighbours, k")}</div>
      ${plot.draw("Penguins' mass against flipper length, with the prediction as a line", picture, move)}
      <p class="verdict" role="status">
        <strong>${verdict}</strong> On held-out penguins, this k is off by ${error} on average.
      </p>`;
  }
}

customElements.define("lab-knn-average", KnnAverage);
