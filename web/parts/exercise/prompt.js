// The >>> prompt under an exercise's editor. prompt.py answers it.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Crash } from "../../runtime/student.js";
import { button, control } from "../controls.js";
import { withCode } from "../feedback.js";

/**
 * @typedef {{line: number, function: string, text: string}} Place
 * @typedef {{notes: string[], printed: string, value: string, error: string, places: Place[], can_repeat: boolean}} Answer
 * @typedef {{text: string, earlier: string[], answer?: Partial<Answer>}} Entry
 */

const MOST_SHOWN = 50;

/** As at Python's own prompt, a block goes on until an empty line. */
const isUnfinished = (/** @type {string} */ text) => /: *$/m.test(text) && !/\n *$/.test(text);

export class Prompt {
  /** @type {Entry[]} */
  #entries = [];
  /** @type {string[]} The entries that made the prompt's variables what they are. */
  #earlier = [];
  /** @type {string[]} All that was entered, then what is being typed. */
  #history = [""];
  #recalled = 0;
  #typed = "";
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #exercise;

  /** @param {import("../../widgets/shared/exercise.js").Exercise} exercise */
  constructor(exercise) {
    this.#exercise = exercise;
  }

  /** @param {string} text To be changed, or entered as it is. */
  async offer(text) {
    this.#type(text);
    await this.#exercise.updateComplete;
    this.#input?.focus({ preventScroll: true });
    this.#input?.scrollIntoView({ block: "nearest" });
  }

  get #input() {
    return this.#exercise.querySelector(".python-prompt")?.querySelector("textarea");
  }

  /** @param {string} text */
  #type(text) {
    this.#typed = text;
    this.#exercise.requestUpdate();
  }

  /** @type {(action: "enter" | "trace", entry: Entry, source: string) => Promise<any>} */
  #ask(action, { text, earlier }, source) {
    const { module, names, libraries } = this.#exercise.view;
    const file = { module, source, names, libraries };
    return this.#exercise.explore(`prompt.${action}`, { file, earlier, text });
  }

  /** @param {string} text */
  #enter(text) {
    const exercise = this.#exercise;
    const source = exercise.box.code;
    const before = this.#queue;
    /** @type {Entry} */
    const entry = { text, earlier: [] };
    this.#entries = [...this.#entries, entry].slice(-MOST_SHOWN);
    exercise.requestUpdate();
    this.#queue = exercise.attempt(async () => {
      await before;
      entry.earlier = this.#earlier;
      try {
        entry.answer = await this.#ask("enter", entry, source);
      } catch (error) {
        if (!(error instanceof Crash)) throw error;
        this.#earlier = []; // One of those may be the cause, now that the file has changed.
        entry.answer = { error: `${error.message} The prompt has forgotten its variables.` };
      }
      if (entry.answer?.can_repeat) this.#earlier = [...this.#earlier, text];
      exercise.querySelector(".python-prompt .output")?.scrollTo(0, 0);
    });
  }

  #submit() {
    const text = this.#typed.trimEnd();
    if (!text) return;
    this.#history = [...this.#history.slice(0, -1).filter((each) => each !== text), text, ""];
    this.#recalled = this.#history.length - 1;
    this.#type("");
    this.#enter(text);
  }

  /** @param {1 | -1} direction */
  #recall(direction) {
    if (this.#history[this.#recalled + direction] === undefined) return;
    if (this.#recalled === this.#history.length - 1) this.#history[this.#recalled] = this.#typed;
    this.#type(this.#history[(this.#recalled += direction)]);
  }

  /** @param {KeyboardEvent & {target: HTMLTextAreaElement}} event */
  #press(event) {
    const { value, selectionStart } = event.target;
    if (event.isComposing || event.shiftKey) return;
    if (event.key === "Enter" && !isUnfinished(value)) this.#submit();
    else if (event.key === "ArrowUp" && !value.slice(0, selectionStart).includes("\n")) {
      this.#recall(-1);
    } else if (event.key === "ArrowDown" && !value.slice(selectionStart).includes("\n")) {
      this.#recall(1);
    } else return;
    event.preventDefault();
  }

  #clear() {
    [this.#entries, this.#earlier] = [[], []];
    this.offer(this.#typed);
  }

  draw() {
    const { module } = this.#exercise.view;
    const edit = (/** @type {{target: HTMLTextAreaElement}} */ e) => this.#type(e.target.value);
    const hasEntries = this.#entries.length > 0;
    return control(
      "prompt",
      html`<div
          class="output"
          role="log"
          aria-label="The prompt’s answers"
          tabindex=${hasEntries ? 0 : nothing}
        >
          <div>${this.#entries.map((entry) => this.#drawEntry(entry))}</div>
        </div>
        <div class="typing">
          <span aria-hidden="true">&gt;&gt;&gt;</span>
          <textarea
            aria-label="Python prompt"
            placeholder="Try a call"
            rows=${Math.min(this.#typed.split("\n").length, 6)}
            autocapitalize="off"
            autocorrect="off"
            spellcheck="false"
            enterkeyhint="go"
            .value=${live(this.#typed)}
            @input=${edit}
            @keydown=${this.#press.bind(this)}
          ></textarea>
          <div class="actions">
            ${button("run-file", "Run the file", () => this.#enter(`%run ${module}.py`), "quiet")}
            ${hasEntries ? html`<button class="quiet" @click=${() => this.#clear()}>Clear</button>` : nothing}
          </div>
        </div>`,
      "python-prompt",
    );
  }

  /** @param {Entry} entry */
  #drawEntry(entry) {
    const { text, answer } = entry;
    const step = () =>
      this.#exercise.stepper.open({ call: text }, (source) => this.#ask("trace", entry, source));
    /** @param {Place} place */
    const drawPlace = ({ line, function: name, text }) =>
      html`<p class="place">
        <button class="quiet" @click=${() => this.#exercise.goToLine(line)}>
          Line ${line}${name.startsWith("<") ? "" : `, in ${name}`}
        </button>
        <code>${text}</code>
      </p>`;
    return html`<div class="entry">
      ${answer?.notes?.map((note) => html`<p class="note">${withCode(note)}</p>`)}
      <div class="asked">
        <button title="Type this again" @click=${() => this.offer(text)}>
          <code>${text}</code>
        </button>
        ${answer ? button("step", "Step through", step, "quiet") : nothing}
      </div>
      ${answer?.printed && html`<pre>${answer.printed}</pre>`}
      ${answer?.value && html`<pre class="value">${answer.value}</pre>`}
      ${answer?.places?.map(drawPlace)}
      ${answer?.error && html`<p class="error">${withCode(answer.error)}</p>`}
    </div>`;
  }
}
