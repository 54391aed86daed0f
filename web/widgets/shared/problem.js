import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { button } from "../../parts/controls.js";
import { drawFeedback, drawHints } from "../../parts/feedback.js";
import { table } from "../../parts/tables.js";
import { Scored } from "../../parts/scored.js";
import { hiddenControls, options, page } from "../../runtime/site.js";
import { store } from "../../runtime/store.js";
import { FIRST_OWN_SEED, ownSeed } from "./own-seed.js";

/**
 * @typedef {object} State It is saved with a record, which `practice/credit.py` describes.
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
 * @property {{seed: number, answer: string} | null} proof The answer that counts, if there is one.
 */

const FRESH = { answer: "", draft: "", hints: 0, misses: 0 };
const chosenSeed = options.get("seed")?.match(/^\d{1,9}$/)?.[0];
const wantsOwnSeed = options.get("seed") === "own";
const isSeedUnclear = options.has("seed") && !chosenSeed && !wantsOwnSeed;

/** @param {number} seed */
const revealedKey = (seed) => `revealed-${seed}`;

/** @extends {Scored<State, View>} */
class Problem extends Scored {
  /** @override */
  state = { ...this.first.state, ...FRESH, seed: Number(chosenSeed ?? this.first.state.seed) };
  /** @override */
  viewed = this.state.seed === this.first.state.seed ? this.state : this.first.state;
  /** @override */
  notice = isSeedUnclear ? "This link’s seed is not a whole number, or “own”." : "";
  /** @type {number | undefined} The seed whose worked solution is on show. */
  solutionShownFor;

  /**
   * Two embeds of one kind with different seeds keep their answers apart.
   * @override
   */
  get storeId() {
    return chosenSeed ? `${this.id}@${chosenSeed}` : this.id;
  }

  /** What is saved beside the state, with this version's solution if another embed showed it. */
  get history() {
    const key = revealedKey(this.state.seed);
    const embeds = [...store.items].filter(([id]) => id.split("@")[0] === this.id);
    const isRevealed = !this.score && embeds.some(([, item]) => key in item.state);
    return { ...store.latest(this.storeId)?.state, ...(isRevealed && { [key]: true }) };
  }

  /**
   * @override
   * @param {State} state
   */
  compute({ seed, answer }) {
    return this.ask("view", { kind: this.first.state.kind, seed, answer, saved: this.history });
  }

  /** @override */
  restore() {
    super.restore();
    if (wantsOwnSeed && !this.score && this.state.seed < FIRST_OWN_SEED) {
      this.state = { ...this.state, ...FRESH, seed: ownSeed() };
    }
  }

  /** @override */
  startOver() {
    Object.assign(this, { solutionShownFor: undefined, view: { ...this.view, proof: null } });
    super.startOver();
  }

  /**
   * Adds to what is saved, so that no tab drops what another has recorded.
   * @override
   * @type {(state: object, score?: number) => void}
   */
  record(state, score) {
    super.record({ ...this.history, ...state }, score);
  }

  /** @override */
  answered() {
    if (this.view.proof && !this.score) this.keepProof();
  }

  keepProof() {
    const { proof } = this.view;
    if (!proof) return;
    this.record({ ...this.state, solvedSeed: proof.seed, solvedAnswer: proof.answer }, 1);
  }

  /**
   * Does what may replace the checked answer or stop it counting, once Python has marked that
   * answer and any proof in it is kept.
   * @param {() => unknown} action
   */
  async afterMarking(action) {
    const { locker } = store;
    const isMarked =
      this.viewed.seed === this.state.seed && this.viewed.answer === this.state.answer;
    if (this.state.answer && !isMarked) await this.refresh();
    if (store.locker !== locker) return;
    if (!("solvedSeed" in this.saved)) this.keepProof();
    await action();
  }

  async check() {
    if (!this.state.draft.trim()) return this.querySelector("input")?.focus();
    const isNew = this.state.draft !== this.state.answer;
    this.save({ answer: this.state.draft });
    await this.refresh();
    const missed =
      this.view.feedback?.status === "wrong" && this.viewed.answer === this.state.answer;
    if (isNew && missed) this.save({ misses: this.state.misses + 1 });
  }

  toggleSolution() {
    const { seed } = this.state;
    if (this.solutionShownFor === seed) return this.show({ solutionShownFor: undefined });
    this.record({ ...this.state, [revealedKey(seed)]: true });
    this.show({ solutionShownFor: seed });
  }

  another() {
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
    const check = () => this.afterMarking(() => this.check());
    // No <form>: a sandboxed frame may forbid submitting one.
    const enter = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && check();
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
        <button class="primary" @click=${check}>Check</button>
        ${misses ? html`<span class="help misses">Wrong tries: ${misses}</span>` : nothing}
      </div>
      ${drawFeedback(this.viewed.answer === draft ? feedback : null)}`;
  }

  drawHelp() {
    const { hints, solution } = this.view;
    const shown = Math.min(this.state.hints, hints.length);
    const hint = () => this.save({ hints: shown + 1 });
    const reveal = () => this.afterMarking(() => this.toggleSolution());
    const another = () => this.afterMarking(() => this.another());
    const solutionShown = this.solutionShownFor === this.viewed.seed;
    const isRevealed = revealedKey(this.state.seed) in this.history;
    return html`${drawHints(hints, shown)}
      <div aria-live="polite">
        ${
          solutionShown
            ? html`<ol class="worked">
                ${solution.map((step) => html`<li>${step}</li>`)}
              </ol>`
            : nothing
        }
      </div>
      <div class="controls">
        ${button("hint", `Hint (${hints.length - shown} left)`, hint)}
        ${button("worked", solutionShown ? "Hide the solution" : "Worked solution", reveal)}
        ${
          // Hidden now, it would leave no way to solve the problem.
          isRevealed && !this.score && hiddenControls.has("another")
            ? html`<button @click=${another}>Another like this</button>`
            : button("another", "Another like this", another)
        }
      </div>
      <p class="help" aria-live="polite">${this.creditNote(isRevealed)}</p>`;
  }

  /** @param {boolean} isRevealed */
  creditNote(isRevealed) {
    if (this.score) {
      const isUnproven =
        "live" in this.dataset && !this.view.proof && !("solvedSeed" in this.saved);
      return isUnproven
        ? "Solved, but the answer was not kept. If you hand in your progress, solve one more."
        : "";
    }
    if (isRevealed) return "This version no longer counts. Another like this will.";
    return hiddenControls.has("worked")
      ? ""
      : "Once you open its worked solution, this version will not count.";
  }
}

customElements.define("lab-problem", Problem);
