// Tables that scroll by themselves when the screen is narrow.
import { html } from "lit";

/**
 * @param {string} caption
 * @param {unknown[]} head
 * @param {unknown[][]} rows The first cell of each is its heading.
 */
export function table(caption, head, rows, kind = "") {
  const heading = (/** @type {unknown} */ text) =>
    text === "" ? html`<td></td>` : html`<th scope="col">${text}</th>`;
  const row = (/** @type {unknown[]} */ [first, ...cells]) =>
    html`<tr>
      <th scope="row">${first}</th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<div class="table ${kind}" tabindex="0" role="group" aria-label=${caption}>
    <table>
      <caption>
        ${caption}
      </caption>
      <thead>
        <tr>
          ${head.map(heading)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>
  </div>`;
}

/**
 * A bar behind its figure.
 * @param {number} share Its length, from 0 to 1.
 * @param {unknown} text
 */
export const bar = (share, text, kind = "") =>
  html`<span class="bar ${kind}"
    ><i .style=${`width: ${100 * share}%`}></i><span>${text}</span></span
  >`;

/**
 * A bar that grows left or right from the middle.
 * @param {number} share Its length, from −1 to 1.
 * @param {unknown} text
 */
export const pull = (share, text) =>
  html`<span class="pull"
    ><span class="class-${share > 0 ? 1 : 0}"
      ><i
        .style=${`left: ${50 + 50 * Math.min(share, 0)}%; width: ${50 * Math.abs(share)}%`}
      ></i></span
    ><span>${text}</span></span
  >`;

/**
 * Headline numbers.
 * @param {Record<string, unknown>} figures By caption.
 */
export const readouts = (figures) =>
  html`<dl class="readouts" aria-live="polite">
    ${Object.entries(figures).map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;

/**
 * @param {string[]} names
 * @param {number[][]} counts A row for each true class, a column for each predicted one.
 * @param {Record<string, unknown[]>} more Further columns, by heading.
 */
export const confusion = (names, counts, more = {}) =>
  table(
    "Confusion matrix",
    ["Really", ...names.map((name) => `Called ${name}`), ...Object.keys(more)],
    counts.map((row, i) => [
      names[i],
      ...row.map(
        (count, j) =>
          html`<span class=${i === j ? "hit" : count ? "miss" : ""}
            >${count.toLocaleString("en")}</span
          >`,
      ),
      ...Object.values(more).map((column) => column[i]),
    ]),
    "confusion",
  );
