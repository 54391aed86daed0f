// Walks forwards and back through a trace of the student's code. Python records it, in tracing.py.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { withCode } from "../feedback.js";

/**
 * @typedef {[title: string, line: number, variables: [name: string, value: string, change: string][]]} Frame
 * @typedef {{number: number, line: number, caption: string, value: string, frames: number[], depth: number, printed: string}} Step
 * @typedef {{steps: Step[], frames: Frame[], start: number, ending: string, notes: string[]}} Trace
 * @typedef {{call: string, expected?: string}} Subject What is stepped through, as the student knows it.
 * @typedef {(source: string) => Promise<Trace>} Recorder
 * @typedef {{subject: Subject, record: Recorder, source: string, trace: Trace, opener: Element | null}} Shown
 */

const LINES_AROUND = 2;

export class Stepper {
  /** @type {Shown | undefined} */
  #shown;
  #position = 0;
  #exercise;

  /** @param {import("../../widgets/shared/exercise.js").Exercise} exercise */
  constructor(exercise) {
    this.#exercise = exercise;
  }

  get isOpen() {
    return Boolean(this.#shown);
  }

  /**
   * @param {Subject} subject
   * @param {Recorder} record
   */
  open(subject, record, opener = document.activeElement) {
    const exercise = this.#exercise;
    return exercise.attempt(async () => {
      const source = exercise.box.code;
      const trace = await record(source);
      this.#shown = { subject, record, source, trace, opener };
      this.#position = trace.start;
      await exercise.showEditor();
      this.#go(trace.start);
      await exercise.updateComplete;
      exercise.querySelector(".stepper")?.querySelector("input")?.focus({ preventScroll: true });
      exercise.querySelector(".stepper")?.scrollIntoView({ block: "nearest" });
    });
  }

  close() {
    this.#shown = undefined;
    this.#exercise.box.editor?.markLine();
    this.#exercise.requestUpdate();
  }

  async #leave() {
    const opener = this.#shown?.opener;
    this.close();
    await this.#exercise.updateComplete;
    if (opener instanceof HTMLElement) opener.focus();
  }

  get #isOutdated() {
    return this.#shown?.source !== this.#exercise.box.code;
  }

  /** @param {number} position */
  #go(position) {
    const steps = this.#shown?.trace.steps ?? [];
    this.#position = Math.max(0, Math.min(position, steps.length - 1));
    if (!this.#isOutdated) this.#exercise.box.editor?.markLine(steps[this.#position]?.line);
    this.#exercise.requestUpdate();
  }

  draw() {
    if (!this.#shown) return nothing;
    const { subject, record, source, trace, opener } = this.#shown;
    const step = trace.steps[this.#position];
    const isLast = this.#position >= trace.steps.length - 1;
    const escape = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && this.#leave();
    const outdated = html`<p class="note">
      You have changed your code since this run.
      <button @click=${() => this.open(subject, record, opener)}>Step through it again</button>
    </p>`;
    return html`<section class="stepper" aria-label="Step by step" @keydown=${escape}>
      <header>
        <pre tabindex="0">${subject.call}</pre>
        <button @click=${() => this.#leave()}>Close</button>
      </header>
      ${this.#isOutdated ? outdated : nothing}
      ${step ? [this.#drawControls(trace), this.#drawExcerpt(source, step.line)] : nothing}
      <div role="status" class="caption">
        <p>
          ${step ? withCode(step.caption) : "No line of your file ran."}
          ${step?.value && html`<code class="value">${step.value}</code>`}
        </p>
        ${isLast && subject.expected ? html`<p>The tests expect <code>${subject.expected}</code></p>` : nothing}
        ${isLast && trace.ending ? html`<p class="notice">${withCode(trace.ending)}</p>` : nothing}
      </div>
      <div class="state" tabindex="0" role="group" aria-label="Variables">
        ${step?.frames.map((position) => drawFrame(trace.frames[position]))}
      </div>
      ${drawPrinted(trace.steps.slice(0, this.#position + 1))}
      ${trace.notes.map((note) => html`<p class="help">${withCode(note)}</p>`)}
    </section>`;
  }

  /** @param {Trace} trace */
  #drawControls({ steps }) {
    const [here, last] = [this.#position, steps.length - 1];
    const over = steps.findIndex(({ depth }, i) => i > here && depth <= steps[here].depth);
    const [number, total] = [here, last].map((i) => steps[i].number.toLocaleString("en"));
    // Never `disabled`, which would drop the keyboard's focus at either end.
    /** @type {(label: string, position: number, title?: string) => unknown} */
    const move = (label, position, title) =>
      html`<button
        title=${title ?? nothing}
        aria-disabled=${position < 0 || position > last || position === here}
        @click=${() => this.#go(position)}
      >
        ${label}
      </button>`;
    const slide = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      this.#go(target.valueAsNumber);
    return html`<div class="moves">
        ${move("First", 0)}${move("Back", here - 1)}${move("Next", here + 1)}
        ${move("Over", over < 0 ? last : over, "Next, without going into a helper")}
        ${move("Last", last)}
      </div>
      <label class="position">
        <input
          type="range"
          max=${last}
          aria-label="Step"
          aria-valuetext="${number} of ${total}"
          .value=${live(String(here))}
          @input=${slide}
        />
        <span aria-hidden="true">Step ${number} of ${total}</span>
      </label>`;
  }

  /**
   * For a screen too narrow to show the editor alongside.
   * @type {(source: string, line: number) => unknown}
   */
  #drawExcerpt(source, line) {
    const first = Math.max(line - LINES_AROUND, 1);
    const lines = source.split("\n").slice(first - 1, line + LINES_AROUND);
    return html`<div class="excerpt">
      ${lines.map(
        (text, i) =>
          html`<div class=${first + i === line ? "marked-line" : ""}>
            <small>${first + i}</small>${this.#exercise.box.drawCode(text)}
          </div>`,
      )}
    </div>`;
  }
}

/** @param {Frame} frame */
function drawFrame([title, line, variables]) {
  const rows = variables.map(
    ([name, value, change]) =>
      html`<div class=${change && "changed"}>
        <dt>${name}</dt>
        <dd>${value} ${change && html`<small>${change}</small>`}</dd>
      </div>`,
  );
  return html`<div class="frame">
    <p><b>${title}</b> ${line ? html`<small>line ${line}</small>` : nothing}</p>
    <dl>${rows}</dl>
  </div>`;
}

/** @param {Step[]} steps Those so far. */
function drawPrinted(steps) {
  const text = steps.map(({ printed }) => printed).join("");
  if (!text) return nothing;
  return html`<p class="help">Printed so far</p>
    <div class="output" tabindex="0" role="group" aria-label="Printed so far">
      <pre>${text}</pre>
    </div>`;
}
