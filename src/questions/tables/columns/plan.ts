import { keyword } from '../../text/tidy.js';
import type { ColumnRole, TableOptions } from '../../types.js';
import type { OptionColumn, Plan, Roles, Row } from '../types.js';
import {
  ASKS,
  type Column,
  columnsIn,
  isLevel,
  isNumbering,
  isProse,
  LABEL,
  NUMBER,
  repeats,
  shareOf,
} from './column.js';
import {
  columnName,
  layoutOf,
  lettersOf,
  namesPartOfKey,
  optionNumber,
  roleNamed,
} from './headings.js';
import { itemsIn, splitOf, withoutLetters } from './lists.js';
import { listedIn, oneEach, optionName, optionSetsIn, type Shape, shapeOf } from './shape.js';

// The one step that decides what each column is: the caller first, then headings, then contents.

/** The roles given so far. */
class Casting {
  readonly roles = new Map<number, ColumnRole>();

  constructor(readonly columns: readonly Column[]) {}

  of(...roles: ColumnRole[]): Column[] {
    return this.columns.filter(({ index }) => roles.some((role) => this.roles.get(index) === role));
  }

  has(...roles: ColumnRole[]): boolean {
    return this.of(...roles).length > 0;
  }

  /** The columns with content and no role. */
  free(): Column[] {
    return this.columns.filter(({ index, texts }) => texts.length > 0 && !this.roles.has(index));
  }

  give(role: ColumnRole, ...columns: (Column | undefined)[]): void {
    for (const column of columns) if (column) this.roles.set(column.index, role);
  }
}

export function planOf(
  header: Row | undefined,
  sample: readonly Row[],
  options: TableOptions,
  preset: Roles = new Map(),
): Plan {
  const cast = new Casting(columnsIn(header, sample));
  const layout = layoutOf(header?.cells ?? new Map());
  const chosen = new Map(
    Object.entries(options.columns ?? {}).map(([name, role]) => [keyword(name), role]),
  );
  for (const column of cast.columns) {
    const names = [`Column ${lettersOf(column.index)}`, nameOf(column, cast.columns)];
    const role =
      names.map((name) => chosen.get(keyword(name))).find(Boolean) ?? preset.get(column.index);
    if (role) cast.give(role, column);
  }
  for (const [index, role] of preset) if (!cast.roles.has(index)) cast.roles.set(index, role);
  castByHeadings(cast);
  if (layout !== 'table') castFurniture(cast, layout === 'socrative');
  if (!cast.has('prompt')) castPrompt(cast);
  const { unsure = false, doubt } = castKey(cast, sample);
  castTheRest(cast, header === undefined);

  const byRole = new Map<ColumnRole, number[]>();
  for (const [index, role] of [...cast.roles].sort(([a], [b]) => a - b))
    byRole.set(role, [...(byRole.get(role) ?? []), index]);
  const wrong = cast.of('wrong').sort((a, b) => numberIn(a.heading) - numberIn(b.heading));
  byRole.set(
    'wrong',
    wrong.map(({ index }) => index),
  );
  return {
    layout,
    header,
    roles: cast.roles,
    columnsOf: (role) => byRole.get(role) ?? [],
    options: optionColumns(cast.of('option')),
    listIn: listReader(cast),
    hasOptions: cast.has('option', 'options', 'wrong'),
    unsure,
    doubt,
  };
}

export function isUnderstood({ unsure, columnsOf, hasOptions }: Plan): boolean {
  const has = (role: ColumnRole) => columnsOf(role).length > 0;
  return !unsure && has('prompt') && (has('answer') || has('modelAnswer') || hasOptions);
}

/** The name by which a caller knows the column. */
export function nameOf({ index, heading }: Column, columns: readonly Column[]): string {
  const first = columns.find((other) => keyword(other.heading) === keyword(heading));
  return keyword(heading) !== '' && first?.index === index
    ? heading.trim().slice(0, 200).replace(/\s+/g, ' ')
    : `Column ${lettersOf(index)}`;
}

const numberIn = (heading: string) => Number(/\d+$/.exec(columnName(heading))?.[0] ?? 0);

/** Of several columns with one name the first is read, except that contents choose the key. */
function castByHeadings(cast: Casting): void {
  const taken = new Set<string>(cast.roles.values());
  const named = cast.columns.filter(({ index }) => !cast.roles.has(index));
  const options = named.filter(({ heading }) => roleNamed(heading) === 'option');
  const withProse = cast.columns.some(isProse);
  for (const column of named) {
    const role = roleNamed(column.heading);
    if (namesPartOfKey(column.heading) && !taken.has('answer') && options.length > 1)
      cast.give('answer', column);
    if (role === undefined || role === 'answer') continue;
    // A lone "A" stands for "answer", and "Question" may head the questions' numbers.
    if (role === 'option' && options.length === 1 && columnName(column.heading).length === 1)
      continue;
    if (role === 'prompt' && withProse && column.texts.length > 1 && isNumbering(column)) continue;
    const claim = role === 'option' ? `option ${optionNumber(column.heading)}` : role;
    if (role === 'wrong' || !taken.has(claim)) cast.give(role, column);
    taken.add(claim);
  }
}

/** What the sites' templates have beside the questions. Socrative's key columns have no names. */
function castFurniture(cast: Casting, keysFollow: boolean): void {
  const last = cast.of('option').at(-1)?.index ?? Number.POSITIVE_INFINITY;
  for (const column of cast.free()) {
    const timing = /^time\b/.test(columnName(column.heading));
    if (timing || isNumbering(column) || shareOf(column, /^typing$/i) === 1)
      cast.give('ignored', column);
    if (keysFollow && column.index > last && shareOf(column, /^[a-e](?:\W+[a-e])*$/i) > 0.5)
      cast.give('answer', column);
  }
}

/** The column that asks the most, or else the first that could be a prompt. */
function castPrompt(cast: Casting): void {
  const free = cast.free().filter(({ heading }) => roleNamed(heading) !== 'answer');
  const isPair = cast.columns.filter(({ texts }) => texts.length > 0).length === 2;
  const worded = free.filter((column) => shareOf(column, NUMBER) < 1 && !repeats(column));
  const [asking] = worded
    .filter((column) => shareOf(column, ASKS) >= 0.3)
    .sort((a, b) => shareOf(b, ASKS) - shareOf(a, ASKS));
  const named = worded.find(({ heading }) =>
    /^(?:text|stem|statement|front|term)$/.test(columnName(heading)),
  );
  cast.give(
    'prompt',
    isPair ? (named ?? free[0]) : (asking ?? named ?? worded.find(isProse) ?? worded[0]),
  );
}

/** Finds whichever of the key and the options is missing. */
function castKey(cast: Casting, sample: readonly Row[]): Partial<Pick<Plan, 'unsure' | 'doubt'>> {
  const called = cast.columns.filter(
    ({ index, heading }) => !cast.roles.has(index) && roleNamed(heading) === 'answer',
  );
  const known = cast.has('answer') ? cast.of('answer') : called;
  const prompt = cast.of('prompt')[0]?.index ?? -1;
  const unnumbered = cast
    .free()
    .filter(
      (column) =>
        column.index > prompt || !(isNumbering(column) || /\bid$/.test(columnName(column.heading))),
    );
  const keys = cast.has('wrong') ? [] : known.length > 0 ? known : unnumbered.slice(0, 30);
  const given = [
    ...cast.of('options').map((column) => listedIn(column, true)),
    ...(cast.has('option') ? [oneEach(inOrder(cast.of('option')), true)] : []),
  ];
  const shapesOf = (key: Column) =>
    (given.length > 0
      ? given
      : optionSetsIn(unnumbered.filter((column) => column !== key).slice(0, 30))
    ).flatMap((options) => shapeOf(key, options, sample) ?? []);
  const settled = given.length > 0 && known.length === 1;
  const [best, ...others] = (settled ? [] : keys.flatMap(shapesOf)).sort((a, b) => b.rank - a.rank);

  if (best) {
    const rivals = others.filter(({ rank, key }) => rank === best.rank && key !== best.key);
    if (known.length === 0 && rivals.some(isLabelled)) return { unsure: true };
    // Where the right option is always the first, it and its copy at the end name each other.
    const { key, options, loose } = (known.length === 0 && rivals.at(-1)) || best;
    cast.give('answer', key);
    cast.give(options.listed ? 'options' : 'option', ...options.columns);
    if (!loose) return {};
    const [from, to] = [options.columns[0], ...options.columns.slice(-1)].map(({ index }) =>
      lettersOf(index),
    );
    return {
      doubt: `Columns ${from} to ${to} were taken for the options, and ${lettersOf(key.index)} for the key. Check a few answers.`,
    };
  }
  const lone = given.length === 0 && unnumbered.length === 1 && !cast.has('modelAnswer');
  if (!cast.has('answer')) cast.give('answer', called[0] ?? (lone ? unnumbered[0] : undefined));
  const [answer] = cast.of('answer');
  if (!answer || cast.has('option', 'options', 'wrong')) return {};
  // Typed answers that are all letters, beside unread columns, are keys to options not found.
  if (shareOf(answer, /^[a-e]$/i) === 1 && cast.free().some(couldBeOptions))
    return { unsure: true };
  return shareOf(answer, /\S ?\| ?\S/) > 0.5
    ? {
        doubt:
          'The answers look like lists. If they are options, a column must say which is right.',
      }
    : {};
}

const isLabelled = ({ key }: Shape) => shareOf(key, LABEL) > 0.5;
const couldBeOptions = (column: Column) => !isNumbering(column) && !repeats(column);

const POINTS_AT_PASSAGE =
  /\b(?:the|this) (?:passage|text|paragraph|story|article|excerpt|extract|poem|dialogue|code|snippet|program)\b|\b(?:following|above) (?:passage|text|code|program)/i;

function castTheRest(cast: Casting, unheaded: boolean): void {
  const [prompt] = cast.of('prompt');
  if (!prompt) return;
  for (const column of cast.free()) {
    const numbers = isNumbering(column) && (column.index < prompt.index || column.heading === '#');
    if (numbers) cast.give('ignored', column);
    else if (isLevel(column) && !cast.has('level')) cast.give('level', column);
  }
  if (cast.has('passage')) return;
  const pointedAt = shareOf(prompt, POINTS_AT_PASSAGE) > 0;
  const promptNamed = !unheaded && /^[ -~]*$/.test(prompt.heading) && roleNamed(prompt.heading);
  const isPassage = (column: Column) => {
    const name = columnName(column.heading);
    if (/^(?:code|snippet|code snippet)$/.test(name)) return shareOf(column, /[\s(=]/) > 0.5;
    if (!isProse(column) || /note|comment|hint|source|author|reference|solution/.test(name))
      return false;
    const leads = column.index === prompt.index - 1 && column.length > prompt.length;
    return (
      (pointedAt && (column.index < prompt.index || name === 'text')) ||
      (leads && (!promptNamed || /text/.test(name)))
    );
  };
  cast.give('passage', cast.free().findLast(isPassage));
}

/** By their headings' numbers if they all have one, and else from the left. */
function inOrder(columns: readonly Column[]): readonly Column[] {
  return isNumbered(columns)
    ? columns.toSorted((a, b) => (optionNumber(a.heading) ?? 0) - (optionNumber(b.heading) ?? 0))
    : columns;
}

function isNumbered(columns: readonly Column[]): boolean {
  const numbers = new Set(columns.map(({ heading }) => optionNumber(heading)));
  return !numbers.has(undefined) && numbers.size === columns.length;
}

function optionColumns(columns: readonly Column[]): OptionColumn[] {
  const numbered = isNumbered(columns);
  const ordered = inOrder(columns);
  const shift = numbered && ordered[0] && optionNumber(ordered[0].heading) === 0 ? 1 : 0;
  return ordered.map(({ index, heading }, at) => ({
    column: index,
    position: numbered ? (optionNumber(heading) ?? 0) + shift : at + 1,
    name: optionName(heading),
  }));
}

/** One of several columns of wrong answers, or one named in the singular, holds a single answer. */
function listReader(cast: Casting): Plan['listIn'] {
  const wrong = cast.of('wrong');
  const single = ({ heading }: Column) =>
    wrong.length > 1 || /(?:answer|option|choice|distractor|\d)$/.test(columnName(heading));
  const whole = (cell: string) => [cell];
  const splits = new Map([
    ...cast.of('options').map((column) => [column.index, splitOf(column.texts)] as const),
    ...wrong
      .filter((column) => !single(column))
      .map((column) => [column.index, splitOf(column.texts) ?? whole] as const),
  ]);
  return ({ cells, lists }, column) => {
    const [list, cell] = [lists?.get(column), cells.get(column)];
    if (list) return withoutLetters(list);
    if (cell === undefined) return [];
    return splits.has(column) ? itemsIn(cell, splits.get(column)) : [cell];
  };
}
