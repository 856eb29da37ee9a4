import './file.css';
import type { ColumnRole, QuestionTable, ReadQuestionsOptions } from 'board-rules/questions';
import type { BankReader } from './bank.js';

const ROWS_SHOWN = 3;

const ROLES: readonly (readonly [ColumnRole, string])[] = [
  ['prompt', 'Question'],
  ['passage', 'Passage before it'],
  ['answer', 'Right answer'],
  ['option', 'One option'],
  ['options', 'List of options'],
  ['wrong', 'Wrong answers'],
  ['accepted', 'Also accepted'],
  ['modelAnswer', 'Model answer'],
  ['explanation', 'Explanation'],
  ['topic', 'Topic'],
  ['level', 'Level'],
  ['tags', 'Tags'],
  ['type', 'Kind of question'],
  ['format', 'Format of the text'],
  ['tolerance', 'Tolerance'],
  ['picture', 'Picture'],
  ['id', 'Id'],
  ['ignored', 'Not read'],
];

interface Props {
  table: QuestionTable;
  options: ReadQuestionsOptions;
  onChange(changed: ReadQuestionsOptions): void;
}

function Roles({ table: { columns, sample }, options, onChange }: Props) {
  function choose(name: string, role: ColumnRole) {
    // Once one option is named no others are looked for, so those already found are named with it.
    const found = columns.filter((column) => role === 'option' && column.role === role);
    const kept = Object.fromEntries(found.map((column) => [column.name, role]));
    onChange({ columns: { ...options.columns, ...kept, [name]: role } });
  }
  return (
    <section class="scroll column-roles" aria-label="Columns">
      <table>
        <thead>
          <tr>
            {columns.map(({ name, role }) => (
              <th key={name} scope="col">
                <label class="field">
                  <span>{name}</span>
                  <select
                    value={role}
                    onChange={(e) => choose(name, ROLES[e.currentTarget.selectedIndex][0])}
                  >
                    {ROLES.map(([value, words]) => (
                      <option key={value} value={value}>
                        {words}
                      </option>
                    ))}
                  </select>
                </label>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sample.slice(0, ROWS_SHOWN).map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Counting({ table: { firstOption }, onChange }: Props) {
  if (firstOption === undefined) return null;
  return (
    <label class="field counting">
      <span>In the answers, the first option is number</span>
      <select
        value={firstOption}
        onChange={(e) => onChange({ firstOption: e.currentTarget.value === '0' ? 0 : 1 })}
      >
        <option>0</option>
        <option>1</option>
      </select>
    </label>
  );
}

/** Lets the teacher correct how a table was read: the one that was refused, or else the bank's. */
export function Columns({ reader }: { reader: BankReader }) {
  const { file } = reader;
  const { source, options, table } = reader.unclear ?? file ?? {};
  if (!source || !options || !table) return null;
  const onChange = (changed: ReadQuestionsOptions) =>
    reader.read(source, { ...options, ...changed });
  const corrected = options.columns ?? options.header ?? options.firstOption;
  const doubted = file?.problems.some(({ excerpt, skipped }) => !excerpt && !skipped);
  const isUnknown = reader.unclear !== undefined && !reader.unclear.readings;
  const roles = Object.fromEntries(table.columns.map(({ name, role }) => [name, role]));
  const props = { table, options, onChange };
  return (
    <details
      class="columns"
      open={isUnknown || (reader.checking && (doubted || corrected !== undefined))}
    >
      <summary>Correct the columns of {source.name}</summary>
      <Roles {...props} />
      <label class="check">
        <input
          type="checkbox"
          checked={table.header}
          // The columns are named by their headings, so choices made under other names must go.
          onChange={() => onChange({ header: !table.header, columns: undefined })}
        />
        The first row holds headings
      </label>
      <Counting {...props} />
      {isUnknown && (
        <button type="button" onClick={() => onChange({ columns: roles })}>
          These columns are right
        </button>
      )}
    </details>
  );
}
