import { html } from "lit";
import { textField } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { key } from "../../parts/plot.js";
import { table } from "../../parts/tables.js";

const CLASSES = ["ham", "spam"];

/**
 * @typedef {{name: string, scores: string[], spam: string, winner: number | null}} Policy
 * @extends {Demo<object, {unseen: string, policies: Policy[]}>}
 */
class UnseenWords extends Demo {
  /** @override */
  draw() {
    const { policies } = this.view;
    const answer = (/** @type {Policy} */ { winner }) =>
      winner === null ? "a tie" : key(winner, CLASSES[winner]);
    const rows = [
      ["Ham score", ...policies.map(({ scores }) => scores[0])],
      ["Spam score", ...policies.map(({ scores }) => scores[1])],
      ["P(spam)", ...policies.map(({ spam }) => spam)],
      ["Answer", ...policies.map(answer)],
    ];
    const head = ["If they are", ...policies.map(({ name }) => name)];
    return html`<div class="controls">
        ${textField(this, "spam", "The only spam")}${textField(this, "ham", "The only ham")}
        ${textField(this, "email", "The new email")}
      </div>
      <div aria-live="polite">${table(`Unseen words: ${this.view.unseen}`, head, rows)}</div>`;
  }
}

customElements.define("lab-unseen-words", UnseenWords);
