import { html, nothing, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { slider } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { handle } from "../../parts/handles.js";
import { canvas, drawAxes, drawStreet } from "../../parts/street.js";

/**
 * @typedef {import("../../parts/plot.js").Point} Point
 * @typedef {{old: Point[], street: import("../../parts/street.js").Street | null, verdict: string}} Change
 * @typedef {{bounds: number[][], points: Point[], crowd: Point[], support: Point[], svm: Change, logistic: Change}} View
 * @extends {Demo<{added: number, centre: Point, c: number}, View>}
 */
class TwoLines extends Demo {
  /** @override */
  draw() {
    const { bounds, support, svm, logistic } = this.view;
    const plot = canvas(this, bounds, 1 / 3);
    const street = [drawStreet(plot, svm.street), plot.marks(support, 1, 9, "ring")];
    const line = plot.clip(logistic.street ? plot.line(logistic.street.middle, "curve") : nothing);
    return html`<div class="trio">
      ${this.drawModel(plot, "SVM", svm, street)}
      ${this.drawModel(plot, "Logistic regression", logistic, line)}
      <div class="settings">
        <div class="controls">
          ${slider(this, "added", "Circles added")}${slider(this, "c", "Strictness, C")}
        </div>
        <p class="help">
          New circles gather at the shaded spot, which you can drag. Each model’s line without them
          is dashed in purple.
        </p>
      </div>
    </div>`;
  }

  /**
   * @param {import("../../parts/plot.js").Plot} plot
   * @param {string} name
   * @param {Change} change
   * @param {unknown} boundary
   */
  drawModel(plot, name, { old, verdict }, boundary) {
    const { points, crowd } = this.view;
    const move = (/** @type {Point} */ to) => this.set({ centre: plot.snap(to, 0.01) });
    const picture = [
      drawAxes(plot),
      plot.clip(plot.line(old, "curve thin dashed class-none")),
      boundary,
      guard([plot.width], () => plot.scatter(points, 4.5)),
      plot.marks(crowd, 1, 3),
      handle(
        plot,
        { name: "The added circles", point: this.state.centre, step: 0.1, move, kind: "new" },
        svg`<circle class="reach-outline" r="22" />`,
      ),
    ];
    return html`<div>
      <p class="subtitle" role="status">${name} <small>${verdict}</small></p>
      ${plot.draw(`${name}: its line between the triangles and the circles`, picture, move)}
    </div>`;
  }
}

customElements.define("lab-two-lines", TwoLines);
