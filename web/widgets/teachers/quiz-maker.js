import { html, nothing } from "lit";
import { checkbox } from "../../parts/controls.js";
import { download } from "../../parts/files.js";
import { Widget } from "../../parts/widget.js";

/** @typedef {import("./embed-builder.js").Listing} Listing */

/** @extends {Widget<object, {pages: Listing[]}>} */
class QuizMaker extends Widget {
  pages = this.view.pages
    .map(({ label, widgets }) => ({
      label,
      problems: widgets.filter(({ id }) => id.startsWith("problem-")),
    }))
    .filter(({ problems }) => problems.length);
  problems = this.pages.flatMap(({ problems }) => problems);
  chosen = new Set(["problem-distance", "problem-word-prob"]);
  // Students can open this page too, so no two visits start with the same quiz.
  numbers = { versions: "30", seed: String(Math.floor(Math.random() * 1e9)) };
  /** @type {[string, string][]} The name and text of each file last made. */
  files = [];

  /** @override */
  appeared() {}

  make() {
    const kinds = this.problems.map(({ id }) => id).filter((id) => this.chosen.has(id));
    const [versions, seed] = [this.numbers.versions, this.numbers.seed].map((text) =>
      text.trim() ? Number(text) : null,
    );
    this.show({ notice: "", files: [] });
    return this.attempt(async () => {
      this.files = Object.entries(await this.ask("files", { kinds, versions, seed }));
      this.files.forEach((file) => download(...file));
    });
  }

  /** @override */
  draw() {
    return html`${this.pages.map(({ label, problems }) => this.drawPage(label, problems))}
      <div class="controls">
        ${this.drawNumber("versions", "Versions")}${this.drawNumber("seed", "Seed")}
        <button class="primary" @click=${this.make}>Download a quiz and its key</button>
      </div>
      <div role="status">${this.files.length ? this.drawFiles() : nothing}</div>`;
  }

  drawFiles() {
    const buttons = this.files.map(
      (file) => html` <button @click=${() => download(...file)}>${file[0]}</button>`,
    );
    return html`<p class="note">
      Open each file, and print it. If your browser held one back, it is here: ${buttons}
    </p>`;
  }

  /** @type {(label: string, problems: Listing["widgets"]) => unknown} */
  drawPage(label, problems) {
    const boxes = problems.map(({ id, title }) =>
      checkbox(title, this.chosen.has(id), (on) => this.chosen[on ? "add" : "delete"](id)),
    );
    return html`<fieldset>
      <legend class="subtitle">${label}</legend>
      <div class="choices">${boxes}</div>
    </fieldset>`;
  }

  /** @type {(name: "versions" | "seed", label: string) => unknown} */
  drawNumber(name, label) {
    const edit = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      (this.numbers[name] = target.value);
    return html`<label class="field">
      <span>${label}</span>
      <input type="text" inputmode="numeric" size="10" value=${this.numbers[name]} @input=${edit} />
    </label>`;
  }
}

customElements.define("lab-quiz-maker", QuizMaker);
