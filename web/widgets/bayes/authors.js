import { html } from "lit";
import { control, examples, menu, textField } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { drawRunningScore, drawWords } from "../../parts/evidence.js";
import { key, room } from "../../parts/plot.js";
import { table } from "../../parts/tables.js";

/**
 * @typedef {object} View
 * @property {string} noun
 * @property {string[]} titles
 * @property {string} right
 * @property {number[]} misses
 * @property {{word: string, chances: string[], pull: string}[][]} telling
 * @property {import("../../parts/evidence.js").Evidence} reading
 * @property {string | null} truth
 */

const MISSES_OFFERED = 4;

/** @extends {Demo<{poem: number, line: string}, View>} */
class Authors extends Demo {
  /** @type {number | undefined} */
  pointedAt;

  /** @override */
  draw() {
    const { noun, titles, right, misses, telling, reading, truth } = this.view;
    const { classes, winner, score, sureness } = reading;
    const open = (/** @type {number} */ poem) => this.set({ poem, line: "" });
    const missed = misses
      .slice(0, MISSES_OFFERED)
      .map((poem) => [`A miss: ${titles[poem]}`, { poem, line: "" }]);
    const point = (/** @type {number} */ pointedAt) => this.show({ pointedAt });
    return html`<div class="controls">
        ${control("poem", menu(`Held-out ${noun}`, [...titles.entries()], this.state.poem, open))}
        ${textField(this, "line", "Or type a line of your own")}
      </div>
      ${examples(this, Object.fromEntries(missed))}
      <div class="pair">
        ${drawWords(reading, point, this.pointedAt)}
        <div>
          ${drawRunningScore(reading, room(this, 0.5), this.pointedAt)}
          <p class="verdict" role="status">
            <strong>${key(winner, classes[winner])}, ${sureness} sure</strong>
            The final score is ${score}. ${truth && `The right answer is ${truth}.`} It gets
            ${right} held-out ${noun}s right.
          </p>
        </div>
      </div>
      <details>
        <summary>The most telling words</summary>
        <div class="pair">
          ${telling.map((words, label) =>
            table(
              `Most telling for ${classes[label]}`,
              ["Word", ...classes.map((name) => html`${name} <small>per 1,000</small>`), "Pull"],
              words.map(({ word, chances, pull }) => [word, ...chances, pull]),
            ),
          )}
        </div>
      </details>`;
  }
}

customElements.define("lab-authors", Authors);
