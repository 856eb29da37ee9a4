import type { JSONPath } from 'jsonc-parser';
import { MAX_COLUMNS, namesPrompt, roleNamed } from '../../tables/columns/headings.js';
import type { Grid, Row } from '../../tables/types.js';
import { keyword } from '../../text/tidy.js';

/** One question's value, wherever in the file it stands. */
export interface Entry {
  readonly value: unknown;
  readonly path: JSONPath;
  /** The name of the group that holds it. */
  readonly group?: string;
}

type Fields = Readonly<Record<string, unknown>>;
type Cell = string | string[];

/** The usual names for a list of questions, which say nothing of their topic. */
const GROUP = /^(?:questions|items)$/i;

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const membersOf = (value: unknown): [string | number, unknown][] =>
  Array.isArray(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];

const fieldNamed = (fields: Fields, name: RegExp) =>
  Object.entries(fields).find(([key]) => name.test(keyword(key)))?.[1];

/** Records with a prompt, at any depth. Failing those, the longest list and all others like it. */
export function entriesOf(root: unknown): Entry[] {
  const prompted = [...recordsIn(root, hasPrompt)];
  if (prompted.length > 0) return prompted;
  if (hasPrompt(root)) return [{ value: root, path: [] }];
  const { list, path } = longestList(root, []);
  const first = list.find(isObject);
  if (!first) return list.map((value, index) => ({ value, path: [...path, index] }));
  const names = Object.keys(first).slice(0, 2);
  return [...recordsIn(root, (value) => isObject(value) && names.every((name) => name in value))];
}

function hasPrompt(value: unknown): boolean {
  const fields = isObject(value) ? Object.entries(value) : [];
  const isPrompt = ([name, field]: [string, unknown]) =>
    namesPrompt(name) && (typeof field === 'string' || !(Array.isArray(field) || GROUP.test(name)));
  return fields.length > 1 && fields.some(isPrompt);
}

/** A list with any record in it is all entries, so that its bad ones are reported. */
function* recordsIn(
  value: unknown,
  isRecord: (value: unknown) => boolean,
  path: JSONPath = [],
  group?: string,
): Iterable<Entry> {
  const isList = Array.isArray(value) && value.some(isRecord);
  const title = isObject(value) && fieldNamed(value, /^(?:category|topic|name|title)$/);
  for (const [key, member] of membersOf(value)) {
    const at = [...path, key];
    if (isList || isRecord(member)) yield { value: member, path: at, group };
    else if (typeof member === 'object') {
      const name = typeof key === 'string' && !GROUP.test(key) ? key : group;
      yield* recordsIn(member, isRecord, at, typeof title === 'string' ? title : name);
    }
  }
}

function longestList(value: unknown, path: JSONPath): { list: unknown[]; path: JSONPath } {
  const isGroup = (entry: unknown) =>
    membersOf(entry).some(([key, field]) => GROUP.test(String(key)) && Array.isArray(field));
  if (Array.isArray(value) && !value.some(isGroup))
    return { list: value.some((entry) => membersOf(entry).length > 1) ? value : [], path };
  return membersOf(value)
    .map(([key, member]) => longestList(member, [...path, key]))
    .reduce((best, next) => (next.list.length > best.list.length ? next : best), {
      list: [],
      path,
    });
}

/** The records as a table, whose header is every field name that they use. */
export function gridOf(entries: readonly Entry[], lines: readonly number[]): Grid {
  const grouped = new Set(entries.map(({ group }) => group)).size > 1;
  const columns = new Map<string, number>();
  const rows = entries.map(({ value, group }, at): Row => {
    const line = lines[at];
    const [cells, lists] = [new Map<number, string>(), new Map<number, string[]>()];
    if (membersOf(value).length === 0)
      return { line, cells, fault: 'A question must be an object.' };
    const record = isObject(value) ? withKeysSpelledOut(value) : value;
    const hasTopic = isObject(value) && fieldNamed(value, /^(?:topic|category|subject)$/);
    const topic: [string, Cell][] = grouped && group && !hasTopic ? [['topic', group]] : [];
    for (const [name, cell] of [...flattened(record, ''), ...topic]) {
      if (!columns.has(name) && columns.size >= MAX_COLUMNS)
        return { line, cells, fault: 'The file has too many different fields.' };
      const column = columns.get(name) ?? columns.size;
      columns.set(name, column);
      const text = [cell].flat().join(' | ');
      if (text.trim() === '') continue;
      cells.set(column, text);
      if (Array.isArray(cell)) lists.set(column, cell);
    }
    return { line, cells, lists };
  });
  if (!entries.some(({ value }) => isObject(value))) return { rows: () => rows, decimal: '.' };
  const header = { line: lines[0], cells: new Map([...columns.keys()].entries()) };
  return { rows: () => [header, ...rows], decimal: '.', headed: true };
}

const textOf = (value: unknown) =>
  typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');

/** A key that is an option's `id` becomes its text, and one that is a boolean gives the type. */
function withKeysSpelledOut(record: Fields): Fields {
  const [name] = Object.keys(record).filter(
    (key) => roleNamed(key) === 'answer' && !isOptionList(record[key]),
  );
  const key = record[name];
  if (typeof key === 'boolean') return { type: 'true/false', ...record };
  const options = Object.values(record).find(isOptionList) ?? [];
  const texts = new Map(
    options.map((option) => [
      fieldNamed(option, /^(?:(?:option ?)?id|key|label|letter|value)$/),
      optionText(option),
    ]),
  );
  const spelled = [key].flat().map((id) => texts.get(id));
  const byId = key !== undefined && !/index|idx/i.test(name) && spelled.every(Boolean);
  const { [name]: _, ...rest } = record;
  return byId ? { ...rest, 'correct text': spelled } : record;
}

const isOptionList = (field: unknown): field is Fields[] =>
  Array.isArray(field) && field.length > 0 && field.every(isObject);

function optionText(option: Fields): string {
  return textOf(
    fieldNamed(option, /text|content|body/) ??
      fieldNamed(option, /^(?:answer|option|choice|title|name)$/) ??
      Object.values(option)
        .filter((field) => typeof field === 'string')
        .sort((a, b) => a.length - b.length)
        .at(-1) ??
      option.value,
  );
}

/** Each field as a named cell. `{ options: { a, b } }` gives "options a" and "options b". */
function* flattened(value: unknown, parent: string): Iterable<[string, Cell]> {
  for (const [key, field] of membersOf(value)) {
    const name = `${parent} ${key}`.trim().slice(-100);
    if (isObject(field)) yield* flattened(field, name);
    else if (!Array.isArray(field)) yield [name, textOf(field)];
    else if (isOptionList(field)) yield* flattenedOptions(field, name);
    else yield [name, field.map(textOf)];
  }
}

/** Options written as `{ text, correct }` give a list, and the texts of those that are marked. */
function* flattenedOptions(options: readonly Fields[], name: string): Iterable<[string, Cell]> {
  const texts = options.map(optionText);
  const markOf = (option: Fields) =>
    fieldNamed(option, /^(?:is ?)?(?:correct|right)/) ??
    Object.entries(option).find(
      ([key, field]) =>
        typeof field === 'boolean' && !/select|check|wrong|incorrect|false/i.test(key),
    )?.[1];
  const right = texts.filter((_, at) => /^(?:true|1|yes)$/i.test(textOf(markOf(options[at]))));
  if (right.length === 0) yield [name, texts];
  else yield* Object.entries({ options: texts, 'correct text': right });
}
