// The English that only a narrator needs. It is apart from the phrases, which every app carries.

import { hostMoves } from '../../../core/words/host.js';
import { answerOf, levelOf, questionOf } from './facts.js';
import { AWAITED, quizPhrases, TOKEN_NAMES } from './phrases.js';
import type { QuizWords } from './types.js';

const VERDICTS = { right: 'Mark it right', wrong: 'Mark it wrong', void: 'Do not count it' };

const moves: Omit<QuizWords['moves'], keyof typeof hostMoves> = {
  roll: ({ dice }, t) => (dice ? `Roll ${t.list(dice)}` : 'Roll'),
  attempt(move, t) {
    const { level, worth } = levelOf(move);
    return `Attempt the ${level} question for ${t.money(worth)}${move.extraTry ? ', with an extra try' : ''}`;
  },
  answer: (move, t) => `Answer “${answerOf(move, t)}”`,
  giveUp: 'Give up',
  pass({ stakes: { rent } }, t) {
    return rent > 0 ? `Pass, and pay ${t.money(rent)}` : 'Pass';
  },
  block: ({ square }, t) => `Block ${t.square(square)}`,
  voteToEnd: 'Vote to end the game',
  withdrawVote: 'Take back the vote to end',
  verdict: ({ result }) => VERDICTS[result],
  award: ({ target, amount }, t) =>
    amount < 0
      ? `Take ${t.money(-amount)} from ${t.name(target)}`
      : `Give ${t.name(target)} ${t.money(amount)}`,
};

const phases: QuizWords['phases'] = {
  roll: (_, t) => `${t.name(t.view.current)} must roll.`,
  choose({ square, stakes, mayPass }, t) {
    const levels = stakes.levels.map(
      ({ level, worth, penalty }) =>
        `${level} (+${t.number(worth)}, or −${t.number(penalty)} if wrong)`,
    );
    return `${t.name(t.view.current)} ${mayPass ? `may attempt ${t.square(square)}, or pass` : `must attempt ${t.square(square)}`}. Open levels: ${t.list(levels)}.`;
  },
  answer: (attempt, t) =>
    `${t.name(t.view.current)} must answer the ${attempt.level} question: ${questionOf(attempt)}`,
  verdict: (attempt, t) =>
    `The host must mark ${t.name(t.view.current)}’s answer (${attempt.id}) to: ${questionOf(attempt)}`,
};

export const quizWords = (): QuizWords => ({
  ...quizPhrases,
  moves: { ...moves, ...hostMoves },
  phases,
  awaited: AWAITED,
  tokens: (token, count, t) =>
    t.count(count, { one: TOKEN_NAMES[token], other: `${TOKEN_NAMES[token]}s` }),
});
