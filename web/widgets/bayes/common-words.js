import { html } from "lit";
import { slider } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { key } from "../../parts/plot.js";
import { pull, readouts, table } from "../../parts/tables.js";

/**
 * @typedef {{word: string, uses: number, pull: string, total: string, share: number}} Word
 * @extends {Demo<{ignored: number}, {classes: string[], right: string, left: string, commonest: string, baseline: string, words: Word[]}>}
 */
class CommonWords extends Demo {
  /** @override */
  draw() {
    const { classes, right, left, commonest, baseline, words } = this.view;
    const rows = words.map((row) => [row.word, row.uses, row.pull, pull(row.share, row.total)]);
    const figures = {
      "Text left to read": left,
      Right: right,
      [`The baseline: always ${commonest}`]: baseline,
    };
    return html`<div class="pair">
      <div>
        <div class="controls">${slider(this, "ignored", "Commonest words ignored")}</div>
        ${readouts(figures)}
        <p class="help">
          A bar to the left pulls to ${key(0, classes[0])}, and one to the right to
          ${key(1, classes[1])}.
        </p>
      </div>
      ${table("Largest total pulls on the held-out texts", ["Word", "Uses", "Pull", "Total"], rows)}
    </div>`;
  }
}

customElements.define("lab-common-words", CommonWords);
