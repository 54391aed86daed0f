import { html } from "lit";
import { exportButtons } from "../../parts/export.js";
import { bytesOf, filePicker } from "../../parts/files.js";
import { bar } from "../../parts/tables.js";
import { Widget } from "../../parts/widget.js";
import { merge, unlessWorse } from "../../runtime/merge.js";
import { linkTo } from "../../runtime/site.js";
import { store } from "../../runtime/store.js";
import { widgetId } from "../../runtime/versions.js";

/** @typedef {import("../teachers/embed-builder.js").Listing} Listing */

const BOTH_KEPT =
  "Where your code or text differed from the file’s, one is shown and the other is under " +
  "Earlier versions.";

/** @extends {Widget<object, {pages: Listing[], limit: number}>} */
class Progress extends Widget {
  message = "";

  /** @override */
  appeared() {
    for (const type of ["change", "open"]) store.addEventListener(type, () => this.requestUpdate());
    this.requestUpdate();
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
    const listed = this.view.pages.flatMap(({ widgets }) => widgets.map(({ id }) => id));
    return html`<div class="pair">
        ${this.view.pages.map(({ label, file, widgets }) => drawChecklist(label, tasksOn(file, widgets)))}
        ${drawChecklist("Your course’s exercises", exercisesBesides(listed))}
      </div>
      <div class="controls">
        ${exportButtons((message) => this.show({ message, notice: "" }))}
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

/** @typedef {{id: string, title: string, path: string}} Task */

/** @type {(file: string, widgets: Listing["widgets"]) => Task[]} */
const tasksOn = (file, widgets) =>
  widgets
    .filter(({ kind }) => kind === "scored")
    .map(({ id, title }) => ({ id, title, path: `${file}#${id}` }));

/**
 * A teacher's exercises join the site after it is built, so they are known by their saved work.
 * @type {(listed: string[]) => Task[]}
 */
const exercisesBesides = (listed) =>
  [...store.items.keys()]
    .filter((id) => id.startsWith("exercise-") && id === widgetId(id) && !listed.includes(id))
    .sort()
    .map((id) => ({ id, title: id.replace("exercise-", ""), path: `embed/${id}.html` }));

/** @type {(label: string, tasks: Task[]) => unknown} */
function drawChecklist(label, tasks) {
  const scored = tasks.map((task) => ({ ...task, score: scoreOf(task.id) }));
  if (!scored.length) return "";
  const done = scored.filter(({ score }) => score === 1).length;
  const items = scored.map(
    ({ title, path, score }) =>
      html`<li>
        <span
          class="tick ${score === 1 ? "done" : ""}"
          role="img"
          aria-label=${score === 1 ? "Done" : "To do"}
        ></span>
        <a href=${linkTo(path)}>${title}</a>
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
