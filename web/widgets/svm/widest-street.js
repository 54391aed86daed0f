import { html } from "lit";
import { button, slider } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { PointEditor } from "../../parts/point-editor.js";
import { canvas, CLASS_NAMES, drawAxes, drawPoints, drawStreet } from "../../parts/street.js";
import { readouts } from "../../parts/tables.js";

/**
 * @typedef {import("../../parts/plot.js").Point} Point
 * @typedef {{bounds: number[][], street: import("../../parts/street.js").Street | null, support: Point[], needed?: Point[], width?: string, wrong?: number, note: string}} View
 * @extends {Demo<{points: Point[], c: number}, View>}
 */
class WidestStreet extends Demo {
  editor = new PointEditor(this, "points", CLASS_NAMES);

  /** @override */
  draw() {
    const { bounds, street, support, needed, width = "none", wrong = "none", note } = this.view;
    const plot = canvas(this, bounds);
    const picture = [
      drawAxes(plot),
      drawStreet(plot, street),
      support.map((point) => plot.ring(point)),
      drawPoints(plot, this.editor),
    ];
    const prune = () => needed && this.set({ points: needed });
    return html`<div class="split">
      <div>
        ${plot.draw("Two classes and the street between them. Support vectors are ringed.", picture, this.editor.tapToAdd(plot))}
      </div>
      <div>
        <div class="controls">${slider(this, "c", "Strictness, C")}</div>
        ${readouts({ "Street width": width, "Support vectors": support.length, "On the wrong side": wrong })}
        <div role="status">${note && html`<p class="note">${note}</p>`}</div>
        ${button("prune", "Remove all the other points", prune)}
        ${this.editor.controls(plot, [0, 0])}
      </div>
    </div>`;
  }
}

customElements.define("lab-widest-street", WidestStreet);
