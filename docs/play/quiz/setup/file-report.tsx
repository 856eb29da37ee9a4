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
  match: 'Matching',
  open: 'Open',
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

interface ListProps {
  title: string;
  problems: readonly QuestionProblem[];
  /** A message may quote an answer. */
  open: boolean;
}

function Problems({ title, problems, open }: ListProps) {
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
    <details open={open} class="problems">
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
function FirstQuestions({ questions, open }: { questions: readonly Question[]; open: boolean }) {
  const rows = questions
    .slice(0, FIRST_QUESTIONS)
    .map(revealQuestion)
    .map(({ prompt, options, answers, items, format }, at) => [
      <Passage key={at} text={prompt} format={format} />,
      <strong key={at}>
        <Passage
          text={answers.join(' | ') || 'Marked by the teacher'}
          format={options.length > 0 ? format : undefined}
        />
      </strong>,
      !items && (
        <Passage
          key={at}
          text={options.filter((option) => !answers.includes(option)).join(' | ')}
          format={format}
        />
      ),
    ]);
  return (
    <details open={open}>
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
    <Passage key={at} text={question.prompt} format={question.format} />,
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
  /** Whether the parts that show answers start open. */
  open: boolean;
  onReread(options: ReadQuestionsOptions): void;
}

export function FileReport({ file, open, onReread }: Props) {
  const { format, questions, problems, options } = file;
  const skipped = problems.filter((problem) => problem.skipped);
  const hasEssays = !options.essays || questions.some((own) => own.kind === 'open' && !own.code);
  const named = new Set(questions.flatMap(({ media = [] }) => media.map(({ url }) => url)));
  const missing = [...named].filter(
    (url) => !/^https:/i.test(url) && !Object.hasOwn(file.files, url),
  );
  const doubts = problems.filter(({ skipped, code }) => !skipped && code !== 'missing-picture');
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
      {missing.length > 0 && (
        <p class="notice">
          The file does not hold {count(missing.length, 'picture')} that it names, such as{' '}
          {missing[0]}. Drop the pictures here too.
        </p>
      )}
      <FirstQuestions questions={questions} open={open} />
      <Problems title="Skipped" problems={skipped} open={open} />
      <Problems title="Worth checking" problems={doubts} open={open} />
      {/* Keyed, so that one file's shown answers do not show the next one's. */}
      <Loaded key={file.source} questions={questions} />
    </>
  );
}
