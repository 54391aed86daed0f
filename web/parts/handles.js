// Things in a plot that move by mouse, touch and arrow keys.
import { svg } from "lit";

/**
 * @typedef {import("./plot.js").Plot} Plot
 * @typedef {import("./plot.js").Point} Point
 *
 * @typedef {object} Handle
 * @property {string} name What it is, for a screen reader. Its position is added.
 * @property {Point} point
 * @property {number} step How far an arrow key moves it. With Shift, five times as far.
 * @property {(point: Point) => unknown} move
 * @property {() => unknown} [tap]
 * @property {Record<string, () => unknown>} [keys]
 * @property {number} [reach] The radius that can be grabbed, in pixels.
 * @property {boolean} [tabStop]
 * @property {string} [kind]
 */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** The radius that can be grabbed, in pixels, unless a handle has its own. */
export const REACH = 22;
const TAP_SLACK = 4;
/** Only a touch that starts on a handle keeps the page from scrolling. */
const holdPage = { handleEvent: (/** @type {Event} */ e) => e.preventDefault(), passive: false };
/** @type {Map<number, {x: number, y: number, moved: boolean}>} */
const presses = new Map();

/**
 * @param {Plot} plot
 * @param {Handle} handle
 * @param {unknown} content
 */
export function handle(plot, handle, content) {
  const { name, point, step, move, tap, keys, reach = REACH, tabStop = true, kind = "" } = handle;
  /** @param {PointerEvent & {currentTarget: SVGElement}} event */
  const press = (event) => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    presses.set(event.pointerId, { x: event.clientX, y: event.clientY, moved: false });
  };
  /** @param {PointerEvent & {currentTarget: SVGElement}} event */
  const drag = (event) => {
    const from = presses.get(event.pointerId);
    if (!from || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    from.moved ||= Math.hypot(event.clientX - from.x, event.clientY - from.y) > TAP_SLACK;
    if (from.moved) move(plot.snap(plot.pointAt(event), step / 10));
  };
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (presses.get(event.pointerId)?.moved === false) tap?.();
    presses.delete(event.pointerId);
  };
  /** @param {KeyboardEvent} event */
  const type = (event) => {
    const [arrow, stride] = [ARROWS[event.key], step * (event.shiftKey ? 5 : 1)];
    if (arrow)
      move(
        plot.snap(
          arrow.map((sign, i) => point[i] + sign * stride),
          step / 10,
        ),
      );
    else if (keys?.[event.key]) keys[event.key]();
    else return;
    event.preventDefault();
  };
  return svg`<g class="handle ${kind}" transform=${plot.at(point)} tabindex=${tabStop ? 0 : -1}
    role="application" aria-roledescription="movable point"
    aria-label="${name} at ${point[0]}, ${point[1]}. Arrow keys move it."
    @pointerdown=${press} @pointermove=${drag} @pointerup=${release} @keydown=${type}
    @touchstart=${holdPage} @click=${(/** @type {Event} */ event) => event.stopPropagation()}>
    <circle class="reach" r=${reach} />${content}
  </g>`;
}
