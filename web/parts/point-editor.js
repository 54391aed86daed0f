// Training points that can be moved, added, flipped and removed.
import { html } from "lit";
import { button, checkbox, control } from "./controls.js";
import { handle, REACH } from "./handles.js";
import { key, mark } from "./plot.js";

/** @typedef {import("./plot.js").Point} Point */

const POINT_REACH = 12;
/** How far apart, in pixels, the spots that are tried for a new point lie. */
const SPOT_STEP = 4;

export class PointEditor {
  erasing = false;
  /** The class of the point added last. */
  adding = 1;

  /**
   * @param {import("./widget.js").Widget<any, any>} widget
   * @param {string} field The field of the state that holds the points, each as x, y and class.
   * @param {string[]} names Of the two classes.
   */
  constructor(widget, field, names) {
    this.widget = widget;
    this.field = field;
    this.names = names;
  }

  /** @returns {Point[]} */
  get points() {
    return this.widget.state[this.field];
  }

  /** @param {Point[]} points */
  #change(points) {
    const { min, max } = this.widget.first.limits[this.field];
    const fits = min <= points.length && points.length <= max;
    if (fits) this.widget.set({ [this.field]: points });
    else this.widget.show({ notice: `This picture holds from ${min} to ${max} points.` });
    return fits;
  }

  /** @param {number} index */
  async #focus(index) {
    await this.widget.updateComplete;
    const handles = [...this.widget.querySelectorAll(".training")];
    /** @type {SVGElement} */ (handles.at(index % handles.length)).focus();
  }

  /** @param {Point} point */
  add(point) {
    this.adding = point[2];
    if (this.#change([...this.points, point])) this.#focus(-1);
  }

  /**
   * For a picture in which tapping an empty spot has no other use.
   * @param {import("./plot.js").Plot} plot
   */
  tapToAdd(plot) {
    return (/** @type {Point} */ at) =>
      this.erasing || this.add([...plot.snap(at, 0.01), this.adding]);
  }

  /**
   * Together the points are one tab stop.
   * @param {import("./plot.js").Plot} plot
   */
  draw(plot) {
    return this.points.map((point, i) => {
      const [x, y, label] = point;
      const flip = () => this.#change(this.points.with(i, [x, y, 1 - label]));
      const remove = () => this.#change(this.points.toSpliced(i, 1)) && this.#focus(i);
      return handle(
        plot,
        {
          name: `Point ${i + 1}, ${this.names[label]},`,
          point,
          step: 0.1,
          move: (to) => this.#change(this.points.with(i, [...to, label])),
          tap: this.erasing ? remove : flip,
          keys: {
            Enter: flip,
            Delete: remove,
            Backspace: remove,
            PageDown: () => this.#focus(i + 1),
            PageUp: () => this.#focus(i - 1),
          },
          reach: POINT_REACH,
          tabStop: i === 0,
          kind: "training",
        },
        mark(label),
      );
    });
  }

  /**
   * The spot closest to `near` where a point overlaps no handle or, failing that, the roomiest.
   * @type {(plot: import("./plot.js").Plot, near: Point, handles: Point[]) => Point}
   */
  #freeSpot(plot, near, handles) {
    const { left, top, width, height } = plot.box;
    const inPixels = (/** @type {Point} */ [x, y]) => [plot.x(x), plot.y(y)];
    const taken = [
      ...this.points.map((point) => [...inPixels(point), 2 * POINT_REACH]),
      ...handles.map((point) => [...inPixels(point), REACH + POINT_REACH]),
    ];
    const [nearX, nearY] = inPixels(near);
    let best = { spot: near, overlap: Infinity, away: Infinity };
    for (let x = left + POINT_REACH; x < left + width - POINT_REACH; x += SPOT_STEP) {
      for (let y = top + POINT_REACH; y < top + height - POINT_REACH; y += SPOT_STEP) {
        const overlap = Math.max(0, ...taken.map(([a, b, gap]) => gap - Math.hypot(x - a, y - b)));
        const away = Math.hypot(x - nearX, y - nearY);
        if ((overlap - best.overlap || away - best.away) < 0) {
          best = { spot: [plot.x.invert(x), plot.y.invert(y)], overlap, away };
        }
      }
    }
    return plot.snap(best.spot, 0.01);
  }

  /**
   * @param {import("./plot.js").Plot} plot
   * @param {Point} near Where new points go.
   * @param {Point[]} handles Any others in the picture, which new points keep clear of.
   */
  controls(plot, near, handles = []) {
    const spot = () => this.#freeSpot(plot, near, handles);
    const adders = this.names.map((name, label) =>
      button("add", html`Add ${key(label, name)}`, () => this.add([...spot(), label])),
    );
    const erase = (/** @type {boolean} */ on) => {
      this.erasing = on;
      this.widget.requestUpdate();
    };
    return html`<div class="controls">
        ${adders}${control("erase", checkbox("Tap removes", this.erasing, erase))}
      </div>
      <p class="help">
        <span class="by-pointer"
          >Drag any point, or tap it to ${this.erasing ? "remove" : "flip"} it.</span
        >
        <span class="by-keys"
          >Arrows move, <kbd>Enter</kbd> flips, <kbd>Delete</kbd> removes,
          <kbd>Page Down</kbd> picks the next.</span
        >
      </p>`;
  }
}
