// A demo that can run on the student's own classify.py.
import { html, nothing } from "lit";
import { Refusal } from "../runtime/python.js";
import { onItemChange, store } from "../runtime/store.js";
import { myCode, runDemo } from "../runtime/student.js";
import { checkbox, control } from "./controls.js";
import { Demo } from "./demo.js";
import { withCode } from "./feedback.js";

/**
 * @typedef {object} Comparison
 * @property {Record<string, unknown>} differences The right value, by its path in the view.
 * @property {string[]} notes
 * @property {string} summary
 */

/**
 * @template {object} State
 * @template View
 * @extends {Demo<State, View & {comparison?: Comparison}>}
 */
export class CodeDemo extends Demo {
  /** @override */
  connectedCallback() {
    super.connectedCallback();
    myCode.addEventListener("change", () => this.refresh());
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    onItemChange((id) => {
      if (id !== "exercise") return;
      this.requestUpdate();
      if (!myCode.on) return;
      clearTimeout(timer);
      timer = setTimeout(this.refresh, 600);
    });
  }

  /**
   * @override
   * @param {State} state
   */
  async compute(state) {
    if (!myCode.on) return super.compute(state);
    try {
      return await runDemo(this.first.lab, state);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // If the settings are at fault, and not the code, they are refused here too.
      const view = await super.compute(state);
      const summary = `${error.message} This is the built-in answer.`;
      return { ...view, comparison: { differences: {}, notes: [], summary } };
    }
  }

  /**
   * Shows a value, with the right one beside it if the student's code got it wrong.
   * @param {string} path
   * @param {unknown} shown
   */
  compared(path, shown) {
    const right = this.view.comparison?.differences[path];
    if (right === undefined) return shown;
    const quoted = String(right).endsWith(".") ? `“${right}”` : right; // A sentence.
    return html`<mark class="differs">${shown} <small>should be ${quoted}</small></mark>`;
  }

  drawCodeSwitch() {
    const hasCode =
      document.querySelector("lab-exercise") && store.items.get("exercise")?.state.code;
    if (!hasCode && !myCode.on) return nothing;
    return control(
      "my-code",
      checkbox("Use my code", myCode.on, (on) => myCode.turn(on)),
    );
  }

  drawComparison() {
    const { comparison } = this.view;
    return html`<div role="status">
      ${
        comparison &&
        html`<div class="note comparison">
          <p><b>${comparison.summary}</b></p>
          ${comparison.notes.map((note) => html`<p>${withCode(note)}</p>`)}
        </div>`
      }
    </div>`;
  }
}
