import { html } from "lit";
import { examples, textField } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { key } from "../../parts/plot.js";
import { pull, table } from "../../parts/tables.js";
import { background } from "../../runtime/python.js";

/**
 * @typedef {{term: string, value: string, share: number}} Term
 *
 * @typedef {object} View
 * @property {{name: string, label: number, detail: string, right: string}[]} judges
 * @property {Term[]} terms
 * @property {{text: string, label: number, similarity: string}[]} nearest
 * @property {{words: Term[], pairs: Term[]}} strongest
 */

const CLASSES = ["negative", "positive"];
const EXAMPLES = {
  good: { sentence: "The food was good." },
  "not good": { sentence: "The food was not good." },
  "No feeling words": { sentence: "I will never go back, and I want my money returned." },
  Sarcasm: { sentence: "Great, another phone that works until lunch." },
};

/** @type {(caption: string, terms: Term[]) => unknown} */
const termTable = (caption, terms) =>
  table(
    caption,
    ["Term", "Pull"],
    terms.map(({ term, share, value }) => [term, pull(share, value)]),
  );

/** @extends {Demo<{sentence: string}, View>} */
class Judges extends Demo {
  /** @override */
  interpreter = background;

  /** @override */
  draw() {
    const { judges, terms, nearest, strongest } = this.view;
    const opinions = judges.map(({ name, label, detail, right }) => [
      name,
      html`${key(label, CLASSES[label])} <small>${detail}</small>`,
      right,
    ]);
    const reviews = nearest.map(({ text, label, similarity }) => [
      text,
      key(label, CLASSES[label]),
      similarity,
    ]);
    return html`${textField(this, "sentence", "Your sentence")}${examples(this, EXAMPLES)}
      <div class="split">
        <div aria-live="polite">
          ${table("Five opinions", ["Model", "Says", "Held-out reviews right"], opinions, "prose")}
        </div>
        ${termTable("What moved logistic regression", terms)}
      </div>
      <details>
        <summary>The nearest reviews, for k-NN</summary>
        ${table("The nearest reviews", ["Review", "Label", "Cosine"], reviews, "untitled")}
      </details>
      <details>
        <summary>The largest weights that logistic regression learned</summary>
        <div class="pair">
          ${termTable("Words", strongest.words)}${termTable("Pairs", strongest.pairs)}
        </div>
      </details>`;
  }
}

customElements.define("lab-judges", Judges);
