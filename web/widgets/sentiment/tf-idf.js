import { html } from "lit";
import { choice, textField } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { tinted } from "../../parts/evidence.js";
import { table } from "../../parts/tables.js";

/** @type {Record<string, string>} */
const FORMULAS = {
  textbook: "weight = count / length × ln(N / df)",
  "scikit-learn":
    "weight = count × (ln((1 + N) / (1 + df)) + 1), then each review is scaled to length 1",
};

/**
 * @typedef {{term: string, tf: string[], df: number, idf: string, weights: string[], shares: number[]}} Term
 * @extends {Demo<{reviews: string, form: string}, {reviews: number, terms: Term[]}>}
 */
class TfIdf extends Demo {
  /** @override */
  draw() {
    const { reviews, terms } = this.view;
    const head = ["Review", ...Array.from({ length: reviews }, (_, i) => i + 1)];
    const weights = (/** @type {Term} */ { term, weights, shares }) => [
      term,
      ...weights.map((weight, i) => weight && tinted(weight, shares[i])),
    ];
    return html`<div class="controls">
        ${textField(this, "reviews", "Reviews, one a line", 4)}${choice(this, "form", "Form")}
      </div>
      <p class="verdict" role="status">${FORMULAS[this.viewed.form]}. Here N = ${reviews}.</p>
      <div class="abreast">
        ${table(
          "tf: how often here",
          head,
          terms.map(({ term, tf }) => [term, ...tf]),
        )}
        ${table(
          "idf: how rare overall",
          ["Word", "df", "idf"],
          terms.map(({ term, df, idf }) => [term, df, idf]),
        )}
        ${table("Weight", head, terms.map(weights))}
      </div>`;
  }
}

customElements.define("lab-tf-idf", TfIdf);
