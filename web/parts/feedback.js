// How a checked answer is acknowledged.
import { html, nothing } from "lit";

/** @typedef {{status: "correct" | "wrong" | "unreadable", message: string}} Feedback */

const SIGNS = { correct: "✓", wrong: "✗", unreadable: "?" };

/** @param {Feedback | null} feedback */
export const drawFeedback = (feedback) =>
  html`<div role="status">
    ${
      feedback
        ? html`<p class="feedback ${feedback.status}">
            <b class="sign" role="img" aria-label=${feedback.status}>${SIGNS[feedback.status]}</b>
            <span>${feedback.message}</span>
          </p>`
        : nothing
    }
  </div>`;

/**
 * Shows `backticked` parts as code. All of it stays text.
 * @param {string} message
 */
export const withCode = (message) =>
  message.split("`").map((part, i) => (i % 2 ? html`<code>${part}</code>` : part));

/**
 * @param {string[]} hints
 * @param {number} shown
 */
export const drawHints = (hints, shown) =>
  html`<div aria-live="polite">
    ${hints
      .slice(0, shown)
      .map((hint, i) => html`<p class="hint"><b>Hint ${i + 1}</b> ${withCode(hint)}</p>`)}
  </div>`;
