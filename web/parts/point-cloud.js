// Thousands of points in a square without axes, and a query that is dragged among them.
import { svg } from "lit";
import { handle } from "./handles.js";
import { Plot } from "./plot.js";

/** @typedef {import("./plot.js").Point} Point */

const NO_MARGIN = { top: 2, right: 2, bottom: 2, left: 2 };
const UNIT = [0, 1];

/** @type {(width: number, height?: number) => Plot} */
export const unitSquare = (width, height) =>
  new Plot(width, [UNIT, UNIT], { height, margin: NO_MARGIN });

/** @type {(plot: Plot, points: Point[], size: number, kind?: string) => unknown} */
export const specks = (plot, points, size, kind = "") =>
  svg`<path class="specks ${kind}" stroke-width=${size}
    d=${points.map((point) => `M${plot.trace([point])}h0`).join("")} />`;

/** @type {(plot: Plot, point: Point, move: (to: Point) => unknown) => unknown} */
export const queryHandle = (plot, point, move) =>
  handle(
    plot,
    { name: "Query", point, step: 0.02, move, kind: "new" },
    svg`<circle class="query class-none" r="4" />`,
  );
