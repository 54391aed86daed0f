import { html, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { button, choice, slider } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { animate } from "../../parts/motion.js";
import { room } from "../../parts/plot.js";
import { queryHandle, specks, unitSquare } from "../../parts/point-cloud.js";
import { bar } from "../../parts/tables.js";
import { background } from "../../runtime/python.js";

/**
 * @typedef {import("../../parts/plot.js").Point} Point
 * @typedef {{points: number, dimensions: number, effort: number, query: Point, data: string}} State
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

/** @type {Record<string, string>} */
const MAPS = {
  random: "You see the first two dimensions.",
  reviews: "The recorded embeddings are drawn on their map.",
};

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
    const { points, searches, trials } = this.view;
    // There are fewer reviews than the slider's last step asks for.
    const shown = this.viewed === this.state ? points.length.toLocaleString("en") : undefined;
    return html`<div class="controls">
        ${choice(this, "data", "Data")}${slider(this, "points", "Points", { shown })}
        ${slider(this, "dimensions", "Dimensions")} ${slider(this, "effort", "HNSW’s effort")}
      </div>
      <div class="trio">${searches.map((search) => this.drawSearch(search))}</div>
      <div class="controls">
        ${button("play", "Watch them search", () => this.play(), "primary")}
        <p class="help">
          Coloured points were measured, and faint lines are cuts and long links. Bars and recalls
          are averages over ${trials} queries. ${MAPS[this.viewed.data]}
        </p>
      </div>`;
  }

  /** @param {Search} search */
  drawSearch({ name, measured, found, guides, right, share, work, recall }) {
    const { points } = this.view;
    const isStacked = room(this, 0.32) === room(this);
    const plot = unitSquare(isStacked ? Math.floor(0.45 * room(this)) : room(this, 0.32));
    const move = (/** @type {Point} */ to) => this.set({ query: plot.snap(to, 0.001) });
    const [done, count] = [this.clock >= measured.length, Math.min(this.clock, measured.length)];
    const size = points.length > 1000 || plot.width < 200 ? 2.4 : 4;
    const scene = [plot.width, this.viewed.data, this.viewed.points, this.viewed.dimensions];
    const picture = [
      guard(scene, () => [
        plot.axes({ ticks: [] }, { ticks: [] }),
        svg`<path class="scaffold" d=${guides.map((ends) => `M${plot.trace(ends)}`).join("")} />`,
        specks(plot, points, size),
      ]),
      // Once every point is measured, the query no longer changes this layer.
      guard([...scene, count, count === points.length || measured], () =>
        specks(
          plot,
          measured.slice(0, count).map((row) => points[row]),
          size,
          "class-0",
        ),
      ),
      queryHandle(plot, this.state.query, move),
      done
        ? found.map((row) => plot.ring(points[row], 4.5))
        : plot.ring(points[measured[count]], 7),
    ];
    const tally = `${count.toLocaleString("en")} measured${done ? `, ${right} found` : ""}`;
    return html`<div>
      <p class="subtitle">${name}<br /><small>${tally}</small></p>
      ${plot.draw(`${name}: ${tally}`, picture, move)}
      <p class="averages" role="status">
        <span class="unseen">${name}, on average:</span>
        ${bar(share, `${work} measured`)} <span>recall <b>${recall}</b></span>
      </p>
    </div>`;
  }
}

customElements.define("lab-search-race", SearchRace);
