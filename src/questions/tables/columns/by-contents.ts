import type { Assignment } from './assignment.js';
import {
  ASKS,
  type Column,
  isAside,
  isLevel,
  isNumbering,
  isProse,
  NUMBER,
  repeats,
  shareOf,
} from './column.js';
import { columnName, roleNamed } from './headings.js';

/** These may head other things too, so they count only where no column is called "question". */
const MAY_BE_PROMPT = /^(?:text|stem|statement|front|term)$/;
const POINTS_AT_PASSAGE =
  /\b(?:the|this) (?:passage|text|paragraph|story|article|excerpt|extract|poem|dialogue|code|snippet|program)\b|\b(?:following|above) (?:passage|text|code|program)/i;

/** The front of a card, the column that asks the most, or else the first that could be a prompt. */
export function assignPrompt(table: Assignment): void {
  if (table.has('prompt')) return;
  const free = table.free().filter(({ heading }) => roleNamed(heading) !== 'answer');
  const named = free.find(({ heading }) => MAY_BE_PROMPT.test(columnName(heading)));
  const isCard = table.columns.filter(({ texts }) => texts.length > 0).length === 2;
  const [asking] = free
    .filter((column) => shareOf(column, ASKS) >= 0.3)
    .sort((a, b) => shareOf(b, ASKS) - shareOf(a, ASKS));
  const worded = free.find((column) => shareOf(column, NUMBER) < 1 && !repeats(column));
  table.give(
    'prompt',
    isCard ? (named ?? free[0]) : (asking ?? named ?? free.find(isProse) ?? worded),
  );
}

/** Row numbers, levels and a passage show themselves, whatever they are called. */
export function assignTheRest(table: Assignment): void {
  const [prompt] = table.of('prompt');
  if (!prompt) return;
  for (const column of table.free()) {
    const leads = column.index < prompt.index || column.heading === '#';
    if (leads && isNumbering(column)) table.give('ignored', column);
    else if (isLevel(column) && !table.has('level')) table.give('level', column);
  }
  if (table.has('passage')) return;
  table.give(
    'passage',
    table.free().findLast((column) => isPassage(column, prompt)),
  );
}

function isPassage(column: Column, prompt: Column): boolean {
  const name = columnName(column.heading);
  if (/^(?:code|snippet|code snippet)$/.test(name)) return shareOf(column, /[\s(=]/) > 0.5;
  if (!isProse(column) || isAside(column)) return false;
  if (shareOf(prompt, POINTS_AT_PASSAGE) > 0) return column.index < prompt.index || name === 'text';
  // Under English headings, a passage would have been called one.
  const mayBe = /text/.test(name) || !/^(?:question|prompt)/.test(columnName(prompt.heading));
  return mayBe && column.index === prompt.index - 1 && column.length > prompt.length;
}
