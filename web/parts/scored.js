// A widget that is scored. Its state is saved, and follows what other tabs save.
import { store } from "../runtime/store.js";
import { Widget } from "./widget.js";

/**
 * @template {object} State
 * @template View
 * @extends {Widget<State, View>}
 */
export class Scored extends Widget {
  get storeId() {
    return this.id;
  }

  get score() {
    return store.items.get(this.storeId)?.score ?? 0;
  }

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    const saved = () => store.items.get(this.storeId)?.state;
    if (saved()) this.restore({ ...saved() });
    store.addEventListener("change", (event) => {
      const { id, origin } = /** @type {CustomEvent} */ (event).detail;
      if (id !== this.storeId) return;
      this.requestUpdate();
      if (origin === "here") return;
      this.restore({ ...saved() });
      this.appeared();
    });
  }

  /**
   * Takes the saved values that have the expected type, and leaves the rest as they started.
   * @param {Record<string, unknown>} saved
   */
  restore(saved) {
    const sound = Object.entries(this.state).map(([key, value]) => {
      const fits =
        key in saved && (value === null || saved[key]?.constructor === value.constructor);
      return [key, fits ? saved[key] : value];
    });
    this.show({ state: Object.fromEntries(sound) });
  }

  /** @param {Partial<State>} changes */
  save(changes = {}, score = this.score) {
    this.show({ state: { ...this.state, ...changes } });
    store.save(this.storeId, this.state, score);
  }
}
