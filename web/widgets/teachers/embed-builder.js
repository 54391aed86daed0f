import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { checkbox, menu } from "../../parts/controls.js";
import { copy } from "../../parts/files.js";
import { Widget } from "../../parts/widget.js";
import { address } from "../../runtime/site.js";

/** @typedef {{name: string, label: string, file: string, widgets: {id: string, title: string, kind: string}[]}} Listing */

/** @type {[string, string][]} */
const THEMES = [
  ["", "The reader’s own"],
  ["light", "Light"],
  ["dark", "Dark"],
];

/**
 * A plain frame cannot grow, so it leaves this many pixels for what using a widget adds to it.
 * @type {Record<string, number>}
 */
const GROWTH = {
  "lab-workbench": 1500,
  "lab-problem": 700,
  "lab-scratchpad": 420,
  "lab-exercise": 300,
};
const USUAL_GROWTH = 160;
/** A whole page scrolls inside its frame. */
const PAGE_HEIGHT = 900;
/** Without this, Chrome keeps a frame from a language model on the reader's own computer. */
const LOCAL_NETWORK = "local-network-access; loopback-network";

/** @extends {Widget<object, {pages: Listing[]}>} */
class EmbedBuilder extends Widget {
  embeds = this.view.pages
    .flatMap(({ name, label, widgets }) => [
      {
        id: name,
        title: label,
        caption: `${label}: the whole page`,
        holds: widgets.map(({ id }) => id),
      },
      ...widgets.map(({ id, title }) => ({
        id,
        title,
        caption: `${label}: ${title}`,
        holds: [id],
      })),
    ])
    .filter(({ id }) => id); // A teacher's exercise has no page but its own.
  chosen = this.embeds.find(({ id }) => id === "knn-demo") ?? this.embeds[0];
  /** @type {Record<string, string>} */
  options = {};
  /** @type {Set<string>} The names of the controls that the preview has shown. */
  controls = new Set();
  /** The demo's state as it stands in the preview. */
  played = {};
  /** The problem's seed as it stands there. */
  seed = 0;
  previewHeight = 480;
  /** What the plain frame needs, judging by the preview so far. */
  neededHeight = 0;
  message = "";

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    addEventListener("message", ({ source, data }) => {
      const frame = this.querySelector("iframe");
      if (source !== frame?.contentWindow) return;
      if (data.subject === "lti.frameResize") this.#measure(data.height, frame);
      if (data.subject === "SPLICE.reportScoreAndState") {
        const [item] = Object.values(data.state.items);
        this.played = data.state.demos[this.chosen.id] ?? {};
        this.seed = this.chosen.id.startsWith("problem-") && item?.state.seed;
      }
      for (const control of frame.contentDocument?.querySelectorAll("[data-control]") ?? []) {
        this.controls.add(control.getAttribute("data-control") ?? "");
      }
      this.requestUpdate();
    });
  }

  /** @override */
  appeared() {}

  /** @type {(height: number, frame: HTMLIFrameElement) => void} */
  #measure(height, frame) {
    const widget = frame.contentDocument?.querySelector(".widget")?.localName ?? "";
    this.previewHeight = height;
    this.neededHeight ||= height + (GROWTH[widget] ?? USUAL_GROWTH);
    this.neededHeight = Math.max(this.neededHeight, height);
  }

  /**
   * The options, with the demo or problem starting as the preview now stands.
   * @returns {Record<string, string>}
   */
  get arranged() {
    if (this.seed && this.options.seed !== "own")
      return { ...this.options, seed: String(this.seed) };
    if (!Object.keys(this.played).length) return this.options;
    const state = { ...JSON.parse(this.options.state ?? "{}"), ...this.played };
    return { ...this.options, state: JSON.stringify(state) };
  }

  /** @param {Record<string, string>} changes An empty value removes its option. */
  configure(changes) {
    const options = Object.entries({ ...this.arranged, ...changes }).filter(([, value]) => value);
    this.show({ options: Object.fromEntries(options), played: {}, seed: 0, message: "" });
  }

  /** @param {string} id */
  choose(id) {
    Object.assign(this, {
      chosen: this.embeds.find((embed) => embed.id === id),
      controls: new Set(),
      neededHeight: 0,
    });
    this.configure({ state: "", hide: "", seed: "", solution: "" });
  }

  /** @param {Record<string, string>} options */
  frameAddress(options) {
    return Object.assign(new URL(address(`embed/${this.chosen.id}.html`)), {
      search: String(new URLSearchParams(options)),
    }).href;
  }

  /** @override */
  draw() {
    const { id, title, holds } = this.chosen;
    const height = (holds.includes(id) && this.neededHeight) || PAGE_HEIGHT;
    const frame = tag("iframe", {
      src: this.frameAddress(this.arranged),
      title,
      width: "100%",
      height: String(height),
      loading: "lazy",
      style: "border: 0",
      allowfullscreen: "",
      ...(holds.includes("live-llm") && { allow: LOCAL_NETWORK }),
    });
    const script =
      tag("script", { src: address("embed.js"), defer: "" }) +
      tag("classify-lab-embed", { widget: id, ...this.arranged });
    const preview = this.frameAddress(this.options);
    return html`${this.drawOptions()}${this.drawHiding()}
      <div class="pair">
        ${this.drawLine("Plain frame", frame)}${this.drawLine("Script and tag", script)}
      </div>
      <div role="status">${this.message && html`<p class="note">${this.message}</p>`}</div>
      <p class="subtitle">Preview</p>
      ${keyed(preview, html`<iframe title="Preview" data-preview src=${preview} height=${Math.min(this.previewHeight, 1200)}></iframe>`)}`;
  }

  drawOptions() {
    const options = this.arranged;
    const { id, holds } = this.chosen;
    /** @type {(name: string, label: string) => unknown} */
    const text = (name, label) =>
      html`<label class="field"
        ><span>${label}</span
        ><input
          type="text"
          size="10"
          .value=${options[name] ?? ""}
          @change=${(/** @type {{target: HTMLInputElement}} */ e) => this.configure({ [name]: e.target.value.trim() })}
      /></label>`;
    const hasProblems = holds.some((id) => id.startsWith("problem-"));
    const hasOwnSeeds = options.seed === "own";
    const forget = () => this.configure({ state: "" });
    return html`<div class="controls">
      <div class="control text">
        ${menu(
          "What to embed",
          this.embeds.map((e) => [e.id, e.caption]),
          id,
          (id) => this.choose(id),
        )}
      </div>
      ${menu("Theme", THEMES, options.theme ?? "", (theme) => this.configure({ theme }))}
      ${text("course", "Course name")}
      ${hasProblems && !hasOwnSeeds ? text("seed", "Problem seed") : nothing}
      ${hasProblems ? checkbox("Each student’s own versions", hasOwnSeeds, (on) => this.configure({ seed: on ? "own" : "" })) : nothing}
      ${holds.some((id) => id.startsWith("exercise")) ? checkbox("Solution tab", !options.solution, (on) => this.configure({ solution: on ? "" : "no" })) : nothing}
      ${this.options.state ? html`<button @click=${forget}>Back to the usual start</button>` : nothing}
    </div>`;
  }

  drawHiding() {
    const hidden = this.options.hide?.split(",") ?? [];
    const boxes = [...this.controls].map((name) =>
      checkbox(name, hidden.includes(name), (on) =>
        this.configure({
          hide: (on ? [...hidden, name] : hidden.filter((other) => other !== name)).join(","),
        }),
      ),
    );
    return html`<details>
      <summary>Hide controls</summary>
      <div class="controls">${boxes}</div>
    </details>`;
  }

  /** @type {(name: string, line: string) => unknown} */
  drawLine(name, line) {
    const copyLine = async () =>
      this.show({
        message: (await copy(line)) ? `${name} copied.` : "Select the line to copy it.",
      });
    return html`<div class="line">
      <p class="subtitle">
        ${name} <button class="quiet" aria-label="Copy ${name}" @click=${copyLine}>Copy</button>
      </p>
      <pre tabindex="0">${line}</pre>
    </div>`;
  }
}

/**
 * The browser does the quoting.
 * @type {(name: string, attributes: Record<string, string>) => string}
 */
function tag(name, attributes) {
  const element = document.implementation.createHTMLDocument().createElement(name);
  Object.entries(attributes).forEach(([key, value]) => element.setAttribute(key, value));
  return element.outerHTML;
}

customElements.define("lab-embed-builder", EmbedBuilder);
