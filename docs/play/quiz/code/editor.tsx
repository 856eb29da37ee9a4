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

interface Props {
  language: JudgeLanguage;
  /** The editor keeps its own text, and reads these only as it opens. */
  initial: string;
  onChange(source: string): void;
}

export function Editor({ language, initial, onChange }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: initial,

      // At the end of the first line of the function's body.
      selection: { anchor: initial.replaceAll('\r', '').split('\n', 2).join('\n').length },
      extensions: [
        basicSetup,
        keymap.of([indentWithTab]),
        SYNTAX[language](),
        // Classes, so that the stylesheet can follow the page's theme.
        syntaxHighlighting(classHighlighter),
        EditorView.contentAttributes.of({ 'aria-label': 'Your code', 'aria-describedby': 'hint' }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) onChange(state.doc.toString());
        }),
      ],
    });
    editor.focus();
    return () => editor.destroy();
  }, []);
  return <div class="editor" ref={parent} />;
}
