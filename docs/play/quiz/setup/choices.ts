import { parseRules, unwrap } from 'board-rules/quiz';
import { right } from 'fp-ts/lib/Either.js';
import * as v from 'valibot';
import type { Codec } from '../../shared/storage.js';
import { languageShape } from '../code/languages.js';

export const { maxPlayers: MAX_PLAYERS } = unwrap(parseRules('quiz', {}));

/** The page's own limits: what fits a score card, and far more than fits a lesson. */
export const MAX_NAME = 40;
export const MAX_ROUNDS = 200;
export const MAX_KEEP_LAST = 200;

const shape = v.object({
  names: v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(MAX_NAME))),
    v.minLength(1),
    v.maxLength(MAX_PLAYERS),
  ),
  rounds: v.string(),
  teacherMarks: v.boolean(),
  problems: v.optional(v.boolean(), false),
  leftOut: v.optional(v.array(v.string()), []),
  language: languageShape,
  ignoreAccents: v.optional(v.boolean(), false),
  decimalComma: v.optional(v.boolean(), false),
  keepLast: v.optional(v.string(), ''),
});

/** The form as it was typed. */
export type Choices = v.InferOutput<typeof shape>;

/** The props of a part of the form. */
export interface Choosing {
  choices: Choices;
  onChange(change: Partial<Choices>): void;
}

export const FIRST_CHOICES = v.parse(shape, { names: ['', ''], rounds: '10', teacherMarks: false });

export const choicesCodec: Codec<Choices> = {
  read: (text) => right(v.parse(shape, JSON.parse(text))),
  write: JSON.stringify,
};

const COLOURS = ['Red', 'Blue', 'Purple', 'Orange'];

/** A team with no name goes by the colour of its piece. */
export const nameOf = (typed: string, seat: number) =>
  typed.trim() || `${COLOURS[seat] ?? seat + 1} team`;

/** `null` for no limit, and `undefined` for what the page does not take. */
export function roundsOf({ rounds }: Choices): number | null | undefined {
  if (rounds === '') return null;
  const limit = Number(rounds);
  return Number.isInteger(limit) && limit >= 1 && limit <= MAX_ROUNDS ? limit : undefined;
}
