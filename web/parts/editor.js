// The code editor. It is a script of its own, loaded when an editor comes into sight.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
} from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  MatchDecorator,
} from "@codemirror/view";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { isMostOf } from "./wiping.js";

/** Marks a change that the student did not type. */
const supplied = Annotation.define();

/** The rest of a wrapped line hangs a little inside the line's own indent. */
const indents = new MatchDecorator({
  regexp: /^ *\S/g,
  decorate(add, from, to) {
    const attributes = { style: `--hang: ${to - from + 1}ch` };
    add(from, from, Decoration.line({ attributes }));
  },
});

/** @type {import("@codemirror/state").StateEffectType<number | undefined>} */
const markLineAt = StateEffect.define();
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const effect = effects.find((each) => each.is(markLineAt));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (effect.value === undefined) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "marked-line" }).range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** To show a line, the editor scrolls and the page stays still. Typing still moves both. */
const scrollAlone = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y === "nearest") return false;
  const [{ top, bottom }, scroller] = [view.lineBlockAt(head), view.scrollDOM];
  const margin = 2 * view.defaultLineHeight;
  const { scrollTop, clientHeight } = scroller;
  if (y === "start") scroller.scrollTop = top - margin / 2;
  else if (top < scrollTop + margin || bottom > scrollTop + clientHeight - margin) {
    scroller.scrollTop = top - clientHeight / 2;
  }
  return true;
});

/**
 * @typedef {object} Settings
 * @property {string} label
 * @property {() => unknown} run
 * @property {(code: string) => unknown} edited
 * @property {() => unknown} wiping Called ahead of `edited` when one edit removes most of the code.
 */

export class Editor {
  /** Until the student clicks, moves or types here, Tab is on its way down the page. */
  #inUse = false;
  #extensions;

  /**
   * @param {Element} parent
   * @param {Settings & {code: string}} settings
   */
  constructor(parent, { code, label, run, edited, wiping }) {
    const runKey = (/** @type {string} */ key) => ({ key, run: () => (run(), true) });
    this.#extensions = [
      keymap.of([
        runKey("Mod-Enter"),
        runKey("Ctrl-Enter"),
        // CodeMirror also lets Tab leave the editor after Esc.
        {
          key: "Tab",
          run: (view) => this.#inUse && indentMore(view),
          shift: (view) => this.#inUse && indentLess(view),
        },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      python(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      history(),
      lineNumbers(),
      EditorView.lineWrapping,
      EditorView.decorations.of((view) => indents.createDeco(view)),
      markedLine,
      scrollAlone,
      highlightActiveLine(),
      syntaxHighlighting(classHighlighter),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.domEventObservers({
        click: () => (this.#inUse = true),
        // Switching to another window blurs the editor too, but leaves it the active element.
        blur: (_, view) => (this.#inUse &&= document.activeElement === view.contentDOM),
      }),
      EditorView.updateListener.of(({ changes, selectionSet, transactions }) => {
        if (transactions.some((t) => t.annotation(supplied))) return;
        this.#inUse ||= selectionSet || !changes.empty;
        if (changes.empty) return;
        let removed = 0;
        changes.iterChangedRanges((from, to) => (removed += to - from));
        if (isMostOf(removed, changes.length)) wiping();
        edited(this.code);
      }),
    ];
    this.view = new EditorView({ parent, doc: code, extensions: this.#extensions });
  }

  forgetHistory() {
    this.view.setState(EditorState.create({ doc: this.code, extensions: this.#extensions }));
  }

  get code() {
    return this.view.state.doc.toString();
  }

  /** One step in the undo history. */
  set code(insert) {
    if (insert === this.code) return;
    const { doc, selection } = this.view.state;
    const text = this.view.state.toText(insert);
    this.view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      selection: { anchor: Math.min(selection.main.head, text.length) },
      annotations: [supplied.of(true), isolateHistory.of("full")],
    });
  }

  /** @param {1 | -1} direction */
  indent(direction) {
    (direction > 0 ? indentMore : indentLess)(this.view);
    this.view.focus();
  }

  /** @param {number} number */
  goToLine(number) {
    const { from, to } = this.#line(number);
    this.#goTo({ anchor: from, head: to }, "center");
  }

  /** @param {string} name Its last `def` is the one that counts. */
  goToFunction(name) {
    const found = [...this.code.matchAll(/^ *def +([^\s([]+)/gm)].findLast((m) => m[1] === name);
    if (found) this.#goTo({ anchor: found.index }, "start");
    return Boolean(found);
  }

  /** @param {number} [number] Marked until the next edit. Without one, no line is. */
  markLine(number) {
    const from = number ? this.#line(number).from : undefined;
    const scroll = from === undefined ? [] : [EditorView.scrollIntoView(from, { y: "center" })];
    this.view.dispatch({ effects: [markLineAt.of(from), ...scroll] });
  }

  /**
   * Any Python as lines, each in pieces: a text, and the classes that the editor would give it.
   * @param {string} code
   */
  coloured(code) {
    /** @type {string[][][]} */
    const lines = [[]];
    const tree = pythonLanguage.parser.parse(code);
    const add = (/** @type {string[]} */ ...piece) => lines.at(-1)?.push(piece);
    highlightCode(code, tree, classHighlighter, add, () => lines.push([]));
    return lines;
  }

  /** @param {number} number */
  #line(number) {
    const { doc } = this.view.state;
    return doc.line(Math.min(number, doc.lines));
  }

  /** @type {(selection: {anchor: number, head?: number}, y: "start" | "center") => void} */
  #goTo(selection, y) {
    this.view.dispatch({ selection, effects: EditorView.scrollIntoView(selection.anchor, { y }) });
    this.view.dom.scrollIntoView({ block: "nearest" });
    this.view.focus();
  }
}
