// A widget to play with. Its state is in the page's link, and what is typed into it is also saved.
import { html, nothing } from "lit";
import { Refusal } from "../runtime/python.js";
import { options, page } from "../runtime/site.js";
import { parse, store } from "../runtime/store.js";
import { sameTyping } from "../runtime/versions.js";
import { button } from "./controls.js";
import { copy } from "./files.js";
import { fullScreenButton } from "./projector.js";
import { Saved } from "./saved.js";
import { difference, pick } from "./settings.js";
import "./demo-steps.js";

// The fragment never reaches a server, so neither does anything typed into a demo.
const fragment = () => new URLSearchParams(location.hash.slice(1));
const chosenStart = page.kind === "embedded widget" ? options.get("state") : null;

/**
 * @template {object} State
 * @template View
 * @extends {Saved<State, View>}
 */
export class Demo extends Saved {
  /** Where Reset leads: the first frame's state, unless the embed names another. */
  start = this.first.state;
  linkMessage = "";
  link = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #linkTimer;
  /** @type {Promise<void> | undefined} */
  #opening;
  #isPlayed = false;

  /**
   * Two embeds of one demo with different starts keep their texts apart.
   * @override
   */
  get storeId() {
    return chosenStart ? `${this.id}@${checksum(chosenStart)}` : this.id;
  }

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    document.addEventListener("fullscreenchange", () => this.requestUpdate());
    const goToLink = () =>
      fragment().get(this.id) && this.parentElement?.scrollIntoView({ behavior: "instant" });
    const [navigation] = performance.getEntriesByType("navigation");
    if (page.kind === "page" && navigation.toJSON().type === "navigate") {
      requestAnimationFrame(goToLink);
    }
    addEventListener("hashchange", () => {
      goToLink();
      this.#followLink();
    });
  }

  /** @override */
  async appeared() {
    await this.#open();
    super.appeared();
  }

  /** Takes on, once, the embed's start and then the link's settings. */
  #open() {
    return (this.#opening ??= (async () => {
      if (chosenStart) this.start = (await this.adopt(parse(chosenStart))) ?? this.start;
      await this.#followLink();
    })());
  }

  /** @param {unknown} settings As a host kept them. They give way to any made since. */
  async resume(settings) {
    const { locker } = store;
    await this.#open();
    if (store.locker === locker && !this.#isPlayed) await this.adopt(settings);
  }

  async #followLink() {
    const json = fragment().get(this.id);
    // Only a link that the student followed outranks their typing. A frame's address comes with
    // every visit, and one that this demo wrote may be older than what is saved.
    const isFollowed = parent === window && !history.state?.[this.id];
    if (json) await this.adopt(parse(json), isFollowed ? "a link" : "");
  }

  /**
   * Takes on settings from outside the page, once Python has found them sound.
   * @param {unknown} settings
   * @param {string} cause If given, their texts replace the student's own. Otherwise those stay.
   * @returns {Promise<State | undefined>} The state that the settings stand for.
   */
  async adopt(settings, cause = "") {
    const before = this.state;
    /** @type {State | undefined} */
    let adopted;
    await this.attempt(async () => {
      try {
        if (settings?.constructor !== Object) throw new Refusal("They are damaged or cut short.");
        const state = { ...this.start, ...settings };
        const texts = this.#textsIn(difference(state, this.start));
        const replaces = cause && !sameTyping({ texts }, { texts: this.#typed });
        // The student's own texts may be half written, which is no fault of the settings.
        const own = replaces ? [] : Object.keys(this.#typed);
        const viewed = { ...state, ...pick(this.start, own) };
        const view = await this.compute(viewed);
        // Whatever the student changed in the meantime stays.
        const meanwhile = difference(this.state, before);
        if (replaces) this.replaceTyping({ texts: this.#textsIn(meanwhile) }, cause);
        this.state = { ...state, ...this.#typed, ...meanwhile };
        Object.assign(this, { view, viewed, linkMessage: "" });
        this.refresh();
        adopted = state;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.linkMessage = `This link’s settings were left out. ${error.message}`;
      }
    });
    return adopted;
  }

  /**
   * The settings that are free text, as opposed to numbers and choices.
   * @param {Record<string, any>} settings
   * @returns {Record<string, string>}
   */
  #textsIn(settings) {
    const { state, limits } = /** @type {Record<string, any>} */ (this.first);
    const isText = (/** @type {string} */ name) =>
      limits[name].max && typeof state[name] === "string" && typeof settings[name] === "string";
    return pick(settings, Object.keys(limits).filter(isText));
  }

  get #typed() {
    return this.#textsIn(this.saved.texts ?? {});
  }

  /** @override */
  restore() {
    const texts = difference({ ...this.#textsIn(this.start), ...this.#typed }, this.state);
    if (!Object.keys(texts).length) return;
    this.state = { ...this.state, ...texts };
    if (history.state?.[this.id]) this.#writeAddress();
  }

  /** @override */
  startOver() {
    clearTimeout(this.#linkTimer);
    this.#linkTimer = this.#opening = undefined;
    this.#isPlayed = false;
    this.show({ state: this.start, link: "", linkMessage: "" });
    if (history.state?.[this.id]) this.#writeAddress();
    super.startOver();
  }

  /**
   * Changes texts as the student types them.
   * @param {Partial<State>} texts
   */
  type(texts) {
    this.#settleSoon();
    super.set(texts);
    this.record({ texts: this.#textsIn(this.changes) });
  }

  /**
   * @override
   * @param {Partial<State>} changes
   * @param {string} cause What to call the change, if it replaces any of the student's texts.
   */
  set(changes, cause = "an example") {
    const state = { ...this.state, ...changes };
    const untouched = Object.entries(this.#typed).filter(
      ([name, text]) => /** @type {Record<string, unknown>} */ (state)[name] === text,
    );
    const texts = Object.fromEntries(untouched);
    if (!sameTyping({ texts }, { texts: this.#typed })) this.replaceTyping({ texts }, cause);
    this.#settleSoon();
    return super.set(state);
  }

  #settleSoon() {
    Object.assign(this, { link: "", linkMessage: "" });
    this.#isPlayed = true;
    clearTimeout(this.#linkTimer);
    this.#linkTimer = setTimeout(() => this.settle(), 250);
  }

  /** Puts changes that are still pending into the page's address. */
  settle() {
    if (this.#linkTimer === undefined) return;
    clearTimeout(this.#linkTimer);
    this.#linkTimer = undefined;
    this.#writeAddress();
    this.dispatchEvent(new Event("tried", { bubbles: true }));
  }

  #writeAddress() {
    history.replaceState({ ...history.state, [this.id]: true }, "", this.#address(fragment()));
  }

  /** The settings that differ from the start. */
  get changes() {
    return difference(this.state, this.start);
  }

  /** @param {URLSearchParams} settings */
  #address(settings) {
    settings.delete(this.id);
    if (Object.keys(this.changes).length) settings.set(this.id, JSON.stringify(this.changes));
    return Object.assign(new URL(location.href), { hash: String(settings) }).href;
  }

  async #share() {
    const link = this.#address(new URLSearchParams());
    this.show({ link: link.includes("#") ? link : `${link}#${this.id}` });
    const copied = await copy(this.link);
    this.show({ linkMessage: copied ? "Link copied." : "Copy this link to share what you see." });
  }

  /** @override */
  render() {
    const select = (/** @type {{target: HTMLInputElement}} */ event) => event.target.select();
    // Python refused the new settings, or has not started, so the figures are the old ones'.
    const isStale =
      this.viewed !== this.state && (this.notice || this.interpreter.status !== "ready");
    return html`<div class="card ${isStale ? "stale" : ""}">
      <header>
        <p class="title">${this.first.title}</p>
        ${button("reset", "Reset", () => this.set(this.start, "a reset"), "quiet")}
        ${button("share", "Share", () => this.#share(), "quiet")} ${fullScreenButton(this)}
      </header>
      <div role="status">${this.linkMessage && html`<p class="note">${this.linkMessage}</p>`}</div>
      ${
        this.link
          ? html`<input
              class="link"
              readonly
              aria-label="Link"
              .value=${this.link}
              @focus=${select}
            />`
          : nothing
      }
      ${this.draw()}${this.drawVersions()}${this.drawNotice()}
    </div>`;
  }
}

/** @param {string} text */
const checksum = (text) => [...text].reduce((sum, c) => (31 * sum + c.charCodeAt(0)) >>> 0, 0);
