// The workbench's two plots: the data, and a setting's curve.
import { html, nothing, svg } from "lit";
import { control, menu } from "../controls.js";
import { asPercent, key, Plot } from "../plot.js";

/**
 * @typedef {{name: string, range: number[], ticks: string[] | null}} Axis `ticks` are categories.
 * @typedef {{inputs: string[], x: Axis, y: Axis, points: number[][], misses: number[][]}} Picture
 * @typedef {import("./results.js").Validated & {value: number}} CurvePoint
 */

const COLOURS = 5;
const LETTER = 7; // About how wide one is, in pixels.

/** @type {(text: string, most: number) => string} */
const shortened = (text, most) =>
  text.length > most ? `${text.slice(0, Math.max(most - 1, 1))}…` : text;

/** @type {(axis: Axis, room: number) => import("../plot.js").Axis} */
function titled({ name, ticks }, room) {
  const title = shortened(name, 36);
  if (!ticks) return { title };
  const format = (/** @type {number} */ i) => shortened(ticks[i], Math.floor(room / LETTER));
  return { title, ticks: [...ticks.keys()], format };
}

/**
 * @param {Picture} picture
 * @param {string[]} classes
 * @param {number} width
 * @param {(axes: {x: string, y: string}) => unknown} choose
 */
export function drawData({ inputs, x, y, points, misses }, classes, width, choose) {
  const margin = { left: 90 };
  const plot = new Plot(width, [x.range, y.range], { height: Math.min(400, width), margin });
  const marks = classes.map((_, label) =>
    plot.marks(
      points.filter((point) => point[2] === label),
      label,
      3.5,
      `mark class-${label % COLOURS}`,
    ),
  );
  const keys = classes.map((name, label) => key(label, name, label % COLOURS));
  /** @type {[string, string][]} */
  const options = inputs.map((name) => [name, name]);
  const axes = { x: x.name, y: y.name };
  const axisMenu = (/** @type {"x" | "y"} */ side, /** @type {string} */ label) =>
    control(
      side,
      menu(label, options, axes[side], (name) => choose({ ...axes, [side]: name })),
    );
  return html`<p class="subtitle">The data</p>
    <div class="controls">${axisMenu("x", "Across")}${axisMenu("y", "Up")}</div>
    <p class="legend">${keys}</p>
    ${plot.draw(`${y.name} against ${x.name}, by class, with ${misses.length} misses ringed`, [
      plot.axes(titled(x, plot.box.width / (x.ticks?.length || 1)), titled(y, margin.left - 24)),
      marks,
      misses.map((point) => plot.ring(point, 8)),
    ])}
    <p class="help">
      Rings are held-out rows that this model missed. A large table is sampled, and a row with a gap
      in either input is not drawn.
    </p>`;
}

/** @type {(setting: import("./results.js").Setting, curve: CurvePoint[], width: number) => unknown} */
export function drawCurve({ name, value, options }, curve, width) {
  const scored = curve.filter(({ skipped }) => !skipped);
  if (!scored.length) return nothing;
  const low = Math.min(...scored.map(({ mean, spread }) => mean - spread)) - 0.02;
  const high = Math.max(...scored.map(({ mean, spread }) => mean + spread)) + 0.02;
  const bounds = [
    [options[0] / 1.3, options[options.length - 1] * 1.3],
    [Math.max(low, 0), high],
  ];
  const plot = new Plot(width, bounds, { height: 240, logX: true, margin: { left: 58 } });
  const points = scored.map(({ value, mean }) => [value, mean]);
  const whiskers = scored.map(({ value, mean, spread }) =>
    plot.line(
      [-1, 1].map((sign) => [value, mean + sign * spread]),
      "guide",
    ),
  );
  const ticks = plot.y.ticks(4).filter((share) => share <= 1);
  const summary = points.map(([value, mean]) => `${name} = ${value}: ${asPercent(mean)}`);
  return plot.draw(`Accuracy by cross-validation. ${summary.join(", ")}`, [
    plot.axes({ title: name, ticks: options }, { title: "Accuracy", ticks, format: asPercent }),
    whiskers,
    svg`<g class="class-1">${plot.line(points, "curve")}${plot.marks(points, 1)}</g>`,
    points.filter((point) => point[0] === value).map((point) => plot.ring(point, 9)),
  ]);
}
