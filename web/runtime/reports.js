// What an embed tells its host about the work in it, and when.
import { Demo } from "../parts/demo.js";
import { Saved } from "../parts/saved.js";
import { Scored } from "../parts/scored.js";
import { onItemChange, store, VERSION } from "./store.js";

/** In milliseconds. Each report may cost the host a request and a row in its database. */
const PAUSE = 1000;

/**
 * @typedef {import("./store.js").Items} Items
 * @typedef {{version: number, items: Items, demos: Record<string, object>, visit?: string}} State
 * @typedef {{score: number, state: State}} Report
 */

/** Two reports with the same summary tell the host the same. */
const summary = (/** @type {Report} */ { score, state }) =>
  JSON.stringify([score, state.demos, Object.values(state.items).map((item) => item.savedAt)]);

export class Reporter {
  #widgets = [...document.querySelectorAll(".widget")];
  /** The ids of the items that this page's widgets save. */
  ids = this.#widgets.filter((widget) => widget instanceof Saved).map(({ storeId }) => storeId);
  #scored = this.#widgets.filter((widget) => widget instanceof Scored);
  #tried = false;
  /** @type {Pick<State, "demos" | "visit">} The part of the state that the store does not hold. */
  #extras = { demos: {} };
  /** @type {Report | undefined} What the host has. */
  #held;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #send;

  /** @param {(report: Report) => void} send */
  constructor(send) {
    this.#send = send;
    onItemChange((id) => this.ids.includes(id) && this.#changed());
    addEventListener("tried", ({ target }) => {
      this.#tried = true;
      if (target instanceof Demo) {
        this.#extras.demos = { ...this.#extras.demos, [target.id]: target.changes };
      }
      if (target instanceof Demo || !this.#scored.length) this.#changed();
    });
    // A click on the host's own page blurs the frame, and may be on its way to a Submit button.
    for (const type of ["blur", "visibilitychange", "pagehide"]) {
      addEventListener(type, () => this.flush());
    }
  }

  /**
   * Begins again from what the host has, and drops any report about the work before.
   * @param {State | undefined} state
   * @param {string | undefined} visit
   */
  restart(state, visit) {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#tried = Boolean(state);
    this.#extras = { demos: state?.demos ?? {}, ...(visit && { visit }) };
    this.#held = state && this.#reportOn(new Map(Object.entries(state.items)));
  }

  /** The work as it stands, or undefined while there is none. */
  get current() {
    const hasWork = this.#tried || this.ids.some((id) => store.items.has(id));
    return hasWork ? this.#reportOn(store.items) : undefined;
  }

  /** @type {(saved: Map<string, import("./store.js").Item>) => Report} */
  #reportOn(saved) {
    const items = Object.fromEntries(
      this.ids.filter((id) => saved.has(id)).map((id) => [id, saved.get(id)]),
    );
    const total = this.#scored.reduce((sum, { storeId }) => sum + (items[storeId]?.score ?? 0), 0);
    return {
      score: this.#scored.length ? total / this.#scored.length : 1, // To try a demo is to do it.
      state: { version: VERSION, items: /** @type {Items} */ (items), ...this.#extras },
    };
  }

  #changed() {
    clearTimeout(this.#timer);
    // Even a new score waits a moment, so that items which change together go together.
    const wait = this.current?.score === this.#held?.score ? PAUSE : 0;
    this.#timer = setTimeout(() => this.report(), wait);
  }

  /** Sends a report that is waiting for a pause. */
  flush() {
    for (const widget of this.#widgets) if (widget instanceof Demo) widget.settle();
    if (this.#timer !== undefined) this.report();
  }

  /** Sends whatever the host lacks. */
  report() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { current } = this;
    if (!current || (this.#held && summary(current) === summary(this.#held))) return;
    this.#held = current;
    this.#send(current);
  }
}
