import { type Either, flatMap } from 'fp-ts/lib/Either.js';
import * as v from 'valibot';
import type { RuleError } from '../../../core/model/errors.js';
import { copyIn, type Json } from '../../../core/model/json.js';
import { asMessage, listOf, parseShape, wholeNumber } from '../../../core/model/shape.js';
import { MAX_META_LENGTH } from '../../../core/storage/stored-text.js';
import { LEVELS } from '../model/levels.js';
import type { Question, QuestionMedia } from '../model/question.js';
import { quizProblem } from '../words/problems.js';
import { codeShape } from './code-shape.js';
import { allDifferent, toleranceShape } from './shared-fields.js';

/** Lengths are in characters, and that of `meta` is of its JSON. */
export const QUESTION_LIMITS = {
  /** An id or a topic. */
  label: 500,
  /** A prompt, an explanation, a written or model answer, or a judge's feedback. */
  passage: 20_000,
  /** An option, an accepted answer, one side of a pair, or a picture's `url` or `alt`. */
  option: 5_000,
  /** How many options, accepted answers, pairs or distractors. */
  options: 100,
  /** How many pictures. */
  media: 20,
  meta: MAX_META_LENGTH,
} as const;

const MAX_QUESTION_VALUES = 125_000;

const filled = (maxLength: number) =>
  v.pipe(v.string(), v.maxLength(maxLength), v.regex(/\S/, asMessage(quizProblem('blank'))));

/** The value has been through `copyIn` or `JSON.parse`, so only its size is in doubt. */
const metaShape = () =>
  v.custom<Json>(
    (meta) => JSON.stringify(meta).length <= QUESTION_LIMITS.meta,
    asMessage(quizProblem('json-too-long'), { limit: QUESTION_LIMITS.meta }),
  );

/**
 * Whether a picture's address is `https:`, or a name inside the page's own folder. Browsers drop control
 * characters and outer spaces from an address, and read `\` as `/`, so those could disguise another scheme or host.
 */
export function isMediaUrl(url: string): boolean {
  if (url !== url.trim() || /[\p{Cc}\\]/u.test(url)) return false;
  return /^https:\/\/[^\s/]/i.test(url) || !/^$|^\/|:|(^|\/)(\.|%2e){2}(\/|$)/i.test(url);
}

export function mediaShape(): v.GenericSchema<readonly QuestionMedia[]> {
  const text = v.pipe(v.string(), v.maxLength(QUESTION_LIMITS.option));
  const url = v.pipe(text, v.check(isMediaUrl, asMessage(quizProblem('bad-address'))));
  return listOf(v.strictObject({ url, alt: text }), 0, QUESTION_LIMITS.media);
}

export function questionShape(): v.GenericSchema<Question> {
  const { label, passage, option, options: most } = QUESTION_LIMITS;
  const common = {
    id: v.optional(filled(label)),
    meta: v.optional(metaShape()),
    topic: v.optional(filled(label)),
    level: v.optional(v.picklist(LEVELS)),
    prompt: filled(passage),
    format: v.optional(v.picklist(['plain', 'markdown'])),
    media: v.optional(mediaShape()),
    explanation: v.optional(v.pipe(v.string(), v.maxLength(passage))),
  };
  const options = v.pipe(
    listOf(filled(option), 2, most),
    v.check(allDifferent, asMessage(quizProblem('repeats'))),
  );
  const correct = v.pipe(
    listOf(wholeNumber(), 1, most),
    v.check(allDifferent, asMessage(quizProblem('option-twice'))),
  );
  const withOptions = (kind: 'choice' | 'multi') =>
    v.pipe(
      v.strictObject({ kind: v.literal(kind), ...common, options, correct }),
      v.forward(
        v.check(
          (question) => question.correct.every((index) => index < question.options.length),
          asMessage(quizProblem('not-option-indexes')),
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
      caseSensitive: v.optional(v.boolean()),
    }),
    v.strictObject({
      kind: v.literal('match'),
      ...common,
      pairs: v.pipe(
        listOf(v.strictObject({ left: filled(option), right: filled(option) }), 2, most),
        v.check(
          (pairs) => allDifferent(pairs.map(({ left }) => left)),
          asMessage(quizProblem('same-left-texts')),
        ),
      ),
      distractors: v.optional(listOf(filled(option), 0, most)),
    }),
    v.strictObject({
      kind: v.literal('number'),
      ...common,
      value: v.pipe(v.number(), v.finite()),
      tolerance: toleranceShape(),
    }),
    v.strictObject({
      kind: v.literal('open'),
      ...common,
      modelAnswer: v.optional(filled(passage)),
      code: v.optional(codeShape()),
    }),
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
