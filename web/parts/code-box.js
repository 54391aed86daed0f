// The place of a code editor in a widget. Until the editor's script arrives it shows the code.
import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { join } from "lit/directives/join.js";
import { styleMap } from "lit/directives/style-map.js";
import { address, page } from "../runtime/site.js";

export class CodeBox {
  /** @type {import("./editor.js").Editor | undefined} */
  editor;
  #element = Object.assign(document.createElement("div"), { className: "code-box" });
  #preview = this.#element.appendChild(
    Object.assign(document.createElement("pre"), { tabIndex: 0 }),
  );
  #tries = 0;

  /** @param {import("./editor.js").Settings} settings */
  constructor(settings) {
    this.settings = settings;
  }

  get code() {
    return this.editor?.code ?? this.#preview.textContent ?? "";
  }

  set code(code) {
    if (this.editor) this.editor.code = code;
    else this.#preview.textContent = code;
  }

  async load() {
    if (this.editor) return;
    // A browser remembers a failed import by its address, so a retry needs a new one.
    const again = this.#tries++ ? `?try=${this.#tries}` : "";
    const { Editor } = await import(address(page.editor) + again);
    this.editor ??= new Editor(this.#element, { ...this.settings, code: this.code });
    this.#preview.remove();
  }

  /** @param {string} code Any Python, to be coloured and wrapped as it would be in the editor. */
  drawCode(code) {
    const lines = this.editor?.coloured(code) ?? code.split("\n").map((line) => [[line, ""]]);
    const drawn = lines.map((pieces) => {
      const indent = pieces
        .map(([text]) => text)
        .join("")
        .search(/\S|$/);
      const spans = pieces.map(([text, kind]) => html`<span class=${kind}>${text}</span>`);
      const style = styleMap({ "--hang": `${indent + 2}ch` });
      return html`<span class="code-line" style=${style}>${spans}</span>`;
    });
    return html`<code class="python">${join(drawn, "\n")}</code>`;
  }

  draw() {
    return html`${guard([], () => this.#element)}
      <div class="controls touch-keys">
        <button @click=${() => this.editor?.indent(-1)}>⇤ Outdent</button>
        <button @click=${() => this.editor?.indent(1)}>Indent ⇥</button>
      </div>
      <p class="help keyboard">
        <kbd>Ctrl</kbd> or <kbd>⌘</kbd> + <kbd>Enter</kbd> runs. <kbd>Tab</kbd> indents; press
        <kbd>Esc</kbd> then <kbd>Tab</kbd> to leave the editor.
      </p>`;
  }
}
