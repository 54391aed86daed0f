import { html } from "lit";
import { slider } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { asPercent, Plot, room } from "../../parts/plot.js";
import { readouts, table } from "../../parts/tables.js";

/**
 * @typedef {{point: number[], claimed: string, right: string, size: number}} Group
 * @extends {Demo<{repeats: number}, {groups: Group[], claimed: string, right: string}>}
 */
class Calibration extends Demo {
  /** @override */
  draw() {
    const { groups, claimed, right } = this.view;
    const plot = new Plot(
      room(this, 0.5),
      [
        [0.5, 1.02],
        [0, 1.05],
      ],
      { height: 320, margin: { left: 56 } },
    );
    const picture = [
      plot.axes(
        { title: "how sure it said it was", format: asPercent },
        { title: "how often it was right", format: asPercent },
      ),
      plot.line(
        [
          [0.5, 0.5],
          [1, 1],
        ],
        "guide",
      ),
      plot.label([0.8, 0.8], "honest", "end", [-10, -10]),
      plot.label([1, 0.1], "overconfident", "end"),
      plot.line(
        groups.map(({ point }) => point),
        "curve class-1",
      ),
      groups.map(({ point, size }) => plot.marks([point], 1, 3 + Math.sqrt(size) / 2.5)),
    ];
    const rows = groups.map((group) => [group.claimed, group.right, group.size]);
    return html`<div class="controls">${slider(this, "repeats", "Times each word is counted")}</div>
      <div class="pair">
        <div>${plot.draw("Accuracy against claimed sureness, as in the table", picture)}</div>
        <div>
          ${readouts({ "Sure, on average": claimed, Right: right })}
          ${table("Held-out reviews, by sureness", ["Said", "Right", "Reviews"], rows)}
        </div>
      </div>`;
  }
}

customElements.define("lab-calibration", Calibration);
