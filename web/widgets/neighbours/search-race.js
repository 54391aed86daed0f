import { html, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { button, slider } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { handle } from "../../parts/handles.js";
import { animate } from "../../parts/motion.js";
import { Plot, room } from "../../parts/plot.js";
import { bar, table } from "../../parts/tables.js";
import { background } from "../../runtime/python.js";

/**
 * @typedef {import("../../parts/plot.js").Point} Point
 * @typedef {{points: number, dimensions: number, effort: number, query: Point}} State
 *
 * @typedef {object} Search
 * @property {string} name
 * @property {number[]} measured
 * @property {number[]} found
 * @property {Point[][]} guides The tree's cuts, or the graph's upper links.
 * @property {string} right
 * @property {number} share
 * @property {string} work
 * @property {string} recall
 */

const NO_MARGIN = { top: 2, right: 2, bottom: 2, left: 2 };

/** @extends {Demo<State, {points: Point[], searches: Search[], trials: number}>} */
class SearchRace extends Demo {
  /** @override */
  interpreter = background;
  /** How many distances each method has been allowed so far. */
  clock = Infinity;

  play() {
    const { view } = this;
    // The clock speeds up, so that the quick methods can be followed and brute force still ends.
    animate(6, (progress) => {
      const goesOn = progress < 1 && view === this.view;
      this.show({ clock: goesOn ? Math.floor(view.points.length * progress ** 3) : Infinity });
      return goesOn;
    });
  }

  /** @override */
  draw() {
    const { searches, trials } = this.view;
    const rows = searches.map(({ name, share, work, recall }) => [name, bar(share, work), recall]);
    return html`<div class="controls">
        ${slider(this, "points", "Points")}${slider(this, "dimensions", "Dimensions")}
        ${slider(this, "effort", "HNSW’s effort")}${button("play", "Watch them search", () => this.play(), "primary")}
      </div>
      <div class="trio">${searches.map((search) => this.drawSearch(search))}</div>
      <div aria-live="polite">
        ${table(
          `Averages over ${trials} random queries`,
          ["Method", "Distances computed", "Recall"],
          rows,
        )}
      </div>`;
  }

  /** @param {Search} search */
  drawSearch({ name, measured, found, guides, right }) {
    const { points } = this.view;
    const plot = new Plot(
      room(this, 0.32),
      [
        [0, 1],
        [0, 1],
      ],
      { margin: NO_MARGIN },
    );
    const move = (/** @type {Point} */ to) => this.set({ query: plot.snap(to, 0.001) });
    const [done, count] = [this.clock >= measured.length, Math.min(this.clock, measured.length)];
    const size = points.length > 1000 ? 2.4 : 4;
    const specks = (/** @type {Point[]} */ chosen, /** @type {string} */ kind) =>
      svg`<path class="specks ${kind}" stroke-width=${size} d=${chosen.map((p) => `M${plot.trace([p])}h0`).join("")} />`;
    const scene = [plot.width, this.viewed.points, this.viewed.dimensions];
    const picture = [
      guard(scene, () => [
        plot.axes({ ticks: [] }, { ticks: [] }),
        svg`<path class="scaffold" d=${guides.map((ends) => `M${plot.trace(ends)}`).join("")} />`,
        specks(points, ""),
      ]),
      // Once every point is measured, the query no longer changes this layer.
      guard([...scene, count, count === points.length || measured], () =>
        specks(
          measured.slice(0, count).map((row) => points[row]),
          "class-0",
        ),
      ),
      handle(
        plot,
        { name: "Query", point: this.state.query, step: 0.02, move, kind: "new" },
        svg`<circle class="query class-none" r="4" />`,
      ),
      done
        ? found.map((row) => plot.ring(points[row], 4.5))
        : plot.ring(points[measured[count]], 7),
    ];
    const tally = `${count.toLocaleString("en")} measured${done ? `, ${right} found` : ""}`;
    return html`<div>
      <p class="subtitle">${name}<br /><small>${tally}</small></p>
      ${plot.draw(`${name}: ${tally}`, picture, move)}
    </div>`;
  }
}

customElements.define("lab-search-race", SearchRace);
