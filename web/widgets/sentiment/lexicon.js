import { html } from "lit";
import { examples, textField } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { tinted } from "../../parts/evidence.js";
import { spacedLabels } from "../../parts/labels.js";
import { Plot, room } from "../../parts/plot.js";
import { table } from "../../parts/tables.js";

/**
 * @typedef {{point: number[], polarity: string, subjectivity: string}} Scores
 * @typedef {Scores & {text: string, working: string}} Phrase
 * @typedef {{text: string, role: string | null, pull: number}} Token
 * @typedef {Scores & {tokens: Token[], phrases: Phrase[], basis: string}} View
 */

const EXAMPLES = {
  "very great": "A very great phone.",
  "not great": "It is not great.",
  Sarcasm: "Brilliant. It fell apart in a day.",
  "A plot": "The plot is unpredictable.",
  Brakes: "The brakes are unpredictable.",
  "A comparison": "My last phone was better.",
  "A fact": "The battery died within an hour.",
  "isn’t great": "It isn't great.",
};

/** @extends {Demo<{sentence: string}, View>} */
class Lexicon extends Demo {
  /** @override */
  draw() {
    const { tokens, phrases, polarity, subjectivity, basis } = this.view;
    const sentences = Object.entries(EXAMPLES).map(([caption, sentence]) => [
      caption,
      { sentence },
    ]);
    const words = tokens.map(({ text, role, pull }) =>
      role
        ? html`${tinted(role === "word" ? text : html`${text} <small>${role}</small>`, pull)} `
        : html`<span class="skipped">${text}</span> `,
    );
    const rows = phrases.map((phrase) => [
      html`${phrase.text} <small>${phrase.working}</small>`,
      phrase.polarity,
      phrase.subjectivity,
    ]);
    return html`${textField(this, "sentence", "A sentence")}${examples(this, Object.fromEntries(sentences))}
      <div class="pair">
        <div>
          <p class="reading">${words}</p>
          ${table("What it knows", ["Phrase", "Polarity", "Subjectivity"], rows, "untitled tall")}
          <p class="verdict" role="status">
            <strong>Polarity ${polarity}, subjectivity ${subjectivity}</strong>${basis}
          </p>
        </div>
        <div>${this.drawPlane()}</div>
      </div>`;
  }

  drawPlane() {
    const { phrases, point, polarity, subjectivity } = this.view;
    const plot = new Plot(
      room(this, 0.5),
      [
        [-1.1, 1.1],
        [-0.15, 1.15],
      ],
      { height: 290 },
    );
    const distinct = new Map(phrases.map(({ text, point }) => [text.toLowerCase(), point]));
    const labels = [...distinct].map(([text, at]) => ({
      text,
      point: at,
      kind: `class-${Number(at[0] > 0)}`,
    }));
    return plot.draw(`The sentence lies at polarity ${polarity} and subjectivity ${subjectivity}`, [
      plot.axes(
        { title: "negative ← polarity → positive" },
        { title: "fact ← subjectivity → opinion" },
      ),
      plot.line(
        [
          [0, -0.15],
          [0, 1.15],
        ],
        "guide",
      ),
      phrases.map(({ point: at }) => [
        plot.line([at, point], "spoke"),
        plot.marks([at], Number(at[0] > 0), 5),
      ]),
      plot.ring(point, 8),
      spacedLabels(plot, [{ text: "sentence", point }, ...labels], this),
    ]);
  }
}

customElements.define("lab-lexicon", Lexicon);
