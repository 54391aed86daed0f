// Under a built-in exercise: the student's passing code on real data, beside the library's figures.
import { html, nothing } from "lit";
import { control } from "../../parts/controls.js";
import { withCode } from "../../parts/feedback.js";
import { table } from "../../parts/tables.js";
import { Widget } from "../../parts/widget.js";
import { fetchText } from "../../runtime/fetching.js";
import { Refusal, Stopped } from "../../runtime/python.js";
import { onItemChange, store } from "../../runtime/store.js";
import { askStudent, startStudent } from "../../runtime/student.js";

/**
 * @typedef {object} View
 * @property {string} exercise The id under which its work is saved.
 * @property {string[]} libraries
 * @property {string} plan Its address.
 * @property {string} story
 * @property {[caption: string, byLibrary: string][]} rows
 * @property {string[]} credits
 */

/** @extends {Widget<object, View>} */
class RealResult extends Widget {
  /** @type {{source: string, figures?: string[], trouble?: string} | undefined} */
  latest;
  /** @type {AbortController | undefined} */
  running;

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    onItemChange((id) => id === this.view.exercise && this.requestUpdate());
    store.addEventListener("open", () => {
      this.stop();
      this.show({ latest: undefined });
    });
  }

  /** @override */
  appeared() {}

  get work() {
    const item = store.items.get(this.view.exercise);
    return { source: String(item?.state.code ?? ""), passes: item?.score === 1 };
  }

  run() {
    return this.attempt(async () => {
      const { source, passes } = this.work;
      if (this.running || !passes) return;
      const running = new AbortController();
      this.show({ running, latest: undefined, notice: "" });
      try {
        startStudent(this.view.libraries);
        const plan = await fetchText(this.view.plan);
        const figures = await askStudent("real_result.run", { plan, source }, running.signal);
        this.latest = { source, figures };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.latest = { source, trouble: error.message };
      } finally {
        this.running = undefined;
      }
    });
  }

  stop() {
    this.running?.abort(new Stopped());
  }

  /** @override */
  draw() {
    const { story, rows, credits } = this.view;
    const { source, passes } = this.work;
    // A figure is shown only beside the code that gave it.
    const { figures, trouble } = this.latest?.source === source ? this.latest : {};
    const cells = rows.map(([caption, byLibrary], i) => [caption, figures?.[i] ?? "?", byLibrary]);
    return html`<p class="title">Your code on real data</p>
      <p>${story}</p>
      <div class="controls">
        <button
          class=${passes ? "primary" : ""}
          aria-disabled=${!passes || Boolean(this.running)}
          @click=${this.run}
        >
          Run on real data
        </button>
        <button aria-disabled=${!this.running} @click=${this.stop}>Stop</button>
        <span class="help" role="status">${this.status(passes, figures)}</span>
      </div>
      <div role="status">${trouble ? html`<p class="note">${withCode(trouble)}</p>` : nothing}</div>
      ${table("Your figures, beside scikit-learn’s", ["", "Your code", "The library"], cells)}
      <details class="help">
        <summary>Where the data comes from</summary>
        ${credits.map((credit) => html`<p>${credit}</p>`)}
      </details>`;
  }

  /** @type {(passes: boolean, figures: string[] | undefined) => string} */
  status(passes, figures) {
    if (this.running) return "Running…";
    if (figures) return "Your functions worked out these figures just now.";
    return passes ? "" : "First get every function above to pass.";
  }

  /** @override */
  render() {
    return html`${control("real-result", super.render())}`;
  }
}

customElements.define("lab-real-result", RealResult);
