// A widget that is scored. Its whole state is saved.
import { store } from "../runtime/store.js";
import { Saved } from "./saved.js";

/**
 * @template {object} State
 * @template View
 * @extends {Saved<State, View>}
 */
export class Scored extends Saved {
  /** @type {State | undefined} */
  #start;

  get score() {
    return store.items.get(this.storeId)?.score ?? 0;
  }

  /**
   * Takes the saved values that have the expected type, and leaves the rest as they started.
   * @override
   */
  restore() {
    const { saved } = this;
    const start = (this.#start ??= this.state);
    const sound = Object.entries(start)
      .filter(([key]) => key in saved)
      .filter(([key, value]) => value === null || saved[key]?.constructor === value.constructor)
      .map(([key]) => [key, saved[key]]);
    this.state = sound.length ? { ...start, ...Object.fromEntries(sound) } : start;
  }

  /**
   * @param {Partial<State>} changes
   * @param {number} [score] As it was, unless given.
   */
  save(changes = {}, score) {
    this.show({ state: { ...this.state, ...changes } });
    this.record(this.state, score);
  }
}
