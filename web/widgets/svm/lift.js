import { html, svg } from "lit";
import { button, slider } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { animate } from "../../parts/motion.js";
import { Plot, room } from "../../parts/plot.js";

/**
 * @typedef {Record<"ring" | "disc" | "plane" | "cut" | "floor", number[][]> & {verdict: string}} View
 * @extends {Demo<{lift: number, turn: number}, View>}
 */
class Lift extends Demo {
  play() {
    const [from, to] = this.state.lift < 100 ? [this.state.lift, 100] : [100, 0];
    let latest = from;
    animate(2.5, (progress) => {
      if (this.state.lift !== latest) return false; // The student has taken over.
      latest = Math.round(from + ((to - from) * (1 - Math.cos(Math.PI * progress))) / 2);
      this.set({ lift: latest });
    });
  }

  /**
   * The camera starts overhead, and comes down to the side as the points rise.
   * @param {number[]} point
   */
  project = ([x, y, z]) => {
    const { lift, turn } = this.viewed;
    const [spin, tilt] = [(turn * Math.PI) / 180, 1.35 * Math.sqrt(lift / 100)];
    const depth = x * Math.sin(spin) + y * Math.cos(spin);
    return [
      x * Math.cos(spin) - y * Math.sin(spin),
      depth * Math.cos(tilt) + z * Math.sin(tilt) - (1.8 * lift) / 100,
    ];
  };

  /** @override */
  draw() {
    const { ring, disc, plane, cut, floor, verdict } = this.view;
    const { lift } = this.viewed;
    const plot = new Plot(
      room(this, 0.6),
      [
        [-3.6, 3.6],
        [-3, 3],
      ],
      { margin: { top: 0, right: 0, bottom: 0, left: 0 } },
    );
    const flat = (/** @type {number[][]} */ points) => points.map(this.project);
    const stems = [...ring, ...disc].map(
      ([x, y, z]) =>
        `M${plot.trace(
          flat([
            [x, y, 0],
            [x, y, z],
          ]),
        )}`,
    );
    const picture = svg`<polygon class="floor" points=${plot.trace(flat(floor))} />
      <path class="scaffold" d=${stems.join("")} />
      ${plot.marks(flat(disc), 1, 5)}
      <g opacity=${lift / 100}>
        <polygon class="reach-outline" points=${plot.trace(flat(plane))} />
        ${plot.line(flat(cut), "curve class-none")}
        ${plot.line(flat(cut.map(([x, y]) => [x, y, 0])), "curve thin dashed class-none")}
      </g>
      ${plot.marks(flat(ring), 0, 5)}`;
    return html`<div class="split">
      <div>${plot.draw(`A disc of circles inside a ring of triangles. ${verdict}`, picture)}</div>
      <div>
        <div class="controls">
          ${button("play", this.state.lift < 100 ? "Lift the points" : "Lower the points", () => this.play(), "primary")}
        </div>
        <div class="controls">
          ${slider(this, "lift", "Lifted by x² + y²", { shown: `${this.state.lift}%` })}
          ${slider(this, "turn", "Walk round", { shown: `${this.state.turn}°` })}
        </div>
        <p class="verdict" role="status">${verdict}</p>
      </div>
    </div>`;
  }
}

customElements.define("lab-lift", Lift);
