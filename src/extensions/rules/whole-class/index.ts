// This folder uses only what the package exports to its users, and a test checks that.

import * as v from 'valibot';
import type { QuizExtension } from '../../../games/quiz/extending/extension.js';
import { answerMoves, resultShape } from './answers.js';
import { areBucketsSound, emptyBuckets, entryOf } from './buckets.js';
import { noAnswers, obstacleFor } from './question.js';
import { rosterMoves } from './roster.js';
import type { WholeClassTypes } from './types.js';
import { english, spanish } from './words.js';

export type { MemberAnswer, WholeClassTypes } from './types.js';

const HOST = 0;

function storedShapes() {
  const count = v.pipe(v.number(), v.integer(), v.minValue(0));
  const texts = v.array(v.string());
  const bucketsOf = <Entry extends { member: string }>(entry: v.GenericSchema<Entry>) =>
    v.pipe(
      v.array(v.array(entry)),
      v.check((buckets) => areBucketsSound(buckets), 'does not fit the game'),
    );
  const answers = bucketsOf(
    v.strictObject({
      member: v.string(),
      player: count,
      answer: v.union([v.string(), v.number(), texts]),
      result: v.nullable(resultShape()),
      feedback: v.nullable(v.string()),
    }),
  );
  return {
    data: v.object({
      answered: bucketsOf(v.strictObject({ member: v.string() })),
      answerCount: count,
      waitingFor: count,
      countable: texts,
      counts: v.nullable(v.array(v.strictObject({ option: v.string(), count }))),
    }),
    hidden: v.strictObject({ answers, firstTry: v.nullable(answers), asked: texts }),
  };
}

function defineWholeClass(): QuizExtension<WholeClassTypes> {
  const shapes = storedShapes();
  return {
    name: 'wholeClass',
    version: 1,
    extends: 'quiz',
    replaces: ['attempt', 'answer', 'pass', 'verdict'],
    data: { shape: shapes.data, initial: noAnswers },
    hidden: {
      shape: shapes.hidden,
      initial: () => ({ answers: emptyBuckets(), firstTry: null, asked: [] }),
    },
    // The host is awaited, so that the default move of an open question is to close it.
    phases: { answer: { awaiting: () => [HOST] } },
    moves: { ...answerMoves(), ...rosterMoves() },
    view(data, { viewer, member, hidden }, game) {
      const { phase } = game.view;
      if (viewer === 'host' && phase.type === 'verdict') {
        return { ...data, answers: hidden.answers.flat() };
      }
      const self = member === undefined ? undefined : game.memberOf(member);
      if (!self) return data;
      const own =
        entryOf(hidden.answers, self.member) ??
        (hidden.firstTry && entryOf(hidden.firstTry, self.member));
      const mayAnswer = phase.type === 'answer' && !obstacleFor(game, self, phase);
      return { ...data, mayAnswer, ...(own && { own }) };
    },
    words: english,
    translations: { es: spanish },
  };
}

/**
 * Each player of the quiz is a team, and every pupil answers every question. Each pupil gets their
 * own view from `viewFor(game, { member })`, and their own grade in `classReport(game).members`.
 *
 * @example
 * ```ts
 * import { createEngine, unwrap } from 'board-rules';
 * import { extendQuiz, wholeClass } from 'board-rules/extensions';
 *
 * const { createGame, applyMove } = createEngine([extendQuiz({ name: 'lesson', extensions: [wholeClass] })]);
 * const game = createGame({ variant: 'lesson', players: ['Red', 'Blue'] });
 * unwrap(applyMove(game, { type: 'addMember', player: 0, target: 2, member: 'p17', name: 'Mia' }));
 * ```
 */
export const wholeClass: QuizExtension<WholeClassTypes> = /* @__PURE__ */ defineWholeClass();
