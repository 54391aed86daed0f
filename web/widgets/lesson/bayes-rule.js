import { html, svg } from "lit";
import { slider, toggle } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { key, Plot, room } from "../../parts/plot.js";

/**
 * @typedef {{prior: number, in_refund: number, in_delivery: number, clue: boolean}} State
 * @typedef {{name: string, columns: number, rows: number, emails: number, left: number}} Folder
 * @typedef {{side: number, folders: Folder[], working: string, percent: string}} View
 */

const HEIGHT = 290;

/** @extends {Demo<State, View>} */
class BayesRule extends Demo {
  /** @override */
  draw() {
    const { folders, working, percent } = this.view;
    const { clue } = this.viewed;
    /** @type {(name: "prior" | "in_refund" | "in_delivery", label: string) => unknown} */
    const share = (name, label) => slider(this, name, label, { shown: `${this.state[name]}%` });
    return html`<div class="pair">
      <div>${this.drawEmails()}</div>
      <div>
        <div class="controls">
          ${toggle(this, "clue", "The new email says “money”")}
          ${share("prior", "Emails that are about a refund")}
        </div>
        <div class="controls">
          ${share("in_refund", "“money” in refunds")}
          ${share("in_delivery", "“money” in deliveries")}
        </div>
        <p class="verdict" role="status">
          ${clue ? "It is one of these:" : "It could be any of"}
          ${[1, 0].map((label) => html`${key(label, `${folders[label].left} ${folders[label].name}`)} `)}
          <strong
            >P(refund${clue ? " | “money”" : ""}) = ${percent}
            <small class="working">${working}</small></strong
          >
        </p>
      </div>
    </div>`;
  }

  drawEmails() {
    const { side, folders } = this.view;
    const [delivery, refund] = folders;
    const square = [0, side];
    const margin = { top: 26, right: 2, bottom: 24, left: 2 };
    const plot = new Plot(room(this, 0.5), [square, square], { height: HEIGHT, margin });
    /** @type {(left: number, columns: number, top: number, rows: number) => number[][]} */
    const block = (left, columns, top, rows) =>
      Array.from({ length: columns * rows }, (_, i) => [
        left + (i % columns) + 0.5,
        top - Math.floor(i / columns) - 0.5,
      ]);
    /** @type {(folder: Folder, label: number, left: number) => unknown} */
    const drawFolder = ({ name, columns, rows, emails }, label, left) => {
      const [edge, anchor] = label ? [0, "start"] : [side, "end"];
      return svg`<rect class="saying class-${label}" x=${plot.x(left) + 1} y=${plot.y(side)} rx="6"
          width=${plot.x(columns) - plot.x(0) - 2} height=${plot.y(0) - plot.y(rows)} />
        ${plot.marks(block(left, columns, side, rows), label, 6)}
        <g class="silent ${this.viewed.clue ? "ruled-out" : ""}">
          ${plot.marks(block(left, columns, side - rows, side - rows), label, 6)}
        </g>
        ${plot.label([edge, side], `${emails} ${name}`, `${anchor} class-${label}`, [0, -9])}`;
    };
    const counts = folders.map(
      ({ name, emails, columns, rows }) => `${columns * rows} of ${emails} ${name} emails`,
    );
    return plot.draw(`${counts.join(" and ")} say “money”`, [
      drawFolder(refund, 1, 0),
      drawFolder(delivery, 0, refund.columns),
      svg`<text x=${plot.width / 2} y=${HEIGHT - 5}>The emails in a box say “money”.</text>`,
    ]);
  }
}

customElements.define("lab-bayes-rule", BayesRule);
