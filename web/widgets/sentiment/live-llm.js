import { html, nothing } from "lit";
import { Widget } from "../../parts/widget.js";
import { Refusal, Stopped } from "../../runtime/python.js";

/**
 * Nothing here is saved or put in a link. The key is read from its box as the request leaves.
 * @extends {Widget<object, null>}
 */
class LiveLlm extends Widget {
  /** @type {{rating: number, complaint: string} | undefined} */
  answer;
  /** What was in the boxes when `answer` was asked for. */
  asked = "";
  /** @type {AbortController | undefined} */
  asking;

  /** @override */
  appeared() {}

  /** @param {string} name */
  typed(name) {
    return /** @type {HTMLInputElement} */ (this.querySelector(`[name=${name}]`)).value;
  }

  get question() {
    const [address, model, review] = ["address", "model", "review"].map((name) => this.typed(name));
    return { address, model, review };
  }

  async send() {
    this.asking?.abort(new Stopped());
    const asking = new AbortController();
    const { question } = this;
    this.show({ asking, asked: JSON.stringify(question), answer: undefined, notice: "" });
    await this.attempt(async () => {
      const key = this.typed("key").trim();
      const request = await this.ask("request", { ...question, has_key: Boolean(key) });
      // Whatever an interpreter says, the key goes to the typed address or nowhere.
      if (new URL(request.url).origin !== URL.parse(question.address)?.origin) {
        throw new Refusal("That is not a web address.");
      }
      let { status, text } = await post(request, key, asking.signal);
      const { after, body } = request.second_try;
      if (after.includes(status)) {
        ({ status, text } = await post({ ...request, body }, key, asking.signal));
      }
      // Some servers quote a key that they refuse.
      this.answer = await this.ask("read_reply", {
        status,
        text: key && status !== 200 ? text.replaceAll(key, "…") : text,
      });
    });
    if (this.asking === asking) this.show({ asking: undefined });
  }

  /** @override */
  draw() {
    const field = (/** @type {string} */ label, /** @type {unknown} */ input) =>
      html`<label class="control text field" @input=${() => this.requestUpdate()}
        ><span>${label}</span>${input}</label
      >`;
    return html`<details ?open=${this.hasAttribute("open")}>
      <summary class="title">${this.first.title}</summary>
      <p class="help">
        Use a model that you run with Ollama or llama.cpp, or a hosted service with an
        OpenAI-compatible address. Nothing is sent until you press the button, and then only to the
        address you give. The key is never saved.
      </p>
      <div class="controls">
        ${field("Address", html`<input type="url" name="address" value="http://localhost:11434/v1" />`)}
        ${field("Model", html`<input type="text" name="model" value="llama3.2" autocapitalize="off" />`)}
        ${field("Key, if it needs one", html`<input type="password" name="key" autocomplete="off" />`)}
      </div>
      ${field("Your review", html`<textarea name="review" rows="2">Brilliant. It fell apart in a day.</textarea>`)}
      <div class="controls">
        <button class="primary" @click=${this.send}>Send to this address</button>
        <button aria-disabled=${!this.asking} @click=${() => this.asking?.abort(new Stopped())}>
          Cancel
        </button>
      </div>
      <div role="status">
        ${this.asking ? html`<p class="help">Waiting for the model…</p>` : nothing}${this.drawAnswer()}
      </div>
    </details>`;
  }

  drawAnswer() {
    if (!this.answer) return nothing;
    if (this.asked !== JSON.stringify(this.question)) {
      return html`<p class="help">Not rated yet. Send it to see what the model says.</p>`;
    }
    const { rating, complaint } = this.answer;
    return html`<p class="verdict">
      <strong>Rating: ${rating} of 5</strong> Complaint: ${complaint || "none"}
    </p>`;
  }
}

/**
 * @param {{url: string, body: string, seconds: number, longest: number}} request
 * @param {string} key
 * @param {AbortSignal} cancelled
 */
async function post({ url, body, seconds, longest }, key, cancelled) {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), 1000 * seconds);
  try {
    const response = await fetch(url, {
      method: "POST",
      body,
      headers: {
        "Content-Type": "application/json",
        ...(key && { Authorization: `Bearer ${key}` }),
      },
      credentials: "omit",
      redirect: "error",
      referrerPolicy: "no-referrer",
      signal: AbortSignal.any([cancelled, late.signal]),
    });
    return { status: response.status, text: await startOf(response, longest) };
  } catch (cause) {
    cancelled.throwIfAborted();
    throw new Refusal(
      late.signal.aborted
        ? `No answer came within ${seconds} seconds. The model may still be loading: try again.`
        : unanswered(),
      { cause },
    );
  } finally {
    clearTimeout(timer);
  }
}

/** A browser that blocks a request does not say so: it looks the same as a dead server. */
const unanswered = () =>
  [
    "Nothing answered there. Check the address and key, that the server is running, and that it " +
      `allows requests from ${location.origin}.`,
    "For a model on your own computer or network, Chrome also asks for your consent. If you " +
      "declined, allow it in the site settings beside the address bar.",
    ...(parent === window
      ? []
      : ["If it never asked, the page around this one may forbid it: use “Open in its own tab”."]),
  ].join(" ");

/** @type {(response: Response, longest: number) => Promise<string>} */
async function startOf(response, longest) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  while (reader && text.length < longest) {
    const { done, value } = await reader.read();
    if (done) return text;
    text += value;
  }
  await reader?.cancel();
  return text.slice(0, longest);
}

customElements.define("lab-live-llm", LiveLlm);
