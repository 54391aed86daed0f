// The steps beside a demo: predict, act, then read why. Python wrote each outcome into the page.
import { html, LitElement, nothing } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { hiddenControls } from "../runtime/site.js";
import { store } from "../runtime/store.js";
import { difference } from "./settings.js";

/** @typedef {import("./demo.js").Demo<Record<string, unknown>, any>} Demo */

/**
 * @typedef {object} Step
 * @property {Record<string, unknown>} scene How the demo differs from its usual start.
 * @property {Record<string, unknown>} change What the student is then asked to do.
 * @property {string} until If given, a field of the view that says when that is done.
 * @property {number} right
 * @property {string} question This and the rest are the page's own HTML.
 * @property {string[]} options
 * @property {string} instruction
 * @property {string} explanation
 */

/** @type {(item: HTMLLIElement) => Step} */
function readStep(item) {
  const part = (/** @type {string} */ name) => item.querySelector(`.${name}`)?.innerHTML;
  return {
    ...JSON.parse(item.dataset.step ?? ""),
    question: part("question"),
    options: [...item.querySelectorAll(":scope > ul > li")].map((option) => option.innerHTML),
    instruction: part("instruction"),
    explanation: part("explanation"),
  };
}

class DemoSteps extends LitElement {
  steps = [...this.querySelectorAll("li")].filter((item) => item.dataset.step).map(readStep);
  demo = /** @type {Demo} */ (this.nextElementSibling);
  place = 0;
  /** @type {"predict" | "act" | "explain"} */
  phase = "predict";
  /** @type {number | undefined} */
  prediction;
  isFolded = false;

  /** @override */
  createRenderRoot() {
    return this;
  }

  /** @override */
  async connectedCallback() {
    this.hidden = hiddenControls.has("steps");
    if (this.hidden) return;
    await customElements.whenDefined(this.demo.localName);
    super.connectedCallback();
    this.demo.addController({ hostUpdated: () => this.#followDemo() });
    new ResizeObserver(() => {
      this.demo.style.setProperty("--steps-height", `${this.offsetHeight}px`);
    }).observe(this);
    store.addEventListener("open", () => this.#turnTo(0));
    document.addEventListener("keydown", (event) => this.#projectorKey(event));
  }

  get step() {
    return this.steps[this.place];
  }

  get #scene() {
    return { ...this.demo.first.state, ...this.step.scene };
  }

  get #goal() {
    return { ...this.#scene, ...this.step.change };
  }

  /** @type {(state: object) => string[]} The settings in which the demo differs from a state. */
  #apartFrom = (state) => Object.keys(difference(this.demo.state, state));

  /** Free play has taken the demo where the step's words no longer describe it. */
  get #hasStrayed() {
    const moved = this.#apartFrom(this.#scene);
    if (this.phase === "predict") return moved.length > 0;
    const { change, until } = this.step;
    return this.phase === "act" && !until && moved.some((name) => !(name in change));
  }

  #followDemo() {
    const { state, viewed, view } = this.demo;
    const { until } = this.step;
    const isDone = until ? viewed === state && view[until] : !this.#apartFrom(this.#goal).length;
    if (this.phase === "act" && isDone) this.phase = "explain";
    this.requestUpdate();
  }

  /** @param {Record<string, unknown>} state */
  #arrange(state) {
    if (this.#apartFrom(state).length) this.demo.set(state, "a step");
    this.requestUpdate();
  }

  /** @param {number} place */
  #turnTo(place) {
    Object.assign(this, { place, phase: "predict", prediction: undefined });
    this.requestUpdate();
  }

  /** @param {number} place */
  open(place) {
    this.#turnTo(place);
    this.#arrange(this.#scene);
  }

  /** @param {number} prediction */
  async predict(prediction) {
    Object.assign(this, { prediction, phase: "act" });
    this.#arrange(this.#scene);
    await this.updateComplete;
    this.demo.querySelector("[data-asked-for]")?.scrollIntoView({ block: "nearest" });
    // The options are gone, and one of them had the focus.
    /** @type {HTMLElement} */ (this.querySelector(".panel .instruction")).focus({
      preventScroll: true,
    });
  }

  /** @returns {[string, () => void]} The caption and action of the one button that leads on. */
  get #onward() {
    if (this.#hasStrayed) return ["Set it up", () => this.#arrange(this.#scene)];
    if (this.phase !== "explain") return ["Show me", () => this.#reveal()];
    const next = (this.place + 1) % this.steps.length;
    return [next ? "Next step" : "Start again", () => this.open(next)];
  }

  #reveal() {
    this.phase = "explain";
    this.#arrange(this.#goal);
  }

  /** @param {KeyboardEvent} event */
  #projectorKey(event) {
    const { key, target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    if (document.fullscreenElement !== this.parentElement || this.isFolded) return;
    if (ctrlKey || metaKey || altKey || defaultPrevented) return;
    // A presenter's clicker sends the page keys, which must work wherever the focus is.
    const isInControl = /** @type {Element} */ (target).matches("input, textarea, select");
    if (isInControl && !key.startsWith("Page")) return;
    if (key === "ArrowRight" || key === "PageDown") this.#onward[1]();
    else if (key === "ArrowLeft" || key === "PageUp") {
      this.open(Math.max(0, this.place - Number(this.phase === "predict")));
    } else if (this.phase === "predict" && Number(key) - 1 in this.step.options) {
      this.predict(Number(key) - 1);
    } else return;
    event.preventDefault();
  }

  /** @override */
  updated() {
    const isAsked = this.phase === "act" && !this.isFolded;
    for (const control of this.demo.querySelectorAll("[data-control]")) {
      const name = control.getAttribute("data-control") ?? "";
      control.toggleAttribute("data-asked-for", isAsked && name in this.step.change);
    }
  }

  /** @override */
  render() {
    const fold = () => {
      this.isFolded = !this.isFolded;
      this.requestUpdate();
    };
    const label = `Steps for “${this.demo.first.title}”`;
    return html`<div class="panel" role="group" aria-label=${label} data-phase=${this.phase}>
      <div class="numbers">
        ${this.isFolded ? nothing : this.#drawNumbers()}
        <button class="quiet fold" aria-expanded=${!this.isFolded} @click=${fold}>
          ${this.isFolded ? "Show the steps" : "Hide"}
        </button>
      </div>
      ${this.isFolded ? nothing : this.#drawStep()}
    </div>`;
  }

  #drawNumbers() {
    return this.steps.map(
      (_, place) =>
        html`<button
          class="number"
          aria-label="Step ${place + 1}"
          aria-current=${place === this.place ? "step" : "false"}
          @click=${() => this.open(place)}
        >
          ${place + 1}
        </button>`,
    );
  }

  #drawStep() {
    const { question, options, instruction, explanation } = this.step;
    const [caption, goOn] = this.#onward;
    const buttons = options.map(
      (option, i) => html`<button @click=${() => this.predict(i)}>${unsafeHTML(option)}</button>`,
    );
    return html`<div class="step">
        <div class="question">${unsafeHTML(question)}</div>
        <div class="options" role="group" aria-label="Your prediction">${buttons}</div>
        <p class="instruction" tabindex="-1">${unsafeHTML(instruction)}</p>
        <div class="explanation">${this.#drawOutcome()}${unsafeHTML(explanation)}</div>
      </div>
      <div class="unseen" role="status">
        ${this.phase === "explain" ? this.#drawOutcome() : nothing}
      </div>
      <button class="onward ${this.phase === "predict" ? "quiet" : ""}" @click=${goOn}>
        ${caption}
      </button>
      <p class="help keys">
        <kbd>1</kbd>–<kbd>${options.length}</kbd> predict <kbd>→</kbd> on <kbd>←</kbd> back
      </p>`;
  }

  #drawOutcome() {
    const { options, right } = this.step;
    const said = options[this.prediction ?? -1];
    const isRight = this.prediction === right;
    const remark = isRight ? "As you predicted" : said && html`You said: ${unsafeHTML(said)}`;
    return html`<p class="outcome ${isRight ? "foreseen" : ""}">
      <b>${unsafeHTML(options[right])}</b> <small>${remark ?? "What happens"}</small>
    </p>`;
  }
}

customElements.define("lab-steps", DemoSteps);
