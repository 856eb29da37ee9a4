// The life of one question: it opens, takes answers, closes, is marked, and is settled.

import {
  markAnswer,
  type PlayerId,
  type QuizAnswerPhase,
  type QuizAttempt,
  type QuizVerdict,
} from '../../../games/quiz/index.js';
import { emptyBuckets, entryOf } from './buckets.js';
import type { Game, MemberAnswer, Reader } from './types.js';

/** Why a member cannot answer the open question, if they cannot. */
export function obstacleFor(
  { view, data }: Pick<Reader, 'view' | 'data'>,
  { member, player }: { member: string; player: PlayerId },
  { retry }: QuizAttempt,
) {
  if (retry && player !== view.current) return 'other-teams-try';
  return entryOf(data.answered, member) && 'already-answered';
}

export function countWaiting(game: Game, attempt: QuizAttempt): void {
  const { members = [] } = game.view;
  game.data.waitingFor = members.filter((member) => !obstacleFor(game, member, attempt)).length;
}

export const noAnswers = () => ({
  answered: emptyBuckets(),
  answerCount: 0,
  waitingFor: 0,
  countable: [],
  counts: null,
});

export function openQuestion(game: Game): void {
  const asked = game.view.members?.map(({ member }) => member) ?? [];
  game.data = { ...noAnswers(), waitingFor: asked.length };
  game.hidden = { answers: emptyBuckets(), firstTry: null, asked };
}

function openExtraTry(game: Game, attempt: QuizAttempt): void {
  game.data = noAnswers();
  game.hidden.firstTry = game.hidden.answers;
  game.hidden.answers = emptyBuckets();
  countWaiting(game, { ...attempt, retry: true });
}

/** A team is right if at least half of its marked answers are right. */
function teamResult(answers: readonly MemberAnswer[]): QuizVerdict {
  const count = (wanted: QuizVerdict) => answers.filter(({ result }) => result === wanted).length;
  if (count('right') + count('wrong') === 0) return 'void';
  return count('right') >= count('wrong') ? 'right' : 'wrong';
}

/** A member who joined during the question, or left during it, is counted only if they answered. */
function countForGrades(game: Game, attempt: QuizAttempt, answers: readonly MemberAnswer[]): void {
  const marks = answers.flatMap(({ member, result }) =>
    result === 'right' || result === 'wrong' ? { member, result } : [],
  );
  const isVoidForAll = answers.length > 0 && marks.length === 0;
  if (isVoidForAll) return;
  const present = new Set(game.view.members?.map(({ member }) => member));
  const passes = game.hidden.asked
    .filter((member) => present.has(member) && !entryOf(game.data.answered, member))
    .map((member) => ({ member, result: 'pass' as const }));
  game.now.countForMembers(attempt, [...marks, ...passes]);
}

/** Gives the attempting team its mark, once every answer has one. */
export function settleQuestion(game: Game, attempt: QuizAttempt): void {
  const answers = game.hidden.answers.flat();
  const ofTeam = answers.filter(({ player }) => player === game.view.current);
  const gaveUp = ofTeam.length === 0;
  const result = gaveUp ? 'wrong' : teamResult(ofTeam);
  const { kind, options } = attempt.question;
  if (!attempt.retry) countForGrades(game, attempt, answers);
  if (result === 'wrong' && attempt.extraTry) openExtraTry(game, attempt);
  else if (kind === 'choice' || kind === 'multi') game.data.countable = [...options];
  game.now.closePhase();
  game.now.mark(attempt, { result, gaveUp });
}

/** No answer is marked before this, so that nobody can pass a right answer on. */
export function closeQuestion(game: Game, phase: QuizAnswerPhase): void {
  const { now, rules, data } = game;
  const answers = game.hidden.answers.flat();
  data.waitingFor = 0;
  now.emit({ type: 'questionClosed', answerCount: answers.length });
  if (rules.judge === 'auto') {
    for (const given of answers) given.result = markAnswer(now.question, given.answer, rules);
  }
  if (answers.every(({ result }) => result !== null)) {
    settleQuestion(game, phase);
  } else {
    now.closePhase();
    now.ask({ ...phase, type: 'verdict', id: game.view.moveNumber });
  }
}
