// Training points that can be moved, added, flipped and removed.
import { html } from "lit";
import { button, checkbox, control } from "./controls.js";
import { handle } from "./handles.js";
import { key, mark } from "./plot.js";

/** @typedef {import("./plot.js").Point} Point */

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
          reach: 12,
          tabStop: i === 0,
          kind: "training",
        },
        mark(label),
      );
    });
  }

  /** @param {() => Point} spot Where a new point goes. */
  controls(spot) {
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
        Drag any point, or tap it to ${this.erasing ? "remove" : "flip"} it.
        <span class="keyboard"
          >Keys: arrows move, <kbd>Enter</kbd> flips, <kbd>Delete</kbd> removes,
          <kbd>Page Down</kbd> picks the next.</span
        >
      </p>`;
  }
}
