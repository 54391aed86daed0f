import { html, nothing, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { examples, slider } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { PointEditor } from "../../parts/point-editor.js";
import { contour, overPlot } from "../../parts/regions.js";
import { canvas, CLASS_NAMES, drawAxes, drawPoints } from "../../parts/street.js";
import { readouts } from "../../parts/tables.js";

/**
 * @typedef {import("../../parts/plot.js").Point} Point
 * @typedef {{columns: number, rows: number, scores: number[]}} Field
 * @typedef {{bounds: number[][], field: Field | null, support: Point[], training?: string, fresh?: string, note: string}} View
 */

const EXAMPLES = {
  Underfit: { gamma: 0.003, c: 1 },
  "About right": { gamma: 0.3, c: 1 },
  Overfit: { gamma: 30, c: 100 },
};

/** @extends {Demo<{points: Point[], gamma: number, c: number}, View>} */
class Kernel extends Demo {
  editor = new PointEditor(this, "points", CLASS_NAMES);

  /** @override */
  draw() {
    const { bounds, field, support, training = "none", fresh = "none", note } = this.view;
    const plot = canvas(this, bounds);
    const picture = [
      field
        ? overPlot(
            plot,
            field,
            guard([field], () => regions(field)),
          )
        : nothing,
      drawAxes(plot),
      guard([support, plot.width], () => plot.marks(support, 1, 10, "ring faint")),
      drawPoints(plot, this.editor),
    ];
    return html`<div class="split">
      <div>
        ${plot.draw("Circles in the middle, overlapping a ring of triangles, and the boundary", picture, this.editor.tapToAdd(plot))}
      </div>
      <div>
        <div class="controls">
          ${slider(this, "gamma", "Gamma, γ")}${slider(this, "c", "Strictness, C")}
        </div>
        ${examples(this, EXAMPLES)}
        ${readouts({ "Right on these points": training, "Right on fresh ones": fresh, "Support vectors": support.length })}
        <div role="status">${note && html`<p class="note">${note}</p>`}</div>
        ${this.editor.controls(plot, [0, 0])}
      </div>
    </div>`;
  }
}

/** @param {Field} field */
function regions(field) {
  const inside = contour(field, field.scores, 0);
  return svg`<path class="region class-0" d="M0,0H${field.columns}V${field.rows}H0z${inside}" />
    <path class="region boundary class-1" d=${inside} />`;
}

customElements.define("lab-kernel", Kernel);
