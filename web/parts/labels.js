// Labels beside a plot's points, where they cover no point and no other label.

/**
 * @typedef {import("./plot.js").Point} Point
 * @typedef {{point: Point, text: string, kind?: string}} Label
 * @typedef {{left: number, top: number, width: number, height: number}} Box
 */

const FONT = "600 13px"; // As `.plot .label` has it.
const [HEIGHT, BASELINE] = [17, 13];
/** How far the mark of a point reaches, in pixels. */
const MARK = 9;
/** Where a label may go, best first: above, below, to each side, and then the corners. */
// prettier-ignore
const SIDES = [[0, -1], [0, 1], [1, 0], [-1, 0], [1, -1], [-1, -1], [1, 1], [-1, 1]];
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

/** @type {(a: Box, room: Box) => boolean} */
const isInside = (a, room) =>
  room.left <= a.left &&
  a.left + a.width <= room.left + room.width &&
  room.top <= a.top &&
  a.top + a.height <= room.top + room.height;

/**
 * Earlier labels choose first. One that finds no room beside its point is left out.
 * @param {import("./plot.js").Plot} plot
 * @param {Label[]} labels
 * @param {Element} widget Whose typeface they are in.
 */
export function spacedLabels(plot, labels, widget) {
  ruler.font = `${FONT} ${getComputedStyle(widget).fontFamily}`;
  /** @type {Box[]} */
  const taken = labels.map(({ point: [x, y] }) => ({
    left: plot.x(x) - MARK,
    top: plot.y(y) - MARK,
    width: 2 * MARK,
    height: 2 * MARK,
  }));
  return labels.flatMap(({ point, text, kind }) => {
    const [x, y, width] = [plot.x(point[0]), plot.y(point[1]), ruler.measureText(text).width + 4];
    const box = SIDES.map(([across, down]) => ({
      left: x - width / 2 + across * (width / 2 + MARK + 1),
      top: y - HEIGHT / 2 + down * (HEIGHT / 2 + MARK + 1),
      width,
      height: HEIGHT,
    })).find((box) => isInside(box, plot.box) && !taken.some((other) => overlap(box, other)));
    if (!box) return [];
    taken.push(box);
    return plot.label(point, text, kind, [box.left + width / 2 - x, box.top + BASELINE - y]);
  });
}
