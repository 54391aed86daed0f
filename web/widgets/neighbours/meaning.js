import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { control, menu, toggle } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { key, room } from "../../parts/plot.js";
import { queryHandle, specks, unitSquare } from "../../parts/point-cloud.js";
import { bar } from "../../parts/tables.js";
import { background } from "../../runtime/python.js";

/**
 * @typedef {import("../../parts/plot.js").Point} Point
 * @typedef {{question: string, place: Point, score: boolean}} State
 * @typedef {{place: Point, label: string, pieces: [text: string, isShared: boolean][]}} Neighbour
 *
 * @typedef {object} Search
 * @property {string} name
 * @property {Neighbour[]} neighbours
 * @property {string} vote
 * @property {{right: number, out_of: number} | null} score
 */

const LABELS = ["negative", "positive"];

/** @extends {Demo<State, {query: string, place: Point, truth: string | null, searches: Search[]}>} */
class Meaning extends Demo {
  /** @override */
  interpreter = background;

  /** @override */
  draw() {
    const { query, truth, searches } = this.view;
    const questions = this.first.limits.question.options.map(
      (text) => /** @type {[string, string]} */ ([text, text || "The review under the dot"]),
    );
    const ask = (/** @type {string} */ question) => this.set({ question });
    return html`<div class="controls">
        ${control("question", menu("Search for", questions, this.state.question, ask))}
        <p class="picked" role="status" title=${truth ? query : nothing}>
          ${
            truth
              ? html`${labelKey(truth)} <q>${query}</q>`
              : html`<small>Or drag the dot, to pick a held-out review.</small>`
          }
        </p>
        ${toggle(this, "score", "Test 5-NN")}
      </div>
      <div class="pair maps">${searches.map((search) => this.drawMap(search))}</div>
      <div class="pair lists">${searches.map(drawList)}</div>
      <p class="help">
        ${LABELS.map((label, i) => html`${key(i, label)} `)} <mark>a word of the query</mark>
        <span>Both maps are drawn from the recorded embeddings.</span>
      </p>`;
  }

  /** @param {Search} search */
  drawMap({ name, neighbours, vote, score }) {
    /** @type {{stored: Point[], topics: Record<string, Point>}} */
    const { stored, topics } = this.first.shading;
    const { place } = this.view;
    // The maps stay side by side, however narrow the screen.
    const width = Math.min(room(this, 0.5), (room(this) - 8) / 2);
    const plot = unitSquare(width, Math.min(width, 200));
    const move = (/** @type {Point} */ to) =>
      this.set({ question: "", place: plot.snap(to, 0.001) });
    const picture = [
      guard([plot.width], () => [
        plot.axes({ ticks: [] }, { ticks: [] }),
        specks(plot, stored, width < 300 ? 1.6 : 2.6),
        Object.entries(topics).map(([topic, middle]) => plot.label(middle, topic, "topic")),
      ]),
      neighbours.map((each) => plot.line([place, each.place], "spoke")),
      neighbours.map(({ place, label }) => plot.marks([place], LABELS.indexOf(label), 5)),
      queryHandle(plot, this.state.question ? place : this.state.place, move),
    ];
    const tested = score && `${score.right} of ${score.out_of} right`;
    return html`<div>
      <p class="subtitle">${name} <small>${vote}</small></p>
      ${plot.draw(`${name}: a map of the reviews, with the query's neighbours`, picture, move)}
      <div role="status">${score ? bar(score.right / score.out_of, tested) : nothing}</div>
    </div>`;
  }
}

/** @param {string} label */
const labelKey = (label) => key(LABELS.indexOf(label), html`<span class="unseen">${label}</span>`);

/** @param {Search} search */
const drawList = ({ name, neighbours, vote }) =>
  html`<div>
    <p class="subtitle">${name} <small>${vote}</small></p>
    <ol class="neighbours" aria-label="${name}: nearest first">
      ${neighbours.map(drawNeighbour)}
    </ol>
  </div>`;

/** @param {Neighbour} neighbour */
function drawNeighbour({ label, pieces }) {
  const text = pieces.map(([piece, isShared]) => (isShared ? html`<mark>${piece}</mark>` : piece));
  return html`<li>
    ${labelKey(label)}
    <p title=${pieces.map(([piece]) => piece).join("")}>
      ${pieces.length ? text : html`<span class="skipped">Not quoted, in case it offends.</span>`}
    </p>
  </li>`;
}

customElements.define("lab-meaning", Meaning);
