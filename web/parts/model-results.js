// How the workbench's models did on the held-out rows.
import { html, nothing } from "lit";
import { control, menu } from "./controls.js";
import { bar, confusion, table } from "./tables.js";

/**
 * @typedef {{correct: number, accuracy: number}} Score
 *
 * @typedef {object} Summary
 * @property {string} label
 * @property {string[]} classes
 * @property {string[]} inputs
 * @property {number} test_rows
 * @property {Score & {label: string}} baseline
 * @property {string[]} notes
 * @property {{key: string, name: string}[]} models
 * @property {string[]} example
 *
 * @typedef {{row: number, cells: string[], label: string, predicted: string}} Miss
 * @typedef {Score & {skipped?: string, confusion: number[][], misses: Miss[]}} Result
 */

const PERCENT = new Intl.NumberFormat("en", { style: "percent", minimumFractionDigits: 1 });

/** @type {(summary: Summary, results: Record<string, Result>) => unknown} */
export function drawComparison({ models, baseline, test_rows }, results) {
  const score = (/** @type {Score} */ { correct, accuracy }, kind = "") => [
    bar(accuracy, PERCENT.format(accuracy), kind),
    `${correct.toLocaleString("en")} of ${test_rows.toLocaleString("en")}`,
  ];
  const rows = models
    .filter(({ key }) => key in results)
    .map(({ key, name }) => {
      const { skipped } = results[key];
      return [name, ...(skipped ? [skipped, ""] : score(results[key]))];
    });
  return table(
    "On the held-out rows",
    ["Model", "Accuracy", "Right"],
    [[`Always “${baseline.label}”`, ...score(baseline, "class-0")], ...rows],
  );
}

/**
 * @param {Summary} summary
 * @param {Record<string, Result>} results
 * @param {string} wanted The model whose mistakes are shown.
 * @param {(key: string) => unknown} choose
 */
export function drawDetails({ models, classes, inputs }, results, wanted, choose) {
  const ran = models.filter(({ key }) => results[key]?.confusion);
  const chosen = (ran.find(({ key }) => key === wanted) ?? ran[0])?.key;
  if (!chosen) return nothing;
  const { confusion: counts, misses } = results[chosen];
  const rows = misses.map(({ row, label, predicted, cells }) => [row, label, predicted, ...cells]);
  return html`<div class="controls">
      ${control(
        "model",
        menu(
          "Mistakes of",
          ran.map(({ key, name }) => [key, name]),
          chosen,
          choose,
        ),
      )}
    </div>
    ${confusion(classes, counts)}
    ${rows.length ? table("Some misses", ["Row", "Really", "Called", ...inputs], rows, "preview tall") : html`<p>It missed none.</p>`}`;
}
