// How the workbench's models did, by cross-validation and on the held-out rows.
import { html, nothing } from "lit";
import { bar, confusion, table } from "../tables.js";

/**
 * @typedef {{mean: number, spread: number, skipped?: string}} Validated
 * @typedef {{correct: number, accuracy: number, cross_validation?: Validated}} Score
 * @typedef {{name: string, value: number, options: number[]}} Setting
 * @typedef {{key: string, name: string, setting: Setting | null}} Model
 *
 * @typedef {object} Summary
 * @property {string} label
 * @property {string[]} classes
 * @property {string[]} inputs
 * @property {number} test_rows
 * @property {string} method
 * @property {Score & {label: string}} baseline
 * @property {string[]} notes
 * @property {Model[]} models
 * @property {string[]} example
 *
 * @typedef {object} Details
 * @property {string} [skipped]
 * @property {string} [warning]
 * @property {number[][]} confusion
 * @property {(number | null)[]} precision
 * @property {(number | null)[]} recall
 * @property {{row: number, cells: string[], label: string, predicted: string}[]} misses
 *
 * @typedef {Score & Details} Result
 */

const PERCENT = new Intl.NumberFormat("en", { style: "percent", minimumFractionDigits: 1 });
const count = (/** @type {number} */ n) => n.toLocaleString("en");
const percent = (/** @type {number | null} */ share) =>
  share === null ? "–" : PERCENT.format(share);

/** @type {(score: Validated | undefined, kind?: string) => unknown} */
export function validatedBar(score, kind = "") {
  if (!score || score.skipped) return score ? "skipped" : "…";
  return bar(score.mean, `${percent(score.mean)} ± ${(100 * score.spread).toFixed(1)}`, kind);
}

/** @param {string[]} notes */
export const drawNotes = (notes) =>
  notes.length
    ? html`<ul class="note">
        ${notes.map((note) => html`<li>${note}</li>`)}
      </ul>`
    : nothing;

/** @type {(summary: Summary, results: Record<string, Result>, verdict: string) => unknown} */
export function drawComparison({ models, baseline, test_rows, method }, results, verdict) {
  const scores = (/** @type {Score} */ { correct, accuracy, cross_validation }, kind = "") => [
    validatedBar(cross_validation, kind),
    correct === null
      ? "skipped"
      : html`${percent(accuracy)} <small>${count(correct)} of ${count(test_rows)}</small>`,
  ];
  const ran = models.filter(({ key }) => key in results);
  const problems = ran.flatMap(({ key, name }) => {
    const { skipped, warning, cross_validation } = results[key];
    const problem = skipped ?? warning ?? cross_validation?.skipped;
    return problem ? [`${name}: ${problem}`] : [];
  });
  return html`${table(
      "The comparison",
      ["Model", "Cross-validation", "Held out"],
      [
        [`Always “${baseline.label}”`, ...scores(baseline, "class-0")],
        ...ran.map(({ key, name }) => [name, ...scores(results[key])]),
      ],
    )}
    <p class="help">${method} ± is the spread among the folds.</p>
    ${drawNotes(problems)}
    <div role="status">${verdict && html`<p><b>${verdict}</b></p>`}</div>`;
}

/** @type {(summary: Summary, result: Result) => unknown} */
export function drawMistakes(
  { classes, inputs },
  { confusion: counts, precision, recall, misses },
) {
  const rows = misses.map(({ row, label, predicted, cells }) => [row, label, predicted, ...cells]);
  return [
    confusion(classes, counts, { Precision: precision.map(percent), Recall: recall.map(percent) }),
    rows.length
      ? table("Some misses", ["Row", "Really", "Called", ...inputs], rows, "preview tall")
      : html`<p>It missed none.</p>`,
  ];
}
