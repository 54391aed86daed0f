import { html } from "lit";
import { control, menu, slider, textField } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { drawWords } from "../../parts/evidence.js";
import { asPercent, Plot, room } from "../../parts/plot.js";
import { confusion, readouts } from "../../parts/tables.js";

/**
 * @typedef {object} View
 * @property {number[][]} confusion
 * @property {string} threshold
 * @property {number[]} point
 * @property {number[][]} curve
 * @property {string} recall
 * @property {string} precision
 * @property {Record<string, string[]>} examples
 * @property {import("../../parts/evidence.js").Evidence} reading
 * @property {string} verdict
 */

/** @extends {Demo<{threshold: number, subject: string}, View>} */
class SpamFilter extends Demo {
  /** @override */
  draw() {
    const { threshold, recall, precision, examples, reading, verdict } = this.view;
    /** @type {[string, string][]} */
    const lines = Object.entries(examples).flatMap(([kind, lines]) =>
      lines.map((line) => /** @type {[string, string]} */ ([line, `${kind}: ${line}`])),
    );
    const open = (/** @type {string} */ subject) => subject && this.set({ subject });
    return html`<div class="controls">
        ${slider(this, "threshold", "Flag when P(spam) is over", { shown: threshold })}
      </div>
      <div class="pair">
        <div>${this.drawCurve()}</div>
        <div>
          ${readouts({ "Precision: flagged mail that is spam": precision, "Recall: spam that is flagged": recall })}
          ${confusion(reading.classes, this.view.confusion)}
        </div>
      </div>
      <div class="controls">
        ${textField(this, "subject", "Why? Type a subject line")}
        ${control("examples", menu("Or open a real one", [["", "Choose one"], ...lines], this.state.subject, open), "text")}
      </div>
      ${drawWords(reading)}
      <p class="verdict" role="status">
        <strong>${verdict}</strong> Positive pulls are towards spam. With the prior, they add up to
        ${reading.score}.
      </p>`;
  }

  drawCurve() {
    const { curve, point, threshold, recall, precision } = this.view;
    const plot = new Plot(
      room(this, 0.5),
      [
        [0, 1],
        [0.3, 1.02],
      ],
      { height: 270, margin: { left: 56 } },
    );
    return plot.draw(`Precision falls as recall rises. Here they are ${precision} and ${recall}`, [
      plot.axes({ title: "recall", format: asPercent }, { title: "precision", format: asPercent }),
      plot.line(curve, "curve class-none"),
      plot.ring(point, 6),
      plot.label(point, `over ${threshold}`, "end", [-8, 20]),
    ]);
  }
}

customElements.define("lab-spam-filter", SpamFilter);
