// The code editor. It is a script of its own, loaded when an editor comes into sight.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
  isolateHistory,
} from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { isMostOf } from "./wiping.js";

/** Marks a change that the student did not type. */
const supplied = Annotation.define();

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
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.min(number, doc.lines));
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    this.view.dispatch({ selection: { anchor: from, head: to }, effects });
    this.view.focus();
  }
}
