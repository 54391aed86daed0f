// The grader's verdict on one function.
import { html, nothing } from "lit";
import { withCode } from "./feedback.js";

/**
 * @typedef {object} Verdict
 * @property {"passed" | "failed" | "not_attempted"} status
 * @property {string} message
 * @property {string[]} waiting_for
 * @property {string} call
 * @property {string} expected
 * @property {string} got
 * @property {string} prints
 * @property {number | null} line
 */

export const STATUS = {
  passed: { word: "Passed", tick: "done" },
  failed: { word: "Failed", tick: "failed" },
  not_attempted: { word: "Not written yet", tick: "" },
  untested: { word: "Not tested yet", tick: "" },
};

/**
 * @param {Verdict} verdict
 * @param {(line: number) => unknown} goToLine
 */
export function drawVerdict({ message, call, expected, got, prints, line }, goToLine) {
  const facts = Object.entries({ Call: call, Expected: expected, Got: got, Printed: prints });
  return html`<p>${withCode(message)}</p>
    <dl class="facts">
      ${facts
        .filter(([, text]) => text)
        .map(
          ([name, text]) =>
            html`<dt>${name}</dt>
              <dd><pre tabindex="0">${text}</pre></dd>`,
        )}
    </dl>
    ${line ? html`<button class="quiet" @click=${() => goToLine(line)}>Go to line ${line}</button>` : nothing}`;
}
