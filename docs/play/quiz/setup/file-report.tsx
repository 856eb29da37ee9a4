import './file.css';
import type { QuestionProblem, ReadQuestionsOptions } from 'board-rules/questions';
import { type Question, revealQuestion } from 'board-rules/quiz';
import { Fragment } from 'preact';
import { useState } from 'preact/hooks';
import { DataTable } from '../data-table.js';
import { Passage } from '../passage.js';
import { count } from '../words.js';
import type { BankFile } from './bank.js';

const PAGE_SIZE = 100;

const KINDS: Record<Question['kind'], string> = {
  choice: 'One option',
  multi: 'Several options',
  text: 'Text',
  number: 'Number',
  open: 'Open',
};

const ENCODINGS = {
  '': 'Work it out from the file',
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-874': 'Thai',
  macintosh: 'Western, from an old Mac',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
};

/** A file may hold 50,000 items, so a list shows a page of them at a time. */
function usePage<Item>(items: readonly Item[]) {
  const [wanted, setWanted] = useState(0);
  const from = wanted < items.length ? wanted : 0;
  const shown = items.slice(from, from + PAGE_SIZE);
  const turner = items.length > PAGE_SIZE && (
    <p class="row">
      <button type="button" class="small" onClick={() => setWanted(from + PAGE_SIZE)}>
        {from + PAGE_SIZE < items.length ? 'Next page' : 'First page'}
      </button>
      <span class="muted">
        {from + 1} to {from + shown.length} of {items.length}
      </span>
    </p>
  );
  return { shown, turner };
}

function placeOf({ sheet, row, line }: QuestionProblem): string {
  if (sheet === undefined) return row === undefined ? `Line ${line}` : `Row ${row}`;
  return row === undefined ? `${sheet}, line ${line}` : `${sheet}, row ${row}`;
}

function Problems({ title, problems }: { title: string; problems: readonly QuestionProblem[] }) {
  const { shown, turner } = usePage(problems);
  if (problems.length === 0) return null;
  const rows = shown.map((problem, at) => [
    placeOf(problem),
    <Fragment key={at}>
      {problem.excerpt && <q class="excerpt">{problem.excerpt}</q>}
      {problem.message}
    </Fragment>,
  ]);
  return (
    <details open class="problems">
      <summary>
        {title} ({problems.length})
      </summary>
      <DataTable label={title} columns={[['Where', 'where'], ['Why']]} rows={rows} />
      {turner}
    </details>
  );
}

const FIRST_QUESTIONS = 3;

/** A wrong key looks like a right one, except to the teacher who wrote it. */
function FirstQuestions({ questions }: { questions: readonly Question[] }) {
  const rows = questions
    .slice(0, FIRST_QUESTIONS)
    .map(revealQuestion)
    .map(({ prompt, options, answers }, at) => [
      <Passage key={at} text={prompt} />,
      <strong key={at}>{answers.join(' | ') || 'Marked by the teacher'}</strong>,
      options.filter((option) => !answers.includes(option)).join(' | '),
    ]);
  return (
    <details open>
      <summary>Check the first answers, and close this before the class looks</summary>
      <DataTable
        label="First questions"
        columns={[['Question'], ['Right'], ['Wrong', 'muted']]}
        rows={rows}
      />
    </details>
  );
}

function Loaded({ questions }: { questions: readonly Question[] }) {
  const { shown, turner } = usePage(questions);
  const [keys, setKeys] = useState(false);
  const rows = shown.map((question, at) => [
    <Passage key={at} text={question.prompt} />,
    keys ? revealQuestion(question).answers.join(' | ') : KINDS[question.kind],
    [question.topic, question.level].filter(Boolean).join(', '),
  ]);
  return (
    <details>
      <summary>Loaded ({questions.length})</summary>
      <label class="check">
        <input type="checkbox" checked={keys} onChange={() => setKeys(!keys)} />
        Show the answers, to anyone watching
      </label>
      <DataTable
        label="Loaded"
        columns={[['Question'], [keys ? 'Answer' : 'Kind'], ['Topic and level']]}
        rows={rows}
      />
      {turner}
    </details>
  );
}

interface Props {
  file: BankFile;
  onReread(options: ReadQuestionsOptions): void;
}

export function FileReport({ file, onReread }: Props) {
  const { format, questions, problems, options } = file;
  const skipped = problems.filter((problem) => problem.skipped);
  const hasEssays = !options.essays || questions.some(({ kind }) => kind === 'open');
  const inDoubt = options.encoding || problems.some(({ code }) => code === 'doubtful-encoding');
  return (
    <>
      <p>
        {count(questions.length, 'question')} loaded and {skipped.length} skipped.{' '}
        <span class="muted">Read as {format}.</span>
      </p>
      {hasEssays && (
        <label class="check">
          <input
            type="checkbox"
            checked={options.essays}
            onChange={() => onReread({ ...options, essays: !options.essays })}
          />
          Include essays, which the teacher marks
        </label>
      )}
      {inDoubt && (
        <label class="field">
          <span>If letters look wrong, choose the file’s alphabet</span>
          <select
            value={options.encoding ?? ''}
            onChange={(e) => onReread({ ...options, encoding: e.currentTarget.value || undefined })}
          >
            {Object.entries(ENCODINGS).map(([label, name]) => (
              <option key={label} value={label}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <FirstQuestions questions={questions} />
      <Problems title="Skipped" problems={skipped} />
      <Problems title="Worth checking" problems={problems.filter((problem) => !problem.skipped)} />
      {/* Keyed, so that one file's shown answers do not show the next one's. */}
      <Loaded key={file.source} questions={questions} />
    </>
  );
}
