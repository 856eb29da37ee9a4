import { QUESTION_TEMPLATE } from 'board-rules/questions';
import { algorithmQuestions, type Question } from 'board-rules/quiz';
import { useRef } from 'preact/hooks';
import { download } from '../../shared/download.js';
import { hasCode } from '../code/languages.js';
import { count } from '../words.js';
import { type BankFile, type BankReader, BUILT_IN_BANK, useDrop } from './bank.js';
import type { Choices, Choosing } from './choices.js';
import { Columns } from './columns.js';
import { FileReport } from './file-report.js';
import { Layout } from './layout.js';
import { Language, problemsWithout, Topics } from './problems.js';
import { Encoding, Readings } from './unclear.js';

interface Bank {
  readonly name: string;
  readonly questions: readonly Question[];
}

/** What the game will be dealt from. */
export function bankOf(file: BankFile | undefined, { problems, leftOut }: Choices): Bank {
  if (file) return { name: file.source.name, questions: file.questions };
  return problems
    ? problemsWithout(leftOut)
    : { name: BUILT_IN_BANK, questions: algorithmQuestions };
}

function BuiltIn({ choices, onChange }: Choosing) {
  const { problems } = choices;
  const { length } = bankOf(undefined, choices).questions;
  return (
    <>
      <label class="check">
        <input
          type="checkbox"
          checked={problems}
          onChange={(e) => onChange({ problems: e.currentTarget.checked })}
        />
        Teams solve problems in code, which the page marks
      </label>
      <p class="muted">
        {problems
          ? `${count(length, 'problem')} to code`
          : `${length} questions on common algorithmic problems`}
        , each with an explanation. They are model-written, so check them before a grade depends on
        them.
        {problems && ' Allow three minutes or more for each turn.'}
      </p>
      {problems && <Topics choices={choices} onChange={onChange} />}
    </>
  );
}

interface Props extends Choosing {
  reader: BankReader;
}

export function Questions({ reader, ...choosing }: Props) {
  const { file } = reader;
  const { name, questions } = bankOf(file, choosing.choices);
  const hovering = useDrop(reader.choose);
  const picker = useRef<HTMLInputElement>(null);
  const pick = (input: HTMLInputElement) => {
    const chosen = [...(input.files ?? [])];
    if (chosen.length > 0) void reader.choose(chosen);
    // Or choosing the same file again, once it is mended, would do nothing.
    input.value = '';
  };
  return (
    <section class="card stack">
      <h2>Questions</h2>
      <div class={hovering ? 'drop hovering' : 'drop'}>
        <p>
          <strong>Drop your own question file here.</strong> It never leaves this computer.
        </p>
        <p class="muted hint">
          A table, a Word document, Markdown, flash cards, GIFT, Aiken, JSON, or a file from Kahoot,
          Canvas, Moodle and others
        </p>
        <div class="row">
          <button type="button" onClick={() => picker.current?.click()}>
            Choose a file
          </button>
          <button
            type="button"
            onClick={() => download('questions.csv', QUESTION_TEMPLATE, 'text/csv')}
          >
            Download the template
          </button>
          {file && (
            <button type="button" onClick={reader.forget}>
              Use the built-in bank
            </button>
          )}
        </div>
        <input type="file" multiple hidden ref={picker} onChange={(e) => pick(e.currentTarget)} />
      </div>
      {reader.unclear && (
        <p class="refusal" role="alert">
          {reader.unclear.readings
            ? `The answers in ${reader.unclear.source.name} can be read in more than one way. Which is right?`
            : reader.unclear.message}
        </p>
      )}
      {reader.unkept && (
        <p class="notice">
          This browser could not keep the file, so choose it again after a reload.
        </p>
      )}
      <Readings reader={reader} />
      <Encoding reader={reader} />
      <Columns reader={reader} />
      <h3 aria-live="polite">
        {reader.reading
          ? `Reading ${reader.reading}…`
          : `Playing on ${file ? name : `the built-in bank: ${name}`}`}
      </h3>
      {file ? (
        <FileReport
          file={file}
          open={reader.checking}
          onReread={(options) => reader.read(file.source, options)}
        />
      ) : (
        <BuiltIn {...choosing} />
      )}
      {questions.some(hasCode) && <Language {...choosing} />}
      <Layout questions={questions} />
    </section>
  );
}
