// `<classify-lab-embed widget="…">`, for other people's pages: a frame that loads when it is near,
// fits its content, and turns what happens inside into DOM events.

const SITE = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const OPTIONS = ["state", "hide", "theme", "seed", "solution", "course"];
// Important rules of a shadow tree beat even the host page's important ones.
const STYLE = `
  :host(:not([hidden])) { display: block !important; height: auto !important; min-width: 0; }
  iframe { all: initial; display: block; width: 100%; height: 480px; }`;

class ClassifyLabEmbed extends HTMLElement {
  static observedAttributes = ["widget", "title", ...OPTIONS];
  #frame = Object.assign(document.createElement("iframe"), {
    loading: "lazy",
    allow: "clipboard-write",
  });
  /** @type {number | undefined} The latest score, from 0 to 1. */
  score;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.attachShadow({ mode: "open" }).adoptedStyleSheets = [sheet];
  }

  connectedCallback() {
    addEventListener("message", this);
    this.attributeChangedCallback();
    this.shadowRoot?.append(this.#frame);
  }

  disconnectedCallback() {
    removeEventListener("message", this);
  }

  get widget() {
    return this.getAttribute("widget") ?? "lesson";
  }

  attributeChangedCallback() {
    const address = new URL(`embed/${encodeURIComponent(this.widget)}.html`, SITE);
    for (const name of OPTIONS.filter((name) => this.hasAttribute(name))) {
      address.searchParams.set(name, this.getAttribute(name) ?? "");
    }
    if (this.#frame.src !== address.href) this.#frame.src = address.href;
    this.#frame.title = this.title || `Classify Lab: ${this.widget}`;
  }

  /** @param {Event} event */
  handleEvent(event) {
    const { source, origin, data } = /** @type {MessageEvent} */ (event);
    if (source !== this.#frame.contentWindow || origin !== SITE.origin) return;
    if (data?.subject === "lti.frameResize") this.#frame.style.height = `${Number(data.height)}px`;
    if (data?.subject !== "SPLICE.reportScoreAndState") return;
    const detail = { widget: this.widget, score: data.score, state: data.state };
    const types = data.score === this.score ? ["progress"] : ["progress", "score"];
    this.score = data.score;
    for (const type of types) {
      this.dispatchEvent(
        new CustomEvent(`classify-lab-${type}`, { detail, bubbles: true, composed: true }),
      );
    }
  }
}

if (!customElements.get("classify-lab-embed")) {
  customElements.define("classify-lab-embed", ClassifyLabEmbed);
}
