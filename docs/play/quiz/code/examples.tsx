import type { ExampleResult, JudgeLanguage } from 'board-rules/judge';
import type { CodeProblem } from 'board-rules/quiz';
import { literal } from './languages.js';

function Outcome({ result, language }: { result: ExampleResult; language: JudgeLanguage }) {
  const { passed, returned, error, output } = result;
  return (
    <>
      <p class={passed ? 'outcome passed' : 'outcome failed'}>
        {passed ? '✓ Passes' : `✗ ${error ?? `Returned ${literal(returned, language)}`}`}
      </p>
      {output && <pre class="printed">{output}</pre>}
    </>
  );
}

interface Props {
  code: CodeProblem;
  language: JudgeLanguage;
  results?: readonly ExampleResult[];
}

/** The shown tests, each with how the last run did on it. */
export function Examples({ code, language, results = [] }: Props) {
  const { name, tests, anyOrder, tolerance } = code;
  const notes = [anyOrder && ', in any order', tolerance && `, within ${tolerance}`];
  return (
    <ol class="examples" aria-label="Examples" aria-live="polite">
      {tests.map(({ args, expected }, at) => (
        <li key={at}>
          <p>
            <code>
              {name}({args.map((arg) => literal(arg, language)).join(', ')})
            </code>{' '}
            <span class="muted">returns</span> <code>{literal(expected, language)}</code>
            <span class="muted">{notes.filter(Boolean)}</span>
          </p>
          {results[at] && <Outcome result={results[at]} language={language} />}
        </li>
      ))}
    </ol>
  );
}
