// Lines of code to be put in order: by dragging, by tapping a line and then its place, or by keys.
import { html } from "lit";

export class LineOrder {
  /** @type {number | undefined} The line that was tapped, and waits for a place. */
  #picked;
  /** @type {number | undefined} The line under a pointer that is down. */
  #held;
  #wasDragged = false;

  /**
   * @param {string[]} lines
   * @param {(line: string) => unknown} drawLine
   * @param {(hasMoved: boolean) => unknown} changed
   */
  constructor(lines, drawLine, changed) {
    this.lines = lines;
    this.drawLine = drawLine;
    this.changed = changed;
  }

  /**
   * The buttons stay where they are and swap their lines, so the focus has to follow.
   * @type {(list: Element, from: number, to: number) => void}
   */
  #move(list, from, to) {
    if (to < 0 || to >= this.lines.length) return;
    this.lines = this.lines.toSpliced(from, 1).toSpliced(to, 0, this.lines[from]);
    this.#picked = undefined;
    list.querySelectorAll("button")[to].focus();
    this.changed(from !== to);
  }

  /** @type {(list: Element, position: number) => void} */
  #tap(list, position) {
    if (this.#picked !== undefined) return this.#move(list, this.#picked, position);
    this.#picked = position;
    this.changed(false);
  }

  /** @param {PointerEvent & {currentTarget: Element}} event */
  #drag({ currentTarget: list, clientY, buttons, pointerId }) {
    if (!buttons) this.#held = undefined;
    if (this.#held === undefined) return;
    const boxes = [...list.children].map((row) => row.getBoundingClientRect());
    const { top, bottom } = boxes[this.#held];
    // Past the middle of its neighbour, so that lines of unequal height do not flicker.
    const passed = boxes.filter((box, i) => i !== this.#held && clientY > box.y + box.height / 2);
    if (passed.length === this.#held || (top <= clientY && clientY <= bottom)) return;
    list.setPointerCapture(pointerId);
    this.#wasDragged = true;
    this.#move(list, this.#held, passed.length);
    this.#held = passed.length;
  }

  draw() {
    const rows = this.lines.map((line, i) => {
      /** @param {Event} event */
      const listOf = ({ target }) =>
        /** @type {Element} */ (/** @type {Element} */ (target).closest("ol"));
      const press = (/** @type {KeyboardEvent} */ event) => {
        const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
        this.#wasDragged = false;
        if (!direction) return;
        event.preventDefault();
        this.#move(listOf(event), i, i + direction);
      };
      return html`<li>
        <button
          aria-pressed=${this.#picked === i}
          @pointerdown=${() => ([this.#held, this.#wasDragged] = [i, false])}
          @click=${(/** @type {Event} */ event) => this.#wasDragged || this.#tap(listOf(event), i)}
          @keydown=${press}
        >
          <span class="grip" aria-hidden="true"></span>${this.drawLine(line)}
        </button>
      </li>`;
    });
    const drop = () => (this.#held = undefined);
    return html`<ol class="line-order" @pointermove=${this.#drag.bind(this)} @pointerup=${drop}>
      ${rows}
    </ol>`;
  }
}
