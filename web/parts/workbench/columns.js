// The table as it was read, and what the user may say about its columns.
import { html } from "lit";
import { control, menu } from "../controls.js";
import { table } from "../tables.js";

/**
 * @typedef {object} Contents
 * @property {string[]} columns
 * @property {number} rows
 * @property {{row: number, cells: string[]}[]} preview
 * @property {string | null} plain_label
 * @property {string[]} notes
 *
 * @typedef {{header: boolean | null, decimal: string | null}} Reading
 * @typedef {{name: string, role: string, reason: string}} Casting
 */

export const TABLE_FILES = ".csv,.tsv,.txt,.data,.xlsx";
/** @type {[string, string][]} */
const ROLES = ["number", "category", "text", "ignored"].map((role) => [role, role]);

/** @type {(name: string, contents: Contents) => unknown} */
export const drawPreview = (name, { columns, rows, preview }) =>
  table(
    `${name}: ${rows.toLocaleString("en")} rows`,
    ["Row", ...columns],
    preview.map(({ row, cells }) => [row, ...cells]),
    "preview",
  );

/** @type {(contents: Contents, label: string, choose: (label: string) => unknown) => unknown} */
export function drawLabel({ columns }, label, choose) {
  /** @type {[string, string][]} */
  const options = (label ? columns : ["", ...columns]).map((name) => [name, name || "Choose…"]);
  return control("label", menu("Label column", options, label, choose));
}

/** @type {(reading: Reading, change: (changes: Partial<Reading>) => unknown) => unknown} */
export function drawReading({ header, decimal }, change) {
  /** @type {(name: string, label: string, values: unknown[], captions: string[], chosen: unknown) => unknown} */
  const question = (name, label, values, captions, chosen) =>
    control(
      name,
      menu(
        label,
        ["Work it out", ...captions].map((caption, i) => [i - 1, caption]),
        values.indexOf(chosen),
        (i) => change({ [name]: values[i] ?? null }),
      ),
    );
  return [
    question("header", "Header row", [true, false], ["Yes", "No"], header),
    question("decimal", "Decimal mark", [".", ","], ["Point: 1.5", "Comma: 1,5"], decimal),
  ];
}

/** @type {(roles: Casting[], change: (name: string, role: string) => unknown) => unknown} */
export function drawRoles(roles, change) {
  const inputs = roles.filter(({ role }) => role !== "ignored");
  const fields = roles.map(
    ({ name, role, reason }) =>
      html`<div class=${role}>
        ${menu(name, ROLES, role, (role) => change(name, role))}
        <p class="help">${reason}</p>
      </div>`,
  );
  return html`<p class="subtitle">Inputs: ${inputs.length} of ${roles.length} columns</p>
    <div class="fields" role="group" aria-label="The columns’ roles">${fields}</div>`;
}
