// Shades the grids of answers and scores that Python computed.
import { contours } from "d3-contour";
import { nothing, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { background } from "../runtime/python.js";

/** @typedef {{columns: number, rows: number}} Grid */

/**
 * The outline of the cells whose value reaches a level, as a path in the grid's units.
 * @type {(grid: Grid, values: number[], level: number) => string}
 */
export const contour = ({ columns, rows }, values, level) =>
  contours()
    .size([columns, rows])
    .contour(values, level)
    .coordinates.flat()
    .map((ring) => `M${ring.map(([x, y]) => `${x.toFixed(2)},${y.toFixed(2)}`).join("L")}z`)
    .join("");

/**
 * Stretches a drawing in a grid's units over the plot.
 * @type {(plot: import("./plot.js").Plot, grid: Grid, content: unknown) => unknown}
 */
export const overPlot = ({ box: { left, top, width, height } }, { columns, rows }, content) =>
  svg`<g transform="translate(${left} ${top + height}) scale(${width / columns} ${-height / rows})"
    >${content}</g>`;

/** Decision regions from the background interpreter, so that they never hold up a drag. */
export class Shading {
  /** @type {(Grid & {cells: string}) | null} */
  #regions;
  /** The settings of the regions that came with the page, and of the latest that Python gave. */
  #built;
  #shaded = "";

  /**
   * @param {import("./widget.js").Widget<any, any>} widget Its module has a `shading` function.
   * @param {() => object} settings The part of its state that the regions depend on.
   */
  constructor(widget, settings) {
    this.settings = settings;
    this.#regions = widget.first.shading;
    this.#built = JSON.stringify(settings());
    this.update = widget.latestOnly(async () => {
      const state = settings();
      if (JSON.stringify(state) === this.#shaded) return;
      this.#regions = await widget.ask("shading", { state }, background);
      this.#shaded = JSON.stringify(state);
    });
  }

  clear() {
    this.#regions = null;
    this.#shaded = "";
  }

  /** @param {import("./plot.js").Plot} plot */
  draw(plot) {
    const regions = this.#regions;
    // While numpy loads, no shading is better than the wrong one.
    const outdated = !this.#shaded && JSON.stringify(this.settings()) !== this.#built;
    if (!regions || outdated) return nothing;
    const paths = () =>
      [...new Set(regions.cells)].map((label) => {
        const inside = Array.from(regions.cells, (cell) => Number(cell === label));
        return svg`<path class="region class-${label}" d=${contour(regions, inside, 0.5)} />`;
      });
    return overPlot(plot, regions, guard([regions.cells], paths));
  }
}
