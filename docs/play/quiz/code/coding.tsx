import './code.css';
import { type ExampleRun, starterCode } from 'board-rules/judge';
import type { CodeProblem, QuizAttempt } from 'board-rules/quiz';
import { useState } from 'preact/hooks';
import type { Playing } from '../game/move-button.js';
import { Prompt } from '../game/prompt.js';
import { Declining, RetryNotice } from '../game/question.js';
import type { Lesson } from '../lesson.js';
import { useDraft } from './draft.js';
import { Editor } from './editor.js';
import { Examples } from './examples.js';
import { LANGUAGES } from './languages.js';
import type { JudgeStatus } from './use-judge.js';

interface Props extends Playing, JudgeStatus {
  lesson: Lesson;
  attempt: QuizAttempt;
  code: CodeProblem;
}

export function Coding({ view, play, lesson, attempt, code, judge, error }: Props) {
  const { id, language } = lesson;
  const { current: player, round } = view;
  const turn = `${id} ${round} ${player} ${code.name}`;
  const [source, setSource] = useDraft(turn, starterCode(code, language));
  const [run, setRun] = useState<ExampleRun | 'running'>();
  const ran = run === 'running' ? undefined : run;
  const runExamples = async () => {
    if (!judge || run === 'running') return;
    setRun('running');
    setRun(await judge.run(attempt.question, source));
  };
  const status = () => {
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
