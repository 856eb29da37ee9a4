import { type Either, flatMap } from 'fp-ts/lib/Either.js';
import * as v from 'valibot';
import type { RuleError } from '../../core/model/errors.js';
import { copyIn, type Json } from '../../core/model/json.js';
import { listOf, parseShape, wholeNumber } from '../../core/model/shape.js';
import { MAX_META_LENGTH } from '../../core/storage/stored-text.js';
import { LEVELS } from '../model/levels.js';
import type { Question } from '../model/question.js';

/** Lengths are in characters, and that of `meta` is of its JSON. */
export const QUESTION_LIMITS = {
  /** An id or a topic. */
  label: 500,
  /** A prompt, an explanation, a written answer or a judge's feedback. */
  passage: 20_000,
  /** An option or an accepted answer. */
  option: 5_000,
  /** How many options or accepted answers. */
  options: 100,
  meta: MAX_META_LENGTH,
} as const;

const MAX_QUESTION_VALUES = 25_000;

const filled = (maxLength: number) =>
  v.pipe(v.string(), v.maxLength(maxLength), v.regex(/\S/, 'must not be blank'));

const allDifferent = <Item>(items: Item[]) => new Set(items).size === items.length;

/** The value has been through `copyIn` or `JSON.parse`, so only its size is in doubt. */
const metaShape = () =>
  v.custom<Json>(
    (meta) => JSON.stringify(meta).length <= QUESTION_LIMITS.meta,
    `must be at most ${QUESTION_LIMITS.meta} characters as JSON`,
  );

export function questionShape(): v.GenericSchema<Question> {
  const { label, passage, option, options: most } = QUESTION_LIMITS;
  const common = {
    id: v.optional(filled(label)),
    meta: v.optional(metaShape()),
    topic: v.optional(filled(label)),
    level: v.optional(v.picklist(LEVELS)),
    prompt: filled(passage),
    explanation: v.optional(v.pipe(v.string(), v.maxLength(passage))),
  };
  const options = v.pipe(
    listOf(filled(option), 2, most),
    v.check(allDifferent, 'must all be different'),
  );
  const correct = v.pipe(
    listOf(wholeNumber(), 1, most),
    v.check(allDifferent, 'must not name an option twice'),
  );
  const finite = v.pipe(v.number(), v.finite());
  const withOptions = (kind: 'choice' | 'multi') =>
    v.pipe(
      v.strictObject({ kind: v.literal(kind), ...common, options, correct }),
      v.forward(
        v.check(
          (question) => question.correct.every((index) => index < question.options.length),
          'must hold indexes of options, counted from 0',
        ),
        ['correct'],
      ),
    );
  return v.variant('kind', [
    withOptions('choice'),
    withOptions('multi'),
    v.strictObject({
      kind: v.literal('text'),
      ...common,
      accepted: listOf(filled(option), 1, most),
    }),
    v.strictObject({
      kind: v.literal('number'),
      ...common,
      value: finite,
      tolerance: v.optional(v.pipe(finite, v.minValue(0))),
    }),
    v.strictObject({ kind: v.literal('open'), ...common }),
  ]);
}

const shape = /* @__PURE__ */ questionShape();

/**
 * Checks one question from a file or a form, as `createGame` would, and gives a copy of it.
 *
 * @example
 * ```ts
 * import { isLeft, parseQuestion } from 'board-rules/quiz';
 *
 * const question = parseQuestion({ kind: 'text', prompt: ' ', accepted: ['Paris'] });
 * if (isLeft(question)) console.log(question.left.message); // question.prompt must not be blank.
 * ```
 */
export function parseQuestion(value: unknown): Either<RuleError<'invalid-question'>, Question> {
  return flatMap(copyIn(value, 'invalid-question', 'question', MAX_QUESTION_VALUES), (copy) =>
    parseShape(shape, copy, 'invalid-question', 'question'),
  );
}
