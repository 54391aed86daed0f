// What every widget shares: event → state → Python → view → drawing.
import { html, LitElement, nothing } from "lit";
import { quick, Refusal, Stopped, Unavailable } from "../runtime/python.js";
import { page } from "../runtime/site.js";
import { store } from "../runtime/store.js";

/** @typedef {{min: number, max: number, options: (string | number)[]}} Limit */

/**
 * @template {object} State The `State` of the widget's module in `classifylab.labs`.
 * @template View What that module's `view` returns.
 */
export class Widget extends LitElement {
  /** @type {{lab: string, title: string, state: State, view: View, limits: Record<string, Limit>, shading: any}} */
  first = JSON.parse(this.querySelector("script")?.textContent ?? "");
  state = this.first.state;
  view = this.first.view;
  /** The state that `view` was computed from. It trails `state` while Python works. */
  viewed = this.first.state;
  interpreter = quick;
  notice = "";
  width = 0;
  hasAppeared = false;
  #jobs = 0;
  /** @type {(() => unknown) | undefined} */
  #retry;

  /** Asks Python for the view of the current state. */
  refresh = this.latestOnly(async () => {
    const state = this.state;
    const view = await this.compute(state);
    Object.assign(this, { view, viewed: state, notice: "" });
    this.dataset.live = "";
    performance.mark(`${this.id}-answered`);
    this.answered();
  });

  /** @override */
  createRenderRoot() {
    return this;
  }

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    if (location.hash === `#${this.id}`) this.toggleAttribute("open", true); // If it folds.
    this.width = this.clientWidth;
    new ResizeObserver(() => {
      if (this.clientWidth === this.width) return;
      requestAnimationFrame(() => this.show({ width: this.clientWidth }));
    }).observe(this);
    const watcher = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        watcher.disconnect();
        this.hasAppeared = true;
        this.appeared();
      },
      { rootMargin: "200px" },
    );
    watcher.observe(this);
    // Of several embeds on a page, only those in use start Python.
    for (const type of ["pointerdown", "focusin"]) {
      this.addEventListener(type, () => this.interpreter.start());
    }
    quick.addEventListener("status", () => quick.status === "ready" && this.#retry?.());
  }

  /** Runs when the widget first comes into sight. */
  appeared() {
    if (page.startsPython || this.state !== this.viewed) this.refresh();
  }

  /** Runs after each new view. */
  answered() {}

  /**
   * @param {State} state
   * @returns {Promise<View>}
   */
  compute(state) {
    return this.ask("view", { state });
  }

  /**
   * Calls a function of the widget's own Python module.
   * @param {string} name
   * @param {object} args
   */
  async ask(name, args = {}, interpreter = this.interpreter) {
    const { locker } = store;
    const answer = await interpreter.call(`${this.first.lab}.${name}`, args);
    if (store.locker !== locker) throw new Stopped(); // It is about another person's work.
    // A tool has no settings to change, and asks Python only when it is put to use.
    if (this.matches(".tool")) this.dispatchEvent(new Event("tried", { bubbles: true }));
    return answer;
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    this.state = { ...this.state, ...changes };
    const answered = this.refresh(); // First, so that Python works while the page redraws.
    this.requestUpdate();
    return answered;
  }

  /**
   * Changes fields of the widget itself, and redraws.
   * @param {object} fields
   */
  show(fields) {
    Object.assign(this, fields);
    this.requestUpdate();
  }

  /**
   * Runs a job with the widget marked busy, and shows what went wrong, if anything.
   * @param {() => unknown} job
   */
  async attempt(job) {
    this.#retry = undefined;
    this.#jobs++;
    this.toggleAttribute("data-busy", true);
    const noticeable = setTimeout(() => this.toggleAttribute("data-slow", true), 400);
    try {
      await job();
    } catch (error) {
      if (error instanceof Refusal) this.notice = error.message;
      else if (!(error instanceof Stopped)) this.#failed(error, job);
    }
    this.requestUpdate();
    await this.updateComplete;
    clearTimeout(noticeable);
    if (--this.#jobs === 0)
      ["data-busy", "data-slow"].forEach((name) => this.removeAttribute(name));
  }

  /**
   * A function that starts the job or, if it is running, has it run once more afterwards.
   * However fast the pointer moves, Python never has a queue.
   * @param {() => Promise<unknown>} job
   */
  latestOnly(job) {
    /** @type {Promise<void> | undefined} */
    let running;
    let wanted = false;
    const run = async () => {
      while (wanted) {
        wanted = false;
        await this.attempt(job);
      }
      running = undefined;
    };
    return () => {
      wanted = true;
      return (running ??= run());
    };
  }

  /** @type {(error: unknown, job: () => unknown) => void} */
  #failed(error, job) {
    this.#retry = () => {
      this.notice = "";
      this.attempt(job);
    };
    // The page says so, but at the far end of a tall frame nobody would see it.
    const isSaid = quick.status === "failed" && page.kind !== "embedded page";
    if (error instanceof Unavailable && isSaid) return;
    this.notice = "Python could not finish this. Check your connection.";
    if (!(error instanceof Unavailable)) console.error(error);
  }

  /** @returns {unknown} */
  draw() {
    return nothing;
  }

  drawNotice() {
    return html`<div role="alert">
      ${
        this.notice &&
        html`<p class="notice">
          ${this.notice} ${this.#retry && html`<button @click=${this.#retry}>Retry</button>`}
        </p>`
      }
    </div>`;
  }

  /** @override */
  render() {
    return html`<div class="card">${this.draw()}${this.drawNotice()}</div>`;
  }
}
