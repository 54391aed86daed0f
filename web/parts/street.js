// What the SVM demos share: their canvas, and a straight boundary with its margin.
import { nothing, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { Plot, room } from "./plot.js";

/**
 * @typedef {import("./plot.js").Point} Point
 * @typedef {{middle: Point[], edges: Point[][]}} Street
 */

export const CLASS_NAMES = ["triangle", "circle"];
const WHOLE_NUMBERS = { ticks: [-2, -1, 0, 1, 2] };

/** @type {(widget: {width: number}, bounds: number[][], share?: number) => Plot} */
export const canvas = (widget, bounds, share = 0.6) =>
  new Plot(room(widget, share), bounds, { margin: { left: 26, right: 4, bottom: 24 } });

/** @type {(plot: Plot) => unknown} */
export const drawAxes = (plot) =>
  guard([plot.width], () => plot.axes(WHOLE_NUMBERS, WHOLE_NUMBERS));

/**
 * A drag draws twice, for the pointer and for Python's answer. The points change only in the first.
 * @type {(plot: Plot, editor: import("./point-editor.js").PointEditor) => unknown}
 */
export const drawPoints = (plot, editor) =>
  guard([editor.points, editor.erasing, plot.width], () => editor.draw(plot));

/** @type {(plot: Plot, street: Street | null, kind?: string) => unknown} */
export const drawStreet = (plot, street, kind = "") =>
  street
    ? plot.clip(svg`<g class="street ${kind}">
      <polygon points=${plot.trace([...street.edges[0], ...street.edges[1].toReversed()])} />
      ${plot.line(street.middle, "curve")}</g>`)
    : nothing;
