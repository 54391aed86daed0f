import { html, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { toggle } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { handle } from "../../parts/handles.js";
import { canvas, drawAxes, drawStreet } from "../../parts/street.js";

/**
 * @typedef {import("../../parts/plot.js").Point} Point
 * @typedef {import("../../parts/street.js").Street | null} Street
 * @extends {Demo<{ends: Point[]}, {bounds: number[][], points: Point[], yours: Street, best: (Street & {touched: Point[]}) | null, verdict: string}>}
 */
class YourLine extends Demo {
  /** A tap on the picture brings over the end that was touched last. */
  chosen = 0;

  /** @override */
  draw() {
    const { bounds, points, yours, best, verdict } = this.view;
    const plot = canvas(this, bounds);
    const moveEnd = (/** @type {number} */ i, /** @type {Point} */ to) => {
      this.chosen = i;
      this.set({ ends: this.state.ends.with(i, plot.snap(to, 0.01)) });
    };
    const handles = this.state.ends.map((point, i) =>
      handle(
        plot,
        {
          name: `Handle ${i + 1} of your line`,
          point,
          step: 0.05,
          move: (to) => moveEnd(i, to),
          tap: () => (this.chosen = i),
          kind: "new",
        },
        svg`<circle class="query class-none" r="7" />`,
      ),
    );
    const picture = [
      drawAxes(plot),
      drawStreet(plot, best),
      drawStreet(plot, yours, "class-none"),
      best?.touched.map((point) => plot.ring(point)),
      guard([plot.width], () => plot.scatter(points, 6.5)),
      handles,
    ];
    return html`<div class="split">
      <div>
        ${plot.draw("Triangles at lower left, circles at upper right", picture, (to) => moveEnd(this.chosen, to))}
      </div>
      <div>
        <p class="verdict" role="status"><strong>${verdict}</strong></p>
        <p>Drag the two handles. Your street grows from the line until it touches a point.</p>
        ${toggle(this, "reveal", "Show the widest street")}
      </div>
    </div>`;
  }
}

customElements.define("lab-your-line", YourLine);
