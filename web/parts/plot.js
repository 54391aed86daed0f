// Axes and marks, drawn at the size they are seen, so that text never shrinks.
import { scaleLinear, scaleLog } from "d3-scale";
import { html, nothing, svg } from "lit";

/** @typedef {number[]} Point x and y in the data's units, then anything else. */
/** @typedef {{title?: string, format?: (value: number) => unknown, ticks?: number[]}} Axis */

const MARGIN = { top: 12, right: 16, bottom: 42, left: 48 };
const NUMBER = new Intl.NumberFormat("en");
const TWO_COLUMNS_FROM = 700;

/** @param {number} share */
export const asPercent = (share) => `${Math.round(100 * share)}%`;

/**
 * The room for a picture inside a widget's card, alone or in a `.split` with this share.
 * @param {{width: number}} widget
 */
export function room({ width }, share = 1) {
  const inside = Math.max(width - (width < 500 ? 26 : 42), 200);
  return Math.floor(width >= TWO_COLUMNS_FROM && share < 1 ? (inside - 24) * share : inside);
}

export class Plot {
  /**
   * @param {number} width
   * @param {number[][]} bounds The ranges of x and y.
   * @param {{height?: number, logX?: boolean, margin?: Partial<typeof MARGIN>}} settings
   *   Without a height, a unit is as long on both axes.
   */
  constructor(width, [xs, ys], { height, logX, margin } = {}) {
    const { top, right, bottom, left } = { ...MARGIN, ...margin };
    const inner = width - left - right;
    this.width = width;
    this.height = height ?? Math.round((inner * (ys[1] - ys[0])) / (xs[1] - xs[0])) + top + bottom;
    this.box = { left, top, width: inner, height: this.height - top - bottom };
    this.x = (logX ? scaleLog() : scaleLinear()).domain(xs).range([left, left + inner]);
    this.y = scaleLinear()
      .domain(ys)
      .range([this.height - bottom, top]);
  }

  /**
   * @param {string} summary What the picture shows, for those who cannot see it.
   * @param {unknown} content
   * @param {((point: Point) => unknown) | null} [tap] Given, even as null, if it holds handles.
   */
  draw(summary, content, tap) {
    const click = (/** @type {PointerEvent} */ event) => tap?.(this.pointAt(event));
    return html`<svg
      class="plot"
      viewBox="0 0 ${this.width} ${this.height}"
      @click=${click}
      role=${tap === undefined ? "img" : "group"}
      aria-label=${summary}
    >
      ${content}
    </svg>`;
  }

  /**
   * @param {Axis} xAxis
   * @param {Axis} yAxis
   */
  axes(xAxis, yAxis) {
    const { left, top, width, height } = this.box;
    const plain = (/** @type {number} */ value) => NUMBER.format(value).replace("-", "−");
    const xTicks = (xAxis.ticks ?? this.x.ticks(width / 80)).map(
      (value) =>
        svg`<line x1=${this.x(value)} x2=${this.x(value)} y1=${top} y2=${top + height} />
        <text x=${this.x(value)} y=${top + height + 16}>${(xAxis.format ?? plain)(value)}</text>`,
    );
    const yTicks = (yAxis.ticks ?? this.y.ticks(height / 55)).map(
      (value) =>
        svg`<line x1=${left} x2=${left + width} y1=${this.y(value)} y2=${this.y(value)} />
        <text class="end" x=${left - 6} y=${this.y(value) + 4}>${(yAxis.format ?? plain)(value)}</text>`,
    );
    return svg`<g class="axes" aria-hidden="true">${xTicks}${yTicks}
      <rect x=${left} y=${top} width=${width} height=${height} />
      <text class="axis-title" x=${left + width / 2} y=${top + height + 36}>${xAxis.title}</text>
      <text class="axis-title" transform="translate(12 ${top + height / 2}) rotate(-90)"
        >${yAxis.title}</text>
    </g>`;
  }

  /**
   * Cuts the content off at the axes.
   * @param {unknown} content
   */
  clip(content) {
    const { left, top, width, height } = this.box;
    return svg`<svg x=${left} y=${top} width=${width} height=${height}
      viewBox="${left} ${top} ${width} ${height}">${content}</svg>`;
  }

  /** @type {(point: Point) => string} */
  at = ([x, y]) => `translate(${this.x(x).toFixed(1)} ${this.y(y).toFixed(1)})`;

  /** @type {(points: Point[]) => string} */
  trace = (points) =>
    points.map(([x, y]) => `${this.x(x).toFixed(1)},${this.y(y).toFixed(1)}`).join(" ");

  /** @type {(points: Point[], kind: string) => unknown} */
  line = (points, kind) => svg`<polyline class=${kind} points=${this.trace(points)} />`;

  /** @type {(point: Point, radius?: number, kind?: string) => unknown} */
  ring = (point, radius = 11, kind = "") =>
    svg`<circle class="ring ${kind}" transform=${this.at(point)} r=${radius} />`;

  /** @type {(point: Point, text: unknown, kind?: string, shift?: number[]) => unknown} */
  label = (point, text, kind = "", [dx, dy] = [0, 0]) =>
    svg`<text class="label ${kind}" transform=${this.at(point)} x=${dx} y=${dy}>${text}</text>`;

  /**
   * Many points of one class as a single element.
   * @type {(points: Point[], label: number, size?: number, kind?: string) => unknown}
   */
  marks = (points, label, size = 4, kind = `mark class-${label}`) =>
    svg`<path class=${kind} d=${points
      .map(([x, y]) => `M${this.trace([[x, y]])}${outline(label, size)}`)
      .join("")} />`;

  /**
   * Points whose third value is their class.
   * @type {(points: Point[], size?: number) => unknown}
   */
  scatter = (points, size) =>
    [0, 1, 2].map((label) =>
      this.marks(
        points.filter((p) => p[2] === label),
        label,
        size,
      ),
    );

  /**
   * Where the pointer is, in the data's units.
   * @param {PointerEvent} event
   */
  pointAt(event) {
    const picture = /** @type {Element} */ (event.currentTarget).closest(".plot");
    const { left, top, width } = /** @type {Element} */ (picture).getBoundingClientRect();
    const zoom = this.width / width;
    return [
      this.x.invert((event.clientX - left) * zoom),
      this.y.invert((event.clientY - top) * zoom),
    ];
  }

  /**
   * The nearest point inside the axes on a grid of the given step.
   * @type {(point: Point, step: number) => Point}
   */
  snap = (point, step) =>
    [this.x, this.y].map((scale, i) => {
      const [low, high] = scale.domain();
      return Math.min(high, Math.max(low, Number((Math.round(point[i] / step) * step).toFixed(6))));
    });
}

/**
 * A class is always a shape as well as a colour: triangle, circle, square.
 * @type {(label: number, r: number) => string}
 */
const outline = (label, r) =>
  [
    `m0,${-1.25 * r}l${1.2 * r},${2.1 * r}h${-2.4 * r}z`,
    `m${-r},0a${r},${r} 0 1,0 ${2 * r},0a${r},${r} 0 1,0 ${-2 * r},0z`,
    `m${-0.9 * r},${-0.9 * r}h${1.8 * r}v${1.8 * r}h${-1.8 * r}z`,
  ][label % 3];

/** @type {(label: number, size?: number, colour?: number) => unknown} */
export const mark = (label, size = 6.5, colour = label) =>
  svg`<path class="mark class-${colour}" d="M0,0${outline(label, size)}" />`;

/**
 * The thing to be classified: a diamond, in its predicted class's colour if it has one.
 * @param {number} [label]
 */
export const queryMark = (label) =>
  svg`<path class="query class-${label ?? "none"}" d="M0,-12L12,0L0,12L-12,0z" />
    <text class="query-sign" y="4.5" aria-hidden="true">?</text>`;

/**
 * A class's shape and name, for running text and tables.
 * @type {(label: number, name?: unknown, colour?: number) => unknown}
 */
export const key = (label, name = nothing, colour = label) =>
  html`<span class="key class-${colour}"
    ><svg viewBox="-8 -8 16 16" aria-hidden="true">${mark(label, 5.5, colour)}</svg>${name}</span
  >`;
