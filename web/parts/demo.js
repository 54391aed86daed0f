// A widget to play with. Its state is in the page's link, and nowhere else.
import { html, nothing } from "lit";
import { Refusal } from "../runtime/python.js";
import { options, page } from "../runtime/site.js";
import { parse } from "../runtime/store.js";
import { button } from "./controls.js";
import { copy } from "./files.js";
import { Widget } from "./widget.js";

// The fragment never reaches a server, so neither does anything typed into a demo.
const fragment = () => new URLSearchParams(location.hash.slice(1));

/**
 * @template {object} State
 * @template View
 * @extends {Widget<State, View>}
 */
export class Demo extends Widget {
  /** Where Reset leads: the first frame's state, unless the embed names another. */
  start = this.first.state;
  linkMessage = "";
  link = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #linkTimer;

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    const goToLink = () => fragment().get(this.id) && this.scrollIntoView({ behavior: "instant" });
    const [navigation] = performance.getEntriesByType("navigation");
    if (page.kind === "page" && navigation.toJSON().type === "navigate") {
      requestAnimationFrame(goToLink);
    }
    addEventListener("hashchange", () => {
      goToLink();
      this.#follow(fragment().get(this.id));
    });
  }

  /** @override */
  async appeared() {
    if (page.kind === "embedded widget" && (await this.#follow(options.get("state")))) {
      this.start = this.state;
    }
    await this.#follow(fragment().get(this.id));
    super.appeared();
  }

  /** @param {string | null} json */
  #follow(json) {
    return json ? this.adopt(parse(json)) : false;
  }

  /**
   * Takes on settings from outside the page, once Python has found them sound.
   * @param {unknown} settings
   */
  async adopt(settings) {
    const before = this.state;
    let adopted = false;
    await this.attempt(async () => {
      try {
        if (settings?.constructor !== Object) throw new Refusal("They are damaged or cut short.");
        const state = { ...this.start, ...settings };
        const view = await this.compute(state);
        // Whatever the student changed in the meantime stays.
        this.state = { ...state, ...difference(this.state, before) };
        Object.assign(this, { view, viewed: state, linkMessage: "" });
        this.refresh();
        adopted = true;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.linkMessage = `This link’s settings were left out. ${error.message}`;
      }
    });
    return adopted;
  }

  /**
   * @override
   * @param {Partial<State>} changes
   */
  set(changes) {
    Object.assign(this, { link: "", linkMessage: "" });
    clearTimeout(this.#linkTimer);
    this.#linkTimer = setTimeout(() => this.settle(), 250);
    return super.set(changes);
  }

  /** Puts changes that are still pending into the page's address. */
  settle() {
    if (this.#linkTimer === undefined) return;
    clearTimeout(this.#linkTimer);
    this.#linkTimer = undefined;
    history.replaceState(null, "", this.#address(fragment()));
    this.dispatchEvent(new Event("settled", { bubbles: true }));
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
        ${button("reset", "Reset", () => this.set(this.start), "quiet")}
        ${button("share", "Share", () => this.#share(), "quiet")}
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
      ${this.draw()}${this.drawNotice()}
    </div>`;
  }
}

/** @type {(state: Record<string, any>, base: Record<string, any>) => Record<string, any>} */
const difference = (state, base) =>
  Object.fromEntries(
    Object.entries(state).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(base[key]),
    ),
  );
