import { html } from "lit";
import { choice, slider } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { asPercent, Plot, room } from "../../parts/plot.js";
import { confusion } from "../../parts/tables.js";

/**
 * @typedef {object} View
 * @property {string[]} classes
 * @property {string} right
 * @property {number} trained_on
 * @property {string} commonest
 * @property {number} baseline
 * @property {string} baseline_text
 * @property {number[][]} confusion
 * @property {string} misses
 * @property {number[][]} curve
 */

/** @extends {Demo<{smoothing: number, labelled: number}, View>} */
class BayesSettings extends Demo {
  /** @override */
  draw() {
    const { classes, right, trained_on, commonest, baseline_text, misses } = this.view;
    return html`<div class="controls">
        ${slider(this, "smoothing", "Added to each count")}
        ${slider(this, "labelled", "Labels available", { shown: `${this.state.labelled}%` })}
        ${choice(this, "priors", "Priors")}${choice(this, "unseen", "Unseen words")}
      </div>
      <div class="pair">
        <div>${this.drawCurve()}</div>
        <div>
          <p class="verdict" role="status">
            <strong>${right} right</strong> after training on ${trained_on}. Always guessing
            ${commonest} gets ${baseline_text}.
          </p>
          ${confusion(classes, this.view.confusion)}
          <p class="help">Missed: ${misses}.</p>
        </div>
      </div>`;
  }

  drawCurve() {
    const { curve, baseline, commonest } = this.view;
    const [first, last] = [curve[0][0], curve[curve.length - 1][0]];
    const lowest = Math.min(baseline, ...curve.map(([, accuracy]) => accuracy)) - 0.08;
    const plot = new Plot(
      room(this, 0.5),
      [
        [first, last],
        [lowest, 1],
      ],
      { height: 270, logX: true, margin: { left: 56 } },
    );
    return plot.draw(
      `Accuracy by smoothing: ${curve.map(([a, b]) => `${a}, ${asPercent(b)}`).join("; ")}`,
      [
        plot.axes(
          { title: "added to each count", ticks: [0.01, 0.1, 1, 10] },
          { title: "accuracy", format: asPercent },
        ),
        plot.line(
          [
            [first, baseline],
            [last, baseline],
          ],
          "guide",
        ),
        plot.label([first, baseline], `always ${commonest}`, "start", [6, 17]),
        plot.line(curve, "curve class-none"),
        curve
          .filter(([smoothing]) => smoothing === this.viewed.smoothing)
          .map((p) => plot.ring(p, 6)),
      ],
    );
  }
}

customElements.define("lab-bayes-settings", BayesSettings);
