import type { Plan, Row } from '../types.js';
import type { Assignment } from './assignment.js';
import {
  type Column,
  inOrder,
  isAside,
  isNumbering,
  isProse,
  LABEL,
  repeats,
  shareOf,
} from './column.js';
import { columnName, roleNamed } from './headings.js';
import { listedIn, oneEach, optionSetsIn, type Shape, shapeOf } from './shape.js';

type Doubts = Pick<Plan, 'unsure' | 'doubt' | 'trueOrFalse'>;

/** Each is tried against the others, so the work grows with the square of their number. */
const MAX_CANDIDATES = 30;

/** Finds whichever of the key and the options the headings did not give. */
export function assignKey(table: Assignment, sample: readonly Row[]): Doubts {
  const called = table.unassigned().filter(({ heading }) => roleNamed(heading) === 'answer');
  const known = table.has('answer') ? table.of('answer') : called;
  const candidates = withoutIds(table).slice(0, MAX_CANDIDATES);
  const shapes = shapesOf(table, known.length > 0 ? known : candidates, candidates, sample);
  if (shapes.length > 0) return assignShape(table, shapes, known.length > 0);

  // Beside a list called "answers", the key may be a list of indexes under any name.
  const isKey = ({ index, heading }: Column) =>
    /solution|correct|right|index/i.test(heading) || sample.some(({ lists }) => lists?.has(index));
  const lists =
    called.length === 1 && !table.has('answer', 'option', 'options')
      ? candidates.filter(isKey)
      : [];
  const indexed = lists.flatMap((key) =>
    key === called[0] ? [] : (shapeOf(key, listedIn(called[0], true), sample) ?? []),
  );
  if (indexed.length > 0) return assignShape(table, indexed, false);

  const truths = candidates.filter((column) => shareOf(column, /^(?:t|f|true|false)$/i) === 1);
  if (known.length === 0 && truths.length === 1 && !table.has('option', 'options', 'wrong')) {
    table.give('answer', truths[0]);
    // A deck of letters or of vocabulary may have an F or a "true" on its back.
    return { trueOrFalse: table.of('prompt').some(isProse) };
  }

  const isLone = candidates.length === 1 && !table.has('option', 'options', 'modelAnswer');
  if (!table.has('answer')) table.give('answer', called[0] ?? (isLone ? candidates[0] : undefined));
  return doubtsOfTyped(table);
}

/** Before the prompt, small numbers name the question and not an option. */
function withoutIds(table: Assignment): Column[] {
  const prompt = table.of('prompt')[0]?.index ?? -1;
  const isId = (column: Column) => isNumbering(column) || /\bid$/.test(columnName(column.heading));
  return table.free().filter((column) => column.index > prompt || !isId(column));
}

/** The likeliest shapes, which are all as likely as each other. */
function shapesOf(
  table: Assignment,
  keys: readonly Column[],
  candidates: readonly Column[],
  sample: readonly Row[],
): Shape[] {
  const given = [
    ...table.of('options').map((column) => listedIn(column, true)),
    ...(table.has('option') ? [oneEach(inOrder(table.of('option')), true)] : []),
  ];
  if (table.has('wrong') || (given.length > 0 && table.has('answer'))) return [];
  const shapes = keys.flatMap((key) => {
    const sets =
      given.length > 0 ? given : optionSetsIn(candidates.filter((other) => other !== key));
    return sets.flatMap((options) => shapeOf(key, options, sample) ?? []);
  });
  const best = Math.max(...shapes.map(({ rank }) => rank));
  return shapes.filter(({ rank }) => rank === best);
}

function assignShape(table: Assignment, shapes: readonly Shape[], keyIsKnown: boolean): Doubts {
  const rivals = keyIsKnown ? [] : shapes.filter(({ key }) => key !== shapes[0].key);
  if (rivals.some(({ key }) => shareOf(key, LABEL) > 0.5)) return { unsure: true };
  // Where the right option is always the first, it and its copy at the end name each other.
  const { key, options, loose } = rivals.at(-1) ?? shapes[0];
  table.give('answer', key);
  table.give(options.listed ? 'options' : 'option', ...options.columns);
  return { unsure: loose };
}

/** With no options, answers are typed. That is wrong if they are keys or options after all. */
function doubtsOfTyped(table: Assignment): Doubts {
  const [answer] = table.of('answer');
  if (!answer || table.has('option', 'options', 'wrong')) return {};
  const hasUnread = table
    .free()
    .some((column) => ![isNumbering, repeats, isAside].some((is) => is(column)));
  if (hasUnread && shareOf(answer, /^[a-e]$/i) === 1) return { unsure: true };
  const doubt =
    'The answers look like lists. If they are options, a column must say which is right.';
  return shareOf(answer, /\S ?\| ?\S/) > 0.5 ? { doubt } : {};
}
