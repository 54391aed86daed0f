import { html, nothing } from "lit";
import { CodeDemo } from "../../parts/code-demo.js";
import { examples, slider, textField, toggle } from "../../parts/controls.js";
import { bothFolders, productBar, rowHeadings } from "../../parts/folders.js";
import { key } from "../../parts/plot.js";
import { table } from "../../parts/tables.js";

/**
 * @typedef {{email: string, refund: string, delivery: string, smoothing: boolean, copies: number}} State
 * @typedef {import("../../parts/folders.js").Sorting & {nb_predict?: string}} View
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
    const { verdict, comparison, nb_predict } = this.view;
    const answer =
      comparison && nb_predict
        ? html` <code>nb_predict</code> says ${this.compared("nb_predict", nb_predict)}.`
        : nothing;
    return html`<div class="pair both-folders">
        ${textField(this, "refund", "Refund folder, one email a line", 3)}
        ${textField(this, "delivery", "Delivery folder, one email a line", 3)}
      </div>
      <div class="controls">
        ${slider(this, "copies", "Copies of the email, end to end")}
        ${toggle(this, "smoothing", "Add-1 smoothing")}${this.drawCodeSwitch()}
        ${examples(this, examplesFrom(this.first.state))}
      </div>
      <div class="pair new-email">
        ${textField(this, "email", "The new email")}
        <p class="verdict" role="status">
          <strong>${this.compared("verdict", verdict)}</strong>${answer}
        </p>
      </div>
      ${this.drawComparison()}
      ${bothFolders(this.view, (folder, label) => this.drawFolder(folder, label))}`;
  }

  /**
   * @param {import("../../parts/folders.js").Folder} folder
   * @param {number} label
   */
  drawFolder({ name, total, rows, score, product, has_underflowed }, label) {
    const { copies } = this.viewed;
    const headings = rowHeadings(this.view);
    /** @type {(path: string, shown: unknown) => unknown} */
    const compared = (path, shown) => this.compared(`folders.${label}.${path}`, shown);
    const cells = rows.map((row, i) => [
      headings[i],
      html`<span class=${row.veto ? "miss" : ""}
        ><span class="working">${compared(`rows.${i}.fraction`, row.fraction)} =</span>
        ${compared(`rows.${i}.value`, row.value)}</span
      >`,
      productBar(row, label),
      compared(`rows.${i}.log`, row.log),
    ]);
    const result = [
      "In all",
      copies > 1 ? html`<span class="working">the words × ${copies}</span>` : "",
      html`<span class=${has_underflowed ? "miss" : ""}>${product}</span>`,
      compared("score", score),
    ];
    return html`<p class="subtitle">
        ${key(label, name)}
        <small>${total} words; the vocabulary has ${this.view.vocabulary}</small>
      </p>
      ${table(
        `Scoring the ${name} folder`,
        ["Word", "Chance", "Multiplied", "ln"],
        [...cells, result],
        "summed untitled",
      )}`;
  }
}

customElements.define("lab-inbox", Inbox);
