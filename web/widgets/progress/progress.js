import { html } from "lit";
import { bytesOf, copy, download, filePicker } from "../../parts/files.js";
import { bar } from "../../parts/tables.js";
import { Widget } from "../../parts/widget.js";
import { merge, unlessWorse } from "../../runtime/merge.js";
import { linkTo } from "../../runtime/site.js";
import { store } from "../../runtime/store.js";

/** @typedef {import("../teachers/embed-builder.js").Listing} Listing */

const BOTH_KEPT =
  "Where your code or text differed from the file’s, one is shown and the other is under " +
  "Earlier versions.";

/** @extends {Widget<object, {pages: Listing[], limit: number}>} */
class Progress extends Widget {
  message = "";

  /** @override */
  appeared() {
    store.addEventListener("change", () => this.requestUpdate());
  }

  get items() {
    return Object.fromEntries(store.items);
  }

  /** @param {(text: string) => unknown} deliver */
  export(deliver) {
    this.show({ message: "", notice: "" });
    this.attempt(async () => deliver(await this.ask("export", { items: this.items })));
  }

  /** @param {File} file */
  import(file) {
    this.show({ message: "", notice: "" });
    this.attempt(async () => {
      const data = await bytesOf(file, this.view.limit);
      const differed = merge(await this.ask("read", { data }), "an import", unlessWorse);
      this.message = `Imported. ${differed ? BOTH_KEPT : ""}`;
    });
  }

  /** @override */
  draw() {
    const copied = async (/** @type {string} */ text) =>
      (this.message = (await copy(text))
        ? "Copied. Paste it into a file to import it later."
        : "Copying is blocked here.");
    return html`<div class="pair">${this.view.pages.map((page) => drawPage(page))}</div>
      <div class="controls">
        <button
          class="primary"
          @click=${() => this.export((text) => download("classify-lab-progress.json", text))}
        >
          Export
        </button>
        <button @click=${() => this.export(copied)}>Copy</button>
        ${filePicker("Import", ".json,.txt", (file) => this.import(file))}
      </div>
      <div role="status">${this.message && html`<p class="note">${this.message}</p>`}</div>`;
  }
}

/** A problem counts if any of its seeds is solved. */
const scoreOf = (/** @type {string} */ id) =>
  Math.max(
    0,
    ...[...store.items].filter(([key]) => key.split("@")[0] === id).map(([, item]) => item.score),
  );

/** @param {Listing} page */
function drawPage({ label, file, widgets }) {
  const scored = widgets
    .filter(({ kind }) => kind === "scored")
    .map((widget) => ({ ...widget, score: scoreOf(widget.id) }));
  if (!scored.length) return "";
  const done = scored.filter(({ score }) => score === 1).length;
  const items = scored.map(
    ({ id, title, score }) =>
      html`<li>
        <span
          class="tick ${score === 1 ? "done" : ""}"
          role="img"
          aria-label=${score === 1 ? "Done" : "To do"}
        ></span>
        <a href=${linkTo(`${file}#${id}`)}>${title}</a>
        ${score % 1 ? html`<small>${Math.round(100 * score)}%</small>` : ""}
      </li>`,
  );
  return html`<section class="checklist">
    <h2>${label}</h2>
    ${bar(done / scored.length, `${done} of ${scored.length} done`)}
    <ul>
      ${items}
    </ul>
  </section>`;
}

customElements.define("lab-progress", Progress);
