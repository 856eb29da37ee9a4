import './code.css';
import { type ExampleRun, type JudgeLanguage, starterCode } from 'board-rules/judge';
import type { CodeProblem, QuizAttempt } from 'board-rules/quiz';
import { useState } from 'preact/hooks';
import type { Playing } from '../game/move-button.js';
import { Prompt } from '../question/prompt.js';
import { Declining, RetryNotice } from '../question/question.js';
import { Editor } from './editor.js';
import { Examples } from './examples.js';
import { LANGUAGES } from './languages.js';
import type { JudgeStatus } from './use-judge.js';
import { useSource } from './use-source.js';

interface Props extends Playing, JudgeStatus {
  language: JudgeLanguage;
  /** Names this turn, for its draft. */
  turn: string;
  attempt: QuizAttempt;
  code: CodeProblem;
}

export function Coding(props: Props) {
  const { view, play, language, turn, attempt, code, judge, error, restarting } = props;
  const { current: player } = view;
  // An extra try goes on from the same code.
  const [source, setSource] = useSource(`${turn} ${code.name}`, starterCode(code, language));
  const [run, setRun] = useState<ExampleRun | 'running'>();
  const ran = run === 'running' ? undefined : run;
  const runExamples = async () => {
    if (!judge || run === 'running') return;
    setRun('running');
    setRun(await judge.run(attempt.question, source));
  };
  const status = () => {
    if (restarting) return `Restarting ${LANGUAGES[language]}…`;
    if (run === 'running') return 'Running…';
    if (!judge && !error) return `Loading ${LANGUAGES[language]}…`;
    return ran?.result === 'void'
      ? ran.feedback
      : 'Running is free. Esc, then Tab, leaves the editor.';
  };
  return (
    <div class="question coding">
      <Prompt view={view} attempt={attempt} />
      <RetryNotice view={view} attempt={attempt} />
      {error && (
        <p class="notice">
          {LANGUAGES[language]} did not load, so the teacher marks this answer. Reload the page to
          try again.
        </p>
      )}
      <div class="workbench">
        <Editor language={language} initial={source} onChange={setSource} />
        <Examples code={code} language={language} results={ran?.examples} />
      </div>
      <div class="row actions">
        <button type="button" disabled={!judge} onClick={runExamples}>
          Run the examples
        </button>
        <button
          type="button"
          class="primary"
          onClick={() => play({ type: 'answer', player, answer: source })}
        >
          Submit
        </button>
        <Declining view={view} play={play} attempt={attempt} />
        <span id="hint" class="muted">
          {status()}
        </span>
      </div>
    </div>
  );
}
