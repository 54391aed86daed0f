import { html } from "lit";
import { control, toggle } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { bothFolders, productBar, rowHeadings } from "../../parts/folders.js";
import { key } from "../../parts/plot.js";
import { table } from "../../parts/tables.js";

/**
 * @typedef {import("../../parts/folders.js").Sorting & {emails: string[][], offered: string[]}} View
 * @extends {Demo<{words: string[], smoothing: boolean}, View>}
 */
class WordByWord extends Demo {
  /** @override */
  draw() {
    const { words } = this.state;
    return html`<div class="controls">
        ${control("words", this.drawChips(), "examples")}
        ${toggle(this, "smoothing", "Add-1 smoothing")}
      </div>
      <div class="pair new-email">
        <p class="letter"><small>The new email</small> ${words.join(" ")}</p>
        <p class="verdict" role="status"><strong>${this.view.verdict}</strong></p>
      </div>
      ${bothFolders(this.view, (folder, label) => this.drawFolder(folder, label))}
      <p class="help">Along a bar, each tick is a tenth of the one to its right.</p>`;
  }

  drawChips() {
    const { words } = this.state;
    const { min, max } = this.first.limits.words;
    /** @type {(caption: string, changed: string[], isPossible: boolean) => unknown} */
    const chip = (caption, changed, isPossible) =>
      html`<button
        class="chip"
        aria-disabled=${!isPossible}
        @click=${() => isPossible && this.set({ words: changed })}
      >
        ${caption}
      </button>`;
    return html`<span>Add a word</span>
      ${this.view.offered.map((word) => chip(word, [...words, word], words.length < max))}
      ${chip("← Take one off", words.slice(0, -1), words.length > min)}`;
  }

  /**
   * @param {import("../../parts/folders.js").Folder} folder
   * @param {number} label
   */
  drawFolder({ name, rows }, label) {
    const headings = rowHeadings(this.view);
    const cells = rows.map((row, i) => [
      headings[i],
      html`<span class="unbroken ${row.veto ? "miss" : ""}">${i ? "× " : ""}${row.fraction}</span>`,
      productBar(row, label),
    ]);
    return html`<p class="subtitle">
        ${key(label, name)} <small>${this.view.emails[label].join(" · ")}</small>
      </p>
      ${table(`Scoring the ${name} folder`, ["Word", "Chance", "Multiplied"], cells, "untitled")}`;
  }
}

customElements.define("lab-word-by-word", WordByWord);
