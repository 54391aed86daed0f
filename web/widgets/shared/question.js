import { html } from "lit";
import { live } from "lit/directives/live.js";
import { drawFeedback } from "../../parts/feedback.js";
import { Scored } from "../../parts/scored.js";

/**
 * @typedef {{name: string, choice: number | null}} State
 * @typedef {{prompt: string, options: string[], feedback: import("../../parts/feedback.js").Feedback | null}} View
 * @extends {Scored<State, View>}
 */
class Question extends Scored {
  /**
   * @override
   * @param {State} state
   */
  compute({ choice }) {
    return this.ask("view", { name: this.first.state.name, choice });
  }

  /** @override */
  answered() {
    if (this.view.feedback?.status === "correct" && !this.score) this.save({}, 1);
  }

  /** @param {number} choice */
  choose(choice) {
    this.save({ choice });
    this.refresh();
  }

  /** @override */
  draw() {
    const options = this.view.options.map(
      (text, i) =>
        html`<label class="option">
          <input
            type="radio"
            name=${this.id}
            .checked=${live(this.state.choice === i)}
            @change=${() => this.choose(i)}
          /><span>${text}</span>
        </label>`,
    );
    return html`<fieldset>
        <legend class="prompt">${this.view.prompt}</legend>
        ${options}
      </fieldset>
      ${drawFeedback(this.viewed.choice === this.state.choice ? this.view.feedback : null)}`;
  }
}

customElements.define("lab-question", Question);
