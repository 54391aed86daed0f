import { html } from "lit";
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
  numbers = { versions: 30, seed: Math.floor(Math.random() * 1e9) };
  message = "";

  /** @override */
  appeared() {}

  /** @param {"quiz" | "key"} part */
  make(part) {
    const kinds = this.problems.map(({ id }) => id).filter((id) => this.chosen.has(id));
    const wanted = { part, kinds, ...this.numbers };
    this.show({ notice: "", message: "" });
    return this.attempt(async () => {
      const file = await this.ask("file", wanted);
      download(file.name, file.html);
      this.message = `Downloaded ${file.name}. Open it, and print it.`;
    });
  }

  /** @override */
  draw() {
    return html`${this.pages.map(({ label, problems }) => this.drawPage(label, problems))}
      <div class="controls">
        ${this.drawNumber("versions", "Versions")}${this.drawNumber("seed", "Seed")}
        <button class="primary" @click=${() => this.make("quiz")}>Download the quiz</button>
        <button @click=${() => this.make("key")}>Download its key</button>
      </div>
      <div role="status">${this.message && html`<p class="note">${this.message}</p>`}</div>`;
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
      (this.numbers[name] = target.valueAsNumber);
    return html`<label class="field">
      <span>${label}</span>
      <input type="number" min="0" value=${this.numbers[name]} @input=${edit} />
    </label>`;
  }
}

customElements.define("lab-quiz-maker", QuizMaker);
