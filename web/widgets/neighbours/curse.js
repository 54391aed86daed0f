import { html, svg } from "lit";
import { choice, slider } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { asPercent, Plot, room } from "../../parts/plot.js";

/**
 * @typedef {{dimensions: number, share: string, side: number, side_text: string, histogram: number[], nearest: number, nearest_text: string}} View
 * @extends {Demo<{dimensions: number, data: string}, View>}
 */
class Curse extends Demo {
  /** @override */
  draw() {
    const { dimensions, share, side_text, nearest_text } = this.view;
    return html`<div class="controls">
        ${slider(this, "dimensions", "Dimensions")}${choice(this, "data", "Inputs are")}
        ${this.viewed.data === "reviews" ? html`<p class="help">Recorded embeddings, in ${dimensions} dimensions.</p>` : ""}
      </div>
      <div class="pair">
        <div>
          ${this.drawCube()}
          <p class="verdict" role="status">
            To hold ${share} of evenly spread data, a cube needs <strong>side ${side_text}</strong>
          </p>
        </div>
        <div>
          ${this.drawDistances()}
          <p class="verdict" role="status">
            Compared with the farthest point, the nearest is <strong>${nearest_text} as far</strong>
          </p>
        </div>
      </div>`;
  }

  drawCube() {
    const { side, side_text } = this.view;
    const size = Math.min(room(this, 0.5), 280);
    const plot = new Plot(
      size,
      [
        [0, 1],
        [0, 1],
      ],
      { height: 270 },
    );
    const height = this.viewed.dimensions === 1 ? 1 : side;
    const corners = [
      [0, 0],
      [side, 0],
      [side, height],
      [0, height],
    ];
    return html`<div class="narrow">
      ${plot.draw(`One face of the cube, with side ${side_text} out of 1`, [
        plot.axes(
          { title: "one input", ticks: [0, 0.5, 1] },
          { title: "any other", ticks: [0, 0.5, 1] },
        ),
        svg`<polygon class="area class-none" points=${plot.trace(corners)} />`,
      ])}
    </div>`;
  }

  drawDistances() {
    const { histogram, nearest, nearest_text } = this.view;
    const top = Math.max(...histogram, 0.2) * 1.15;
    const plot = new Plot(
      room(this, 0.5),
      [
        [0, 1],
        [0, top],
      ],
      { height: 270, margin: { left: 54 } },
    );
    const bins = histogram.length;
    const steps = histogram.flatMap((share, i) => [
      [i / bins, share],
      [(i + 1) / bins, share],
    ]);
    return plot.draw(
      `Distances from one point to the rest run from ${nearest_text} to 100% of the largest`,
      [
        plot.axes(
          { title: "distance, as a share of the largest", format: asPercent },
          { title: "share of points", format: asPercent },
        ),
        svg`<polygon class="area class-1" points=${plot.trace([[0, 0], ...steps, [1, 0]])} />`,
        plot.line(
          [
            [nearest, 0],
            [nearest, top],
          ],
          "guide",
        ),
        plot.label([nearest, top], "nearest", nearest > 0.5 ? "end" : "start", [
          nearest > 0.5 ? -5 : 5,
          15,
        ]),
      ],
    );
  }
}

customElements.define("lab-curse", Curse);
