import { html } from "lit";
import { choice, toggle } from "../../parts/controls.js";
import { Demo } from "../../parts/demo.js";
import { table } from "../../parts/tables.js";
import { background } from "../../runtime/python.js";

/**
 * @typedef {{said: string | null, right: boolean}} Answer
 * @typedef {{answers: Answer[], right: number, right_in_all: number}} Marks
 * @typedef {{model: string, sentences: {text: string, meant: string}[], total: number, judges: Record<string, Marks | null>}} View
 */

const JUDGES = { lexicon: "Lexicon", logistic: "Logistic regression", llm: "Language model" };

/** @param {Answer} answer */
const drawAnswer = ({ said, right }) =>
  html`<span class=${right ? "hit" : "miss"}
    ><span role="img" aria-label=${right ? "Right:" : "Wrong:"}>${right ? "✓" : "✗"}</span>
    <span class="said">${said ?? "not recorded"}</span></span
  >`;

/** @extends {Demo<{kind: string, reveal: boolean}, View>} */
class HardSentences extends Demo {
  /** @override */
  interpreter = background;

  /** @override */
  draw() {
    const { model, sentences, total, judges } = this.view;
    const cells = (/** @type {(marks: Marks) => unknown} */ cell) =>
      Object.keys(JUDGES).map((name) => (judges[name] ? cell(judges[name]) : "?"));
    const rows = [
      ...sentences.map(({ text, meant }, i) => [
        html`${text} <small>${meant}</small>`,
        ...cells(({ answers }) => drawAnswer(answers[i])),
      ]),
      [`All kinds together: right out of ${total}`, ...cells((marks) => marks.right_in_all)],
    ];
    const head = ["Sentence, and what it means", ...Object.values(JUDGES)];
    return html`<div class="controls">
        ${choice(this, "kind", "Kind of sentence")}
        ${toggle(this, "reveal", "Show the language model’s answers")}
      </div>
      <div aria-live="polite">${table("Three answers", head, rows, "prose untitled summed")}</div>
      <p class="help">
        The language model’s answers are recorded from <b>${model}</b>, right or wrong as they came.
        The sentences were made up beforehand, and their meanings are model-labelled. So few
        sentences can show a weakness, but not measure it.
      </p>`;
  }
}

customElements.define("lab-hard-sentences", HardSentences);
