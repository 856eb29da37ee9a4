import { QUESTION_TEMPLATE } from 'board-rules/questions';
import { algorithmQuestions } from 'board-rules/quiz';
import { useRef } from 'preact/hooks';
import { download } from '../../shared/download.js';
import { type BankFile, type BankReader, BUILT_IN_BANK, useDrop } from './bank.js';
import { FileReport } from './file-report.js';
import { Layout } from './layout.js';

export function Questions({ file, reader }: { file?: BankFile; reader: BankReader }) {
  const hovering = useDrop(reader.read);
  const picker = useRef<HTMLInputElement>(null);
  const pick = (input: HTMLInputElement) => {
    const chosen = input.files?.[0];
    if (chosen) void reader.read(chosen);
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
          CSV or Excel, a Kahoot, Blooket, Quizizz or Gimkit sheet, GIFT, Aiken, Moodle XML or JSON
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
        <input type="file" hidden ref={picker} onChange={(e) => pick(e.currentTarget)} />
      </div>
      {reader.error && (
        <p class="refusal" role="alert">
          {reader.error}
        </p>
      )}
      <h3 aria-live="polite">
        {reader.reading
          ? `Reading ${reader.reading}…`
          : `Playing on ${file?.source.name ?? `the built-in bank: ${BUILT_IN_BANK}`}`}
      </h3>
      {file ? (
        <FileReport file={file} onReread={(options) => reader.read(file.source, options)} />
      ) : (
        <p class="muted">
          {algorithmQuestions.length} questions on common algorithmic problems, each with an
          explanation. They are model-written, so check them before a grade depends on them.
        </p>
      )}
      <Layout questions={file?.questions ?? algorithmQuestions} />
    </section>
  );
}
