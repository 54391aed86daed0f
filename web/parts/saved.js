// A widget whose work is saved. It follows what other tabs save, and offers back any typing that
// was replaced.
import { html, nothing } from "lit";
import { onItemChange, store } from "../runtime/store.js";
import {
  earlierVersions,
  keepVersions,
  replaceItem,
  sameTyping,
  typingIn,
  widgetId,
} from "../runtime/versions.js";
import { control, menu } from "./controls.js";
import { Widget } from "./widget.js";

/** @typedef {import("../runtime/versions.js").Typing} Typing */

export const WHEN = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "medium",
});

/**
 * @template {object} State
 * @template View
 * @extends {Widget<State, View>}
 */
export class Saved extends Widget {
  get storeId() {
    return this.id;
  }

  /** @returns {Record<string, any>} */
  get saved() {
    return store.items.get(this.storeId)?.state ?? {};
  }

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    this.restore();
    onItemChange((id, origin) => {
      if (id === this.storeId && origin === "elsewhere") this.#follow();
      if (widgetId(id) === this.storeId) this.requestUpdate();
    });
    store.addEventListener("open", () => this.startOver());
  }

  /** Shows what is saved, or the widget's start if nothing is. */
  restore() {}

  /** Runs when the work becomes another person's. Nothing of the last one's may stay. */
  startOver() {
    this.#follow();
  }

  #follow() {
    this.restore();
    this.requestUpdate();
    if (this.hasAppeared) this.appeared();
  }

  /**
   * Saves what the student did in this widget.
   * @param {object} state
   * @param {number} [score] As it was, unless given.
   */
  record(state, score) {
    const id = this.storeId;
    if (store.latest(id) !== store.items.get(id)) this.keepTyping("an edit in another tab");
    store.put({ [id]: store.next(id, state, score) }, "here");
  }

  /** Keeps the saved typing as a version, ahead of an edit that will wipe most of it. */
  keepTyping(before = "typing over it") {
    const item = store.latest(this.storeId);
    if (item) keepVersions(this.storeId, [{ ...typingIn(item.state), at: item.savedAt, before }]);
  }

  /**
   * The way to change a student's typing for them: it can be undone.
   * @param {Typing} typing
   * @param {string} cause Such as "a reset".
   */
  replaceTyping(typing, cause) {
    const id = this.storeId;
    const state = store.latest(id)?.state;
    if (sameTyping(state, typing)) this.#follow();
    else replaceItem(id, store.next(id, { ...state, ...typing }), cause);
  }

  /** Undo, until the next edit, and the list of earlier versions. */
  drawVersions() {
    const versions = earlierVersions(this.storeId);
    const { savedAt } = store.items.get(this.storeId) ?? {};
    const replaced = versions.find((v) => v.at === savedAt && !sameTyping(v, this.saved));
    /** @type {(version: Typing | undefined, cause: string) => void} */
    const bringBack = (version, cause) => {
      const typing = typingIn(version);
      if (typing) this.replaceTyping(typing, cause);
      // Undo may be about to go, and would take the focus with it.
      this.querySelector(".versions")?.querySelector("select")?.focus({ preventScroll: true });
    };
    /** @type {[number, string][]} */
    const captions = versions.map(({ at, before, from }, place) => [
      place,
      `${WHEN.format(at)}, ${from ? `from ${from}` : `before ${before}`}`,
    ]);
    const list = menu("Earlier versions", [[-1, "Choose one"], ...captions], -1, (place) =>
      bringBack(versions[place], "an earlier version"),
    );
    return html`<div class="versions">
      <div role="status">
        ${
          replaced?.before &&
          html`<p class="note">
            Your ${replaced.code ? "code" : "text"} was replaced by ${replaced.before}.
            <button @click=${() => bringBack(replaced, "an undo")}>Undo</button>
          </p>`
        }
      </div>
      ${versions.length ? control("versions", list) : nothing}
    </div>`;
  }
}
