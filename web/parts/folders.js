// What naive Bayes makes of an email in each of two folders, with bars that shrink word by word.
import { html } from "lit";
import { bar } from "./tables.js";

/**
 * @typedef {object} Row For the prior, or a word.
 * @property {string} fraction
 * @property {string} value
 * @property {string} log
 * @property {boolean} veto
 * @property {string} product
 * @property {number} bar
 *
 * @typedef {object} Folder
 * @property {string} name
 * @property {number} total
 * @property {Row[]} rows
 * @property {string} product
 * @property {boolean} has_underflowed
 * @property {string} score
 *
 * @typedef {object} Sorting
 * @property {{word: string, seen: boolean}[]} words
 * @property {number} vocabulary
 * @property {number} tenths How many divisions by ten a whole bar spans.
 * @property {Folder[]} folders
 * @property {string} verdict
 */

/** Beyond this many, a bar's ticks would run together. */
const MOST_TICKS = 12;

/** @param {Sorting} sorting */
export const rowHeadings = ({ words }) => [
  html`<i>prior</i>`,
  ...words.map(
    ({ word, seen }) =>
      html`<span class="word">${word}</span>${seen ? "" : html` <small>new</small>`}`,
  ),
];

/** @type {(row: Row, label: number) => unknown} */
export const productBar = (row, label) => bar(row.bar, row.product, `product class-${label}`);

/**
 * Refund, then delivery.
 * @type {(sorting: Sorting, draw: (folder: Folder, label: number) => unknown) => unknown}
 */
export const bothFolders = ({ folders, tenths }, draw) =>
  html`<div class="pair folders" .style=${`--ticks: ${tenths > MOST_TICKS ? 1 : tenths}`}>
    ${[1, 0].map((label) => html`<div>${draw(folders[label], label)}</div>`)}
  </div>`;
