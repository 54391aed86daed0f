// A text as naive Bayes reads it: each word pulls a running score towards one of two classes.
import { html, nothing, svg } from "lit";
import { Plot } from "./plot.js";

/**
 * @typedef {{word: string, line: number, pull: number | null, shown: string, total: number}} Word
 *
 * @typedef {object} Evidence
 * @property {string[]} classes
 * @property {number} prior
 * @property {Word[]} words
 * @property {string} score
 * @property {number} winner
 * @property {string} sureness
 * @property {boolean} is_prior
 */

/** Up to this many words, there is room to print each one's pull. */
const FEW_WORDS = 16;

/**
 * A word tinted by the direction and strength of its pull.
 * @type {(text: unknown, strength: number) => unknown}
 */
export const tinted = (text, strength) =>
  html`<span
    class="tinted class-${strength > 0 ? 1 : 0}"
    .style=${`--strength: ${Math.min(Math.abs(strength), 1) * 45}%`}
    >${text}</span
  >`;

/**
 * @param {Evidence} evidence
 * @param {(position: number) => unknown} [point] Called when a word is pointed at.
 * @param {number} [pointedAt]
 */
export function drawWords({ words, is_prior }, point, pointedAt) {
  const few = words.length <= FEW_WORDS;
  const draw = (/** @type {Word} */ { word, line, pull, shown }, /** @type {number} */ i) => {
    const text = few ? html`${word} <small>${shown}</small>` : word;
    return html`${i && line !== words[i - 1].line ? html`<br />` : " "}<span
        class="${pull === null ? "skipped" : ""} ${i === pointedAt ? "pointed" : ""}"
        @pointerenter=${() => point?.(i)}
        >${tinted(text, (pull ?? 0) / 3)}</span
      >`;
  };
  return html`<p class="reading">${words.map(draw)}</p>
    ${is_prior ? html`<p class="note">The model knows no word here, so its answer is just the prior.</p>` : nothing}`;
}

/**
 * @param {Evidence} evidence
 * @param {number} width
 * @param {number} [pointedAt]
 */
export function drawRunningScore({ classes, prior, words, score, winner }, width, pointedAt) {
  const path = [prior, ...words.map((word) => word.total)].map((total, i) => [i, total]);
  const totals = path.map(([, total]) => total);
  const pad = Math.max(...totals.map(Math.abs), 1) / 3;
  const [low, high] = [Math.min(0, ...totals) - pad, Math.max(0, ...totals) + pad];
  const last = Math.max(words.length, 1);
  const plot = new Plot(
    width,
    [
      [0, last],
      [low, high],
    ],
    { height: 250 },
  );
  const side = (/** @type {number} */ label, /** @type {number} */ edge) =>
    svg`<polygon class="region class-${label}" points=${plot.trace([
      [0, 0],
      [last, 0],
      [last, edge],
      [0, edge],
    ])} />
      ${plot.label([0, edge], classes[label], `start class-${label}`, [8, label ? 17 : -8])}`;
  const pointed = words[pointedAt ?? -1];
  const spot = pointed && path[(pointedAt ?? 0) + 1];
  const ticks = plot.x.ticks(width / 80).filter(Number.isInteger);
  return plot.draw(`The running score ends at ${score}, on the side of ${classes[winner]}`, [
    side(1, high),
    side(0, low),
    plot.axes({ title: "words read", ticks }, { title: "running score" }),
    plot.line(path, "curve"),
    plot.marks(path.slice(-1), winner, 6),
    spot && plot.ring(spot, 5),
    spot &&
      plot.label(
        spot,
        `${pointed.word} ${pointed.shown}`,
        spot[0] > last / 2 ? "end" : "start",
        [0, -12],
      ),
  ]);
}
