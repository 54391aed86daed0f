// `<classify-lab-embed widget="…">`, for other people's pages: a frame that loads when it is near,
// fits its content, and turns what happens inside into DOM events.

const SITE = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const OPTIONS = ["state", "hide", "theme", "seed", "solution", "course"];
/** The embeds that hold the live model, which may run on the reader's own machine. */
const CALLS_A_MODEL = ["live-llm", "sentiment"];
/** In milliseconds. An embed speaks before it has loaded, so a frame still silent is not one. */
const PATIENCE = 1000;
// Important rules of a shadow tree beat even the host page's important ones.
const STYLE = `
  :host(:not([hidden])) { display: block !important; height: auto !important; min-width: 0; }
  iframe { all: initial; display: block; width: 100%; height: 480px; }
  iframe:not(.heard) { opacity: 0; }
  p { margin: 0; padding: 1em; border: 1px solid; border-radius: 8px; }
  a { color: inherit; }
  p:not([hidden]) + iframe { height: 0; }`;

class ClassifyLabEmbed extends HTMLElement {
  static observedAttributes = ["widget", "title", ...OPTIONS];
  #frame = Object.assign(document.createElement("iframe"), { loading: "lazy" });
  #missing = Object.assign(document.createElement("p"), { role: "alert", hidden: true });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #silence;
  /** @type {number | undefined} The latest score, from 0 to 1. */
  score;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.attachShadow({ mode: "open" }).adoptedStyleSheets = [sheet];
    this.#frame.addEventListener("load", () => {
      if (!this.#frame.classList.contains("heard")) {
        this.#silence = setTimeout(() => this.#sayMissing(), PATIENCE);
      }
    });
  }

  connectedCallback() {
    addEventListener("message", this);
    this.attributeChangedCallback();
    this.shadowRoot?.append(this.#missing, this.#frame);
  }

  disconnectedCallback() {
    removeEventListener("message", this);
  }

  get widget() {
    return this.getAttribute("widget")?.trim() || "lesson";
  }

  attributeChangedCallback() {
    const address = new URL(`embed/${encodeURIComponent(this.widget)}.html`, SITE);
    for (const name of OPTIONS.filter((name) => this.hasAttribute(name))) {
      address.searchParams.set(name, this.getAttribute(name) ?? "");
    }
    this.#frame.title = this.title || `Classify Lab: ${this.widget}`;
    if (this.#frame.src === address.href) return;
    const network = CALLS_A_MODEL.includes(this.widget);
    this.#frame.allow = `clipboard-write; fullscreen${network ? "; local-network-access; loopback-network" : ""}`;
    this.#frame.src = address.href;
    this.#setHeard(false);
  }

  /** @param {boolean} heard Whether the frame is known to hold an embed, and no server's error. */
  #setHeard(heard) {
    clearTimeout(this.#silence);
    this.#frame.classList.toggle("heard", heard);
    this.#frame.inert = !heard;
    this.#missing.hidden = true;
  }

  #sayMissing() {
    const list = Object.assign(document.createElement("a"), {
      href: new URL("teachers.html", SITE).href,
      textContent: "For teachers",
    });
    this.#missing.replaceChildren(
      `Classify Lab could not load “${this.widget}”. Check the spelling of the widget’s name: the `,
      list,
      " page has them all.",
    );
    this.#frame.style.height = "";
    this.#missing.hidden = false;
  }

  /** @param {Event} event */
  handleEvent(event) {
    const { source, origin, data } = /** @type {MessageEvent} */ (event);
    if (source !== this.#frame.contentWindow || origin !== SITE.origin) return;
    this.#setHeard(true);
    if (data?.subject === "lti.frameResize") this.#frame.style.height = `${Number(data.height)}px`;
    if (data?.subject === "SPLICE.reportScoreAndState") this.#tell(data);
    if (data?.subject === "classify-lab.resumed" && data.score !== this.score) this.#tell(data);
  }

  /** @param {{score?: number, state?: object}} report Empty while there is no work. */
  #tell({ score, state }) {
    const types = score === this.score ? ["progress"] : ["progress", "score"];
    this.score = score;
    if (score === undefined) return;
    const detail = { widget: this.widget, score, state };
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
