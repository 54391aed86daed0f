// An exercise's functions, each with its verdict and its help. Those that need work come first.
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { button, control } from "../controls.js";
import { withCode } from "../feedback.js";
import { drawVerdict, STATUS } from "../verdicts.js";

/** @typedef {import("../../widgets/shared/exercise.js").Exercise} Exercise */

/** @param {Exercise} exercise */
export function drawResults(exercise) {
  const { notes = [], prints = "", doubt = "", functions = {} } = exercise.report ?? {};
  const rank = (/** @type {string} */ name) =>
    Object.keys(STATUS).indexOf(functions[name]?.status ?? "untested");
  const names = exercise.view.names.toSorted((a, b) => rank(a) - rank(b));
  return html`${[doubt, ...notes].filter(Boolean).map((note) => html`<p class="note">${withCode(note)}</p>`)}
  ${repeat(names, String, (name) => drawFunction(exercise, name))}
  ${prints && html`<pre class="printed" tabindex="0"><small>Your file printed</small>${prints}</pre>`}`;
}

/** @type {(exercise: Exercise, name: string) => unknown} */
function drawFunction(exercise, name) {
  const verdict = exercise.report?.functions[name];
  const { word, tick } = STATUS[verdict?.status ?? "untested"];
  const isWaiting = verdict?.status === "passed" && verdict.waiting_for.length;
  return html`<div class="function" data-name=${name} data-status=${verdict?.status ?? nothing}>
    <button class="name" title="Go to this function" @click=${() => exercise.goToFunction(name)}>
      <span class="tick ${tick}" aria-hidden="true"></span><code>${name}</code>
    </button>
    <details .open=${verdict?.status === "failed"}>
      <summary>
        <span class="unseen">${name}:</span>
        <small>${isWaiting ? `${word}, waiting` : word}</small>
      </summary>
      ${verdict ? drawVerdict(verdict, (line) => exercise.goToLine(line), drawExploring(exercise, name)) : nothing}
      ${exercise.help[name].draw()}
    </details>
  </div>`;
}

/**
 * The ways to look into a function's failing call.
 * @type {(exercise: Exercise, name: string) => unknown}
 */
function drawExploring(exercise, name) {
  const [replay, verdict] = [exercise.replays[name], exercise.report?.functions[name]];
  if (!replay || !verdict) return control("step", nothing); // Listed for the teacher who wants to hide it.
  const [request, outcome] = replay;
  const step = () =>
    exercise.stepper.open(verdict, (source) =>
      exercise.explore("failing_call.trace", { request, outcome, source }),
    );
  const send = () =>
    exercise.attempt(async () =>
      exercise.prompt.offer(await exercise.explore("failing_call.as_python", { request })),
    );
  return [
    button("step", "Step through this call", step),
    button("prompt", "Send to the prompt", send, "quiet"),
  ];
}
