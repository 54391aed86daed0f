// Help with one function, by degrees: hints, its lines to put in order, and then its solution.
import { html, nothing } from "lit";
import { quick } from "../../runtime/python.js";
import { hiddenControls } from "../../runtime/site.js";
import { button, control } from "../controls.js";
import { drawFeedback, drawHints } from "../feedback.js";
import { LineOrder } from "./line-order.js";

/** @typedef {{code: string, heading: string, lines: string[]}} Part Of the solution. */

export class Help {
  #hintsShown = 0;
  /** @type {Part | undefined} */
  #part;
  /** @type {LineOrder | undefined} */
  #order;
  /** @type {import("../feedback.js").Feedback | null} */
  #feedback = null;
  /** The function in the student's order, once that has passed the tests. */
  #arranged = "";
  #showingSolution = false;
  #exercise;
  #name;

  /**
   * @param {import("../../widgets/shared/exercise.js").Exercise} exercise
   * @param {string} name
   */
  constructor(exercise, name) {
    this.#exercise = exercise;
    this.#name = name;
  }

  /** @type {(action: string, more?: object) => Promise<any>} */
  async #ask(action, more) {
    const [solution, { starter }] = [await this.#exercise.fetchSolution(), this.#exercise.view];
    return quick.call(`solution_parts.${action}`, { solution, starter, name: this.#name, ...more });
  }

  /** @param {string} selector Of something in this function's help, once that is redrawn. */
  async #drawn(selector) {
    this.#exercise.requestUpdate();
    await this.#exercise.updateComplete;
    return this.#exercise.querySelector(`[data-name="${this.#name}"] ${selector}`);
  }

  /** The button that was pressed is about to go, so the focus moves on to what it brought. */
  async #focus(/** @type {string} */ selector) {
    const found = await this.#drawn(selector);
    if (!(found instanceof HTMLElement)) return;
    found.focus({ preventScroll: true });
    found.closest(".degree")?.scrollIntoView({ block: "nearest" });
  }

  #hint() {
    this.#hintsShown++;
    this.#focus(".degrees button");
  }

  async #shuffle() {
    const { box } = this.#exercise;
    const { lines } = (this.#part = await this.#ask("part"));
    const changed = (/** @type {boolean} */ hasMoved) => {
      if (hasMoved) [this.#feedback, this.#arranged] = [null, ""];
      this.#exercise.requestUpdate();
    };
    if (lines.length) this.#order = new LineOrder(lines, (line) => box.drawCode(line), changed);
    await this.#focus(lines.length ? ".line-order button" : ".degrees button");
  }

  async #check() {
    const lines = this.#order?.lines;
    const { code, file, advice } = await this.#ask("arranged", { lines });
    const verdict = file && (await this.#exercise.test(file)).report.functions[this.#name];
    if (lines !== this.#order?.lines) return;
    this.#arranged = verdict.status === "passed" ? code : "";
    const { call, got, expected } = verdict;
    const seen = call && got !== expected ? `${call} gives ${got}, not ${expected}.` : "";
    this.#feedback = this.#arranged
      ? { status: "correct", message: "This order passes the tests." }
      : { status: "wrong", message: `Not yet. ${seen} ${advice}` };
    (await this.#drawn(".feedback"))?.scrollIntoView({ block: "nearest" });
  }

  async #reveal() {
    this.#part = await this.#ask("part");
    this.#showingSolution = true;
    await this.#focus(".answer-code");
  }

  /** @param {string} code */
  async #putIn(code) {
    const [exercise, name] = [this.#exercise, this.#name];
    const source = exercise.box.code;
    const changed = await exercise.explore("solution_parts.put_in", { source, name, code });
    if (source !== exercise.box.code) return; // The student has typed on meanwhile.
    exercise.replace(changed, `the help with ${name}`);
    await exercise.goToFunction(name);
  }

  /** @type {(name: string, label: string, job: () => unknown, kind?: string) => unknown} */
  #button(name, label, job, kind) {
    return button(name, label, () => this.#exercise.attempt(job), kind);
  }

  draw() {
    const hints = this.#exercise.view.hints[this.#name];
    const isOneLine = this.#part && !this.#order && !this.#showingSolution;
    return html`${drawHints(hints, this.#hintsShown)}${this.#drawOrder()}${this.#drawSolution()}
      ${isOneLine ? html`<p class="hint">One line is enough, so there is nothing to put in order.</p>` : nothing}
      <div class="actions degrees">${this.#drawNextDegree(hints.length - this.#hintsShown)}</div>`;
  }

  /** @param {number} hintsLeft */
  #drawNextDegree(hintsLeft) {
    const { offersSolution } = this.#exercise;
    /** @type {[name: string, isLeft: boolean, label: string, job: () => unknown][]} */
    const degrees = [
      ["hint", hintsLeft > 0, `Hint (${hintsLeft} left)`, () => this.#hint()],
      ["shuffle", offersSolution && !this.#part, "Put its lines in order", () => this.#shuffle()],
      [
        "function-solution",
        offersSolution && !this.#showingSolution,
        "Show this function’s solution",
        () => this.#reveal(),
      ],
    ];
    const next = degrees.find(([name, isLeft]) => isLeft && !hiddenControls.has(name));
    // The rest stand empty, so that a teacher who previews the embed is offered their names.
    return degrees.map(([name, , label, job]) =>
      name === next?.[0] ? this.#button(name, label, job, "quiet") : control(name, nothing),
    );
  }

  #drawOrder() {
    if (!this.#order || !this.#part || this.#showingSolution) return nothing;
    return html`<div class="degree">
      <p class="help">
        Drag a line, or tap it and then its new place.
        <span class="keyboard">Or use <kbd>↑</kbd> <kbd>↓</kbd>.</span>
      </p>
      ${this.#drawCode(this.#part.heading)}${this.#order.draw()}
      <div class="actions">
        ${this.#button("shuffle", "Check this order", () => this.#check())}
        ${this.#arranged && this.#drawPutIn("shuffle", this.#arranged)}
      </div>
      ${drawFeedback(this.#feedback)}
    </div>`;
  }

  #drawSolution() {
    if (!this.#showingSolution || !this.#part) return nothing;
    return html`<div class="degree">
      <div class="answer-code" tabindex="-1">${this.#drawCode(this.#part.code)}</div>
      <div class="actions">${this.#drawPutIn("function-solution", this.#part.code)}</div>
    </div>`;
  }

  /** @type {(name: string, code: string) => unknown} */
  #drawPutIn(name, code) {
    return this.#button(name, "Put it in my file", () => this.#putIn(code));
  }

  /** @param {string} code */
  #drawCode(code) {
    return html`<div class="listing">${this.#exercise.box.drawCode(code)}</div>`;
  }
}
