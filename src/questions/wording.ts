import type { RuleError } from '../core/model/errors.js';
import { type Draft, quote } from './item.js';

const NAMES = new Map([
  ['prompt', 'The question'],
  ['options', 'An option'],
  ['accepted', 'An answer'],
  ['pairs', 'One side of a pair'],
  ['value', 'The answer'],
  ['correct', 'The key'],
  ['modelAnswer', 'The model answer'],
]);

/** The quiz words its refusals for programmers, and a file's problems are for teachers. */
export function forTeachers({ message, path = '' }: RuleError, { options }: Draft): string {
  const [, field, ...within] = path.split('.');
  if (field === undefined) return message;
  const complaint = message.slice(path.length + 1);
  const most = /length of at most (\d+)/.exec(complaint)?.[1];
  const wholeList =
    within.length === 0 && (field === 'options' || field === 'accepted' || field === 'pairs');
  if (wholeList && most) return `The question has more than ${most} answers.`;
  if (wholeList && field === 'pairs')
    return 'It needs two or more pairs, with different left sides.';
  if (wholeList && Array.isArray(options)) {
    if (options.length < 2) return 'The question needs at least two options.';
    const twin = options.find((option, at) => options.indexOf(option) < at);
    if (typeof twin === 'string') return `Two options are the same: ${quote(twin)}.`;
  }
  const name = (wholeList ? undefined : NAMES.get(field)) ?? `The field ${quote(path.slice(9))}`;
  if (most && field !== 'code') return `${name} is longer than ${most} characters.`;
  return `${name} ${complaint.replace('must not be blank', 'is blank')}`;
}
