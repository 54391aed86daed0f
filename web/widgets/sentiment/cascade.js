import { html } from "lit";
import { slider } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { asPercent, Plot, room } from "../../parts/plot.js";
import { readouts } from "../../parts/tables.js";
import { background } from "../../runtime/python.js";

/**
 * @typedef {Record<"model" | "right" | "accuracy" | "passed_on" | "cost" | "cost_share", string>} Figures
 * @extends {Demo<{sureness: number, price: number}, Figures & {ends: number[][], curve: number[][]}>}
 */
class Cascade extends Demo {
  /** @override */
  interpreter = background;

  /** @override */
  draw() {
    const { model, right, accuracy, passed_on, cost, cost_share } = this.view;
    const { sureness, price } = this.state;
    return html`<div class="controls">
        ${slider(this, "sureness", "Pass on when less sure than", { shown: `${sureness}%` })}
        ${slider(this, "price", "An LLM answer costs", { shown: `${price.toLocaleString("en")}×` })}
      </div>
      <div class="split">
        <div>${this.drawCurve()}</div>
        <div>
          ${readouts({
            Accuracy: html`${accuracy} <small>${right}</small>`,
            "Passed on": passed_on,
            "Cost, in cheap answers": cost,
            "Cost against the LLM alone": cost_share,
          })}
          <p class="help">
            The LLM’s answers are recorded, not live. They came from <b>${model}</b>.
          </p>
        </div>
      </div>`;
  }

  drawCurve() {
    const { ends, curve } = this.view;
    const point = curve[curve.length - 1];
    const plot = new Plot(
      room(this, 0.6),
      [
        [0, 1],
        [ends[0][1] - 0.03, 1],
      ],
      { height: 300, margin: { left: 56 } },
    );
    return plot.draw(
      `Passing on the least sure ${asPercent(point[0])} takes accuracy from ${asPercent(ends[0][1])} to ${asPercent(point[1])}`,
      [
        plot.axes(
          { title: "share passed to the LLM", format: asPercent },
          { title: "accuracy", format: asPercent },
        ),
        plot.line(ends, "guide"),
        plot.label([0.5, (ends[0][1] + ends[1][1]) / 2], "at random", "start", [4, 18]),
        plot.line(curve, "curve class-none"),
        plot.label(
          point,
          "least sure first",
          `class-none ${point[0] < 0.4 ? "start" : "end"}`,
          [0, -14],
        ),
        plot.ring(point, 7),
      ],
    );
  }
}

customElements.define("lab-cascade", Cascade);
