import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { button } from "../../parts/controls.js";
import { drawFeedback, drawHints } from "../../parts/feedback.js";
import { table } from "../../parts/tables.js";
import { Scored } from "../../parts/scored.js";
import { options, page } from "../../runtime/site.js";

/**
 * @typedef {object} State
 * @property {string} kind
 * @property {number} seed
 * @property {string} answer As last checked.
 * @property {string} draft As it stands in the box.
 * @property {number} hints
 * @property {number} misses
 *
 * @typedef {object} View
 * @property {string} title
 * @property {string[]} statement
 * @property {{head: string[], rows: string[][]} | null} table
 * @property {string} question
 * @property {string} format
 * @property {string[]} hints
 * @property {string[]} solution
 * @property {import("../../parts/feedback.js").Feedback | null} feedback
 */

const FRESH = { answer: "", draft: "", hints: 0, misses: 0 };
const chosenSeed = options.get("seed")?.match(/^\d{1,9}$/)?.[0];

/** @extends {Scored<State, View>} */
class Problem extends Scored {
  /** @override */
  state = { ...this.first.state, ...FRESH, seed: Number(chosenSeed ?? this.first.state.seed) };
  /** @override */
  viewed = this.state.seed === this.first.state.seed ? this.state : this.first.state;
  /** @override */
  notice = options.has("seed") && !chosenSeed ? "This link’s seed is not a whole number." : "";
  solutionShown = false;

  /**
   * Two embeds of one kind with different seeds keep their answers apart.
   * @override
   */
  get storeId() {
    return chosenSeed ? `${this.id}@${chosenSeed}` : this.id;
  }

  /**
   * @override
   * @param {State} state
   */
  compute({ seed, answer }) {
    return this.ask("view", { kind: this.first.state.kind, seed, answer });
  }

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    if (location.hash === `#${this.id}`) this.toggleAttribute("open", true);
  }

  /** @override */
  answered() {
    if (this.view.feedback?.status === "correct" && !this.score) this.save({}, 1);
  }

  /** @param {Event} event */
  async check(event) {
    event.preventDefault();
    if (!this.state.draft.trim()) return this.querySelector("input")?.focus();
    const isNew = this.state.draft !== this.state.answer;
    this.save({ answer: this.state.draft });
    await this.refresh();
    const missed =
      this.view.feedback?.status === "wrong" && this.viewed.answer === this.state.answer;
    if (isNew && missed) this.save({ misses: this.state.misses + 1 });
  }

  another() {
    this.solutionShown = false;
    this.save({ ...FRESH, seed: this.state.seed + 1 });
    this.refresh();
  }

  /** @override */
  draw() {
    const { title, statement, table: data } = this.view;
    const done = this.score === 1;
    return html`<details ?open=${page.kind === "embedded widget" || this.hasAttribute("open")}>
      <summary>
        <span
          class="tick ${done ? "done" : ""}"
          role="img"
          aria-label=${done ? "Solved" : "Not solved yet"}
        ></span
        >${title}
      </summary>
      <div class=${this.viewed.seed === this.state.seed ? "" : "outdated"}>
        ${statement.map((paragraph) => html`<p>${paragraph}</p>`)}
        ${data ? table(title, data.head, data.rows, "given") : nothing}
        ${this.drawForm()}${this.drawHelp()}
      </div>
    </details>`;
  }

  drawForm() {
    const { question, format, feedback } = this.view;
    const { draft, misses } = this.state;
    const edit = (/** @type {{target: HTMLInputElement}} */ event) =>
      this.save({ draft: event.target.value });
    // No <form>: a sandboxed frame may forbid submitting one.
    const enter = (/** @type {KeyboardEvent} */ event) =>
      event.key === "Enter" && this.check(event);
    return html`<label class="prompt" for="${this.id}-answer">${question}</label>
      <p class="help" id="${this.id}-format">${format}</p>
      <div class="answer">
        <input
          id="${this.id}-answer"
          type="text"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          aria-describedby="${this.id}-format"
          .value=${live(draft)}
          @input=${edit}
          @keydown=${enter}
        />
        <button class="primary" @click=${this.check}>Check</button>
        ${misses ? html`<span class="help misses">Wrong tries: ${misses}</span>` : nothing}
      </div>
      ${drawFeedback(this.viewed.answer === draft ? feedback : null)}`;
  }

  drawHelp() {
    const { hints, solution } = this.view;
    const shown = Math.min(this.state.hints, hints.length);
    const hint = () => this.save({ hints: shown + 1 });
    const reveal = () => this.show({ solutionShown: !this.solutionShown });
    return html`${drawHints(hints, shown)}
      <div aria-live="polite">
        ${
          this.solutionShown
            ? html`<ol class="worked">
                ${solution.map((step) => html`<li>${step}</li>`)}
              </ol>`
            : nothing
        }
      </div>
      <div class="controls">
        ${button("hint", `Hint (${hints.length - shown} left)`, hint)}
        ${button("worked", this.solutionShown ? "Hide the solution" : "Worked solution", reveal)}
        ${button("another", "Another like this", () => this.another())}
      </div>`;
  }
}

customElements.define("lab-problem", Problem);
