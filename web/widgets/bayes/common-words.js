import { html } from "lit";
import { slider } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { key } from "../../parts/plot.js";
import { pull, readouts, table } from "../../parts/tables.js";

/**
 * @typedef {{word: string, uses: number, pull: string, total: string, share: number}} Word
 * @extends {Demo<{ignored: number}, {classes: string[], right: string, left: string, words: Word[]}>}
 */
class CommonWords extends Demo {
  /** @override */
  draw() {
    const { classes, right, left, words } = this.view;
    const rows = words.map((row) => [row.word, row.uses, row.pull, pull(row.share, row.total)]);
    return html`<div class="split">
      <div>
        ${table("Largest total pulls on the held-out texts", ["Word", "Uses", "Pull", "Total"], rows)}
        <p class="help">Left pulls to ${key(0, classes[0])}, right to ${key(1, classes[1])}.</p>
      </div>
      <div>
        <div class="controls">${slider(this, "ignored", "Commonest words ignored")}</div>
        ${readouts({ "Text left to read": left, Right: right })}
      </div>
    </div>`;
  }
}

customElements.define("lab-common-words", CommonWords);
