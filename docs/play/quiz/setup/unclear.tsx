import './file.css';
import type { KeyReading } from 'board-rules/questions';
import { DataTable } from '../data-table.js';
import type { BankReader } from './bank.js';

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

/** Lets the teacher name the encoding of the file that was refused, or else of the bank's. */
export function Encoding({ reader: { unclear, file, read } }: { reader: BankReader }) {
  const { source, options } = unclear ?? file ?? {};
  const codes = unclear ? [unclear] : (file?.problems ?? []);
  if (!source || !(options?.encoding || codes.some(({ code }) => code === 'doubtful-encoding')))
    return null;
  return (
    <label class="field">
      <span>If letters look wrong, choose the file’s alphabet</span>
      <select
        value={options?.encoding ?? ''}
        onChange={(e) => read(source, { ...options, encoding: e.currentTarget.value || undefined })}
      >
        {Object.entries(ENCODINGS).map(([label, name]) => (
          <option key={label} value={label}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

const nameOf = ({ options }: KeyReading) =>
  options.textKeys
    ? 'The answers are the options’ own texts'
    : `The first option is ${options.firstOption === 0 ? '0' : '1 or A'}`;

/** Shows each way to read a table's answers, and asks the teacher which they meant. */
export function Readings({ reader: { unclear, read } }: { reader: BankReader }) {
  if (!unclear?.readings) return null;
  const { source, options, readings } = unclear;
  return (
    <div class="readings">
      {readings.map((reading, at) => (
        <div key={at} class="stack">
          <DataTable
            label={nameOf(reading)}
            columns={[['Question'], ['Right answer']]}
            rows={reading.examples.map(({ prompt, answers }) => [
              prompt,
              answers.join(' | ') || '(none)',
            ])}
          />
          <button type="button" onClick={() => read(source, { ...options, ...reading.options })}>
            {nameOf(reading)}
          </button>
        </div>
      ))}
    </div>
  );
}
