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
import { Annotation } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** Marks a change that the student did not type. */
const supplied = Annotation.define();

/** CodeMirror lets Tab leave the editor after Esc. */
const tab = { key: "Tab", run: indentMore, shift: indentLess };

export class Editor {
  /**
   * @param {Element} parent
   * @param {{code: string, label: string, run: () => unknown, edited: (code: string) => unknown}} settings
   */
  constructor(parent, { code, label, run, edited }) {
    const runKey = (/** @type {string} */ key) => ({ key, run: () => (run(), true) });
    this.view = new EditorView({
      parent,
      doc: code,
      extensions: [
        keymap.of([
          runKey("Mod-Enter"),
          runKey("Ctrl-Enter"),
          tab,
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
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          if (docChanged && !transactions.some((t) => t.annotation(supplied))) edited(this.code);
        }),
      ],
    });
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
