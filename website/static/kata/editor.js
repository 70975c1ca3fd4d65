// CodeMirror, which takes the place of the plain text area when that is first used.

import * as commands from "../vendor/codemirror-commands.js";
import { pythonLanguage } from "../vendor/codemirror-lang-python.js";
import * as language from "../vendor/codemirror-language.js";
import { EditorView, keymap, lineNumbers } from "../vendor/codemirror-view.js";
import { classHighlighter } from "../vendor/lezer-highlight.js";

export function replaceTextArea(area, onChange) {
  const view = new EditorView({
    doc: area.value,
    selection: { anchor: area.selectionStart, head: area.selectionEnd },
    extensions: [
      lineNumbers(),
      EditorView.lineWrapping, // the docstring is the task, and a phone shows half of each line
      commands.history(),
      pythonLanguage,
      language.indentUnit.of("    "),
      language.indentOnInput(),
      language.bracketMatching(),
      language.syntaxHighlighting(classHighlighter),
      keymap.of([
        { key: "Mod-Enter", run: () => true }, // the panel's shortcut for Check
        commands.indentWithTab,
        ...commands.defaultKeymap,
        ...commands.historyKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-label": area.getAttribute("aria-label") }),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
    ],
  });
  const focused = document.activeElement === area;
  area.replaceWith(view.dom);
  if (focused) view.focus();
  return {
    get value() {
      return view.state.doc.toString();
    },
    set value(text) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
    },
  };
}
