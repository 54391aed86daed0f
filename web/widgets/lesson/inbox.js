import { html, nothing } from "lit";
import { CodeDemo } from "../../parts/code-demo.js";
import { examples, textField, toggle } from "../../parts/controls.js";
import { key } from "../../parts/plot.js";
import { bar, table } from "../../parts/tables.js";

/**
 * @typedef {{email: string, refund: string, delivery: string, smoothing: boolean}} State
 *
 * @typedef {object} Folder
 * @property {string} name
 * @property {number} emails
 * @property {number} total
 * @property {{fraction: string, log: string}} prior
 * @property {{count: number, fraction: string, value: string, log: string, veto: boolean}[]} terms
 * @property {string} score
 * @property {number | null} chance
 * @property {string} percent
 *
 * @typedef {object} View
 * @property {{word: string, seen: boolean}[]} words
 * @property {number} vocabulary
 * @property {Folder[]} folders
 * @property {string} verdict
 * @property {string} [nb_predict]
 */

/** @param {State} usual The examples rely on its folders. */
const examplesFrom = (usual) => ({
  "A tie": { ...usual, email: "refund parcel" },
  "One zero": {
    ...usual,
    refund: "refund money\nmoney back\nrefund late parcel",
    email: "late parcel, late money",
    smoothing: false,
  },
  "An unknown word": { ...usual, email: "late parcel again" },
});

/** @extends {CodeDemo<State, View>} */
class Inbox extends CodeDemo {
  /** @override */
  draw() {
    const { verdict, folders, comparison, nb_predict } = this.view;
    const answer =
      comparison && nb_predict
        ? html` <code>nb_predict</code> says ${this.compared("nb_predict", nb_predict)}.`
        : nothing;
    return html`<div class="pair">
        ${textField(this, "refund", "Refund folder, one email a line", 3)}
        ${textField(this, "delivery", "Delivery folder, one email a line", 3)}
      </div>
      <div class="controls">
        ${textField(this, "email", "The new email")}
        ${toggle(this, "smoothing", "Add-1 smoothing")}${this.drawCodeSwitch()}
      </div>
      ${examples(this, examplesFrom(this.first.state))}${this.drawComparison()}
      <div class="pair">${this.drawFolder(folders[1], 1)}${this.drawFolder(folders[0], 0)}</div>
      <p class="verdict" role="status">
        <strong>${this.compared("verdict", verdict)}</strong>${answer}
      </p>`;
  }

  /**
   * @param {Folder} folder
   * @param {number} label
   */
  drawFolder({ name, total, prior, terms, score, chance, percent }, label) {
    const { words, vocabulary } = this.view;
    /** @type {(path: string, shown: unknown) => unknown} */
    const compared = (path, shown) => this.compared(`folders.${label}.${path}`, shown);
    const rows = terms.map(({ count, fraction, value, log, veto }, i) => [
      html`<span class="word">${words[i].word}</span
        >${words[i].seen ? "" : html` <small>new</small>`}`,
      compared(`terms.${i}.count`, count),
      html`<span class=${veto ? "miss" : ""}
        ><span class="working">${fraction} =</span> ${compared(`terms.${i}.value`, value)}</span
      >`,
      compared(`terms.${i}.log`, log),
    ]);
    return html`<div>
      <p class="subtitle">
        ${key(label, name)} <small>${total} words; ${vocabulary} distinct in both folders</small>
      </p>
      ${table(
        `Scoring the ${name} folder`,
        ["Word", "Count", "Probability", "ln"],
        [
          [html`<i>prior</i>`, "", prior.fraction, prior.log],
          ...rows,
          ["Log score", "", "", compared("score", score)],
        ],
        "summed untitled",
      )}
      ${bar(chance ?? 0, html`P(${name}) = ${compared("percent", percent)}`, `large class-${label}`)}
    </div>`;
  }
}

customElements.define("lab-inbox", Inbox);
