import { html } from "lit";
import { button, slider, textField } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { drawRunningScore, drawWords } from "../../parts/evidence.js";
import { key, room } from "../../parts/plot.js";

/** @extends {Demo<{shuffles: number}, import("../../parts/evidence.js").Evidence>} */
class WordOrder extends Demo {
  /** @override */
  draw() {
    const { classes, winner, score, sureness } = this.view;
    return html`<div class="controls">
        ${textField(this, "line", "A line")}
        ${button("shuffles", "Shuffle the words", () => this.set({ shuffles: this.state.shuffles + 1 }))}
        ${slider(this, "repeats", "Times said")}
      </div>
      <div class="pair">
        <div>
          ${drawWords(this.view)}
          <p class="verdict" role="status">
            <strong>${key(winner, classes[winner])}, ${sureness} sure</strong>The final score is
            ${score}.
          </p>
        </div>
        <div>${drawRunningScore(this.view, room(this, 0.5))}</div>
      </div>`;
  }
}

customElements.define("lab-word-order", WordOrder);
