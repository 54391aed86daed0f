// The grader's verdict on one function.
import { html, nothing } from "lit";
import { withCode } from "./feedback.js";

/**
 * @typedef {object} Verdict
 * @property {"passed" | "failed" | "not_attempted" | "waiting"} status
 * @property {string} message
 * @property {string} clue
 * @property {string[]} waiting_for
 * @property {string} call
 * @property {string} expected
 * @property {string} got
 * @property {string} prints
 * @property {number | null} line
 * @property {string} place
 */

/** In the order in which functions are listed: what needs work comes first. */
export const STATUS = {
  failed: { word: "Failed", tick: "failed" },
  not_attempted: { word: "Not written yet", tick: "" },
  waiting: { word: "Waiting", tick: "" },
  untested: { word: "Not tested yet", tick: "" },
  passed: { word: "Passed", tick: "done" },
};

/**
 * @param {Verdict} verdict
 * @param {(line: number) => unknown} goToLine
 * @param {unknown} actions What else can be done about it.
 */
export function drawVerdict(verdict, goToLine, actions) {
  const { message, clue, call, expected, got, prints, line, place } = verdict;
  const facts = Object.entries({ Call: call, Expected: expected, Got: got, Printed: prints });
  return html`<p>${withCode(message)}</p>
    ${clue && html`<p class="hint clue"><b>Clue</b> ${withCode(clue)}</p>`}
    <dl class="facts">
      ${facts
        .filter(([, text]) => text)
        .map(
          ([name, text]) =>
            html`<dt>${name}</dt>
              <dd><pre tabindex="0">${text}</pre></dd>`,
        )}
    </dl>
    <div class="actions">
      ${actions}
      ${line ? html`<button class="quiet" @click=${() => goToLine(line)}>Go to ${place}</button>` : nothing}
    </div>`;
}
