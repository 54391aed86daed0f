import { html, svg } from "lit";
import { Demo } from "../../parts/demo.js";
import { handle } from "../../parts/handles.js";
import { canvas, drawAxes } from "../../parts/street.js";
import { table } from "../../parts/tables.js";

/**
 * @typedef {import("../../parts/plot.js").Point} Point
 * @typedef {{rows: string[][], sum: string}} Working
 * @typedef {{bounds: number[][], shadow: Point, plain: Working, lifted: Working, kernel: string}} View
 */

const ORIGIN = [0, 0];
const HEAD = ["Input", "a", "b", "Product"];

/** @extends {Demo<{a: Point, b: Point}, View>} */
class DotProduct extends Demo {
  /** A tap on the picture brings over the point that was touched last. */
  chosen = "b";

  /** @override */
  draw() {
    const { plain, lifted, kernel } = this.view;
    const result = (/** @type {string} */ figure) => html`<span class="hit">${figure}</span>`;
    const shortWay = [
      ...plain.rows,
      ["a · b", "", "", plain.sum],
      ["Squared", "", "", result(kernel)],
    ];
    const longWay = [...lifted.rows, ["Sum", "", "", result(lifted.sum)]];
    return html`<div class="trio">
      <div>
        ${this.drawPlane()}
        <p class="verdict" role="status">Short way: ${kernel}. Long way: ${lifted.sum}.</p>
      </div>
      <div>
        ${table("The short way: the kernel", HEAD, shortWay, "summed")}
        <p class="help">
          Drag a and b. The thick line is b’s shadow on a: times a’s length, it gives a · b. A
          shadow that falls backwards is negative.
        </p>
      </div>
      ${table("The long way: lift both first", HEAD, longWay, "summed")}
    </div>`;
  }

  drawPlane() {
    const { bounds, shadow } = this.view;
    const plot = canvas(this, bounds, 1 / 3);
    const move = (/** @type {string} */ name, /** @type {Point} */ to) => {
      this.chosen = name;
      this.set({ [name]: plot.snap(to, 0.1) });
    };
    const points = Object.entries({ a: this.state.a, b: this.state.b }).map(([name, point]) => [
      plot.line([ORIGIN, point], "spoke"),
      handle(
        plot,
        {
          name: `Point ${name}`,
          point,
          step: 0.1,
          move: (to) => move(name, to),
          tap: () => (this.chosen = name),
          kind: "new",
        },
        svg`<circle class="query class-none" r="10" />
          <text class="query-sign" y="4.5" aria-hidden="true">${name}</text>`,
      ),
    ]);
    const picture = [
      drawAxes(plot),
      plot.clip([
        plot.line([this.viewed.b, shadow], "guide"),
        plot.line([ORIGIN, shadow], "curve shadow class-none"),
      ]),
      points,
    ];
    return plot.draw("Two points, each joined to the origin", picture, (to) =>
      move(this.chosen, to),
    );
  }
}

customElements.define("lab-dot-product", DotProduct);
