import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { indentUnit, syntaxHighlighting } from '@codemirror/language';
import { keymap } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { JudgeLanguage } from 'board-rules/judge';
import { basicSetup, EditorView } from 'codemirror';
import { useLayoutEffect, useRef } from 'preact/hooks';

const SYNTAX = {
  javascript: () => javascript(),
  python: () => [python(), indentUnit.of('    ')],
};

/** Selects Python's `pass`, so that typing replaces it. Otherwise the cursor ends the second line. */
function firstSelection(source: string) {
  // The editor counts a line break as one character.
  const text = source.replaceAll('\r', '');
  const placeholder = /(?<=\n[ \t]+)pass(?=\s*$)/.exec(text);
  return placeholder
    ? { anchor: placeholder.index, head: placeholder.index + 'pass'.length }
    : { anchor: text.split('\n', 2).join('\n').length };
}

interface Props {
  language: JudgeLanguage;
  /** The editor keeps its own text, and reads this only as it opens. */
  initial: string;
  onChange(source: string): void;
}

export function Editor({ language, initial, onChange }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const report = useRef(onChange);
  report.current = onChange;
  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: initial,
      selection: firstSelection(initial),
      extensions: [
        basicSetup,
        keymap.of([indentWithTab]),
        SYNTAX[language](),
        // Classes, so that the stylesheet can follow the page's theme.
        syntaxHighlighting(classHighlighter),
        EditorView.contentAttributes.of({ 'aria-label': 'Your code', 'aria-describedby': 'hint' }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) report.current(state.doc.toString());
        }),
      ],
    });
    editor.focus();
    return () => editor.destroy();
  }, []);
  return <div class="editor" ref={parent} />;
}
