import type { Emitter } from '../../../core/model/events.js';
import { clone } from '../../../core/model/json.js';
import { withoutHiddenTests } from '../model/code-problem.js';
import type { QuizKeyRevealed } from '../model/events.js';
import { optionsOf } from '../model/options.js';
import type { AskedQuestion, Question, RevealedQuestion } from '../model/question.js';
import type { AnyQuizState } from '../model/types.js';

export function withoutKey(question: Question, options: readonly string[]): AskedQuestion {
  const { kind, topic = null, prompt, format, media } = question;
  const code = question.kind === 'open' && question.code;
  return {
    kind,
    topic,
    prompt,
    ...(format === 'markdown' && { format }),
    ...(media && { media: clone(media) }),
    options,
    ...(question.kind === 'match' && { items: question.pairs.map(({ left }) => left) }),
    ...(question.kind === 'text' && question.caseSensitive && { caseSensitive: true }),
    ...(code && { code: withoutHiddenTests(code) }),
  };
}

function keyInWords(question: Question): string[] {
  switch (question.kind) {
    case 'choice':
    case 'multi':
      return question.correct.map((at) => question.options[at]);
    case 'text':
      return [...question.accepted];
    case 'number':
      return [`${question.value}${question.tolerance ? ` ± ${question.tolerance}` : ''}`];
    case 'match':
      return question.pairs.map(({ left, right }) => `${left} → ${right}`);
    case 'open':
      return question.modelAnswer === undefined ? [] : [question.modelAnswer];
  }
}

/**
 * A question with its key in words, for the host: `marking.question` in their view, or one of a bank.
 *
 * @example
 * ```ts
 * import { revealQuestion } from 'board-rules';
 *
 * revealQuestion({ kind: 'number', prompt: 'Pi?', value: 3.14, tolerance: 0.01 }).answers; // ['3.14 ± 0.01']
 * ```
 */
export function revealQuestion(question: Question): RevealedQuestion {
  return {
    ...withoutKey(question, [...optionsOf(question)]),
    answers: keyInWords(question),
    explanation: question.explanation ?? null,
  };
}

/** Whether the card lies at a level that is not closed, on any square. */
function isLive({ squares, hidden }: AnyQuizState, card: number): boolean {
  return hidden.piles.some((levels, at) =>
    levels.some((pile, step) => pile.includes(card) && step >= squares[at].solved),
  );
}

/** Those of `cards` that have been asked, the latest first. */
function askedAmong({ hidden }: AnyQuizState, cards: Iterable<number>): number[] {
  const askedAt = (card: number) => hidden.cards[card].askedAt;
  return [...cards].filter(askedAt).sort((a, b) => askedAt(b) - askedAt(a));
}

function reveal(
  game: AnyQuizState,
  cards: readonly number[],
  events: Emitter<QuizKeyRevealed>,
): void {
  for (const card of cards) {
    events.emit({
      type: 'keyRevealed',
      question: revealQuestion(game.hidden.cards[card].question),
    });
  }
}

/** Reveals what a square's levels from `opened` up to its `solved` took out of play by closing. */
export function revealClosed(
  game: AnyQuizState,
  at: number,
  opened: number,
  events: Emitter<QuizKeyRevealed>,
): void {
  const closed = new Set(game.hidden.piles[at].slice(opened, game.squares[at].solved).flat());
  const spent = askedAmong(game, closed).filter((card) => !isLive(game, card));
  reveal(game, spent, events);
}

/** Nothing can be asked once the game is over. */
export function revealTheRest(game: AnyQuizState, events: Emitter<QuizKeyRevealed>): void {
  const rest = askedAmong(game, game.hidden.cards.keys()).filter((card) => isLive(game, card));
  reveal(game, rest, events);
}

/**
 * Every question that a `keyRevealed` event has shown so far, the last asked first. All of it is
 * safe to show to the players. It takes a state, as a view holds no past questions.
 *
 * @example
 * ```ts
 * import { createGame, revealedQuestions } from 'board-rules';
 *
 * const game = createGame({ variant: 'quiz' });
 * for (const { prompt, answers, explanation } of revealedQuestions(game)) {
 *   console.log(prompt, answers, explanation);
 * }
 * ```
 */
export function revealedQuestions(state: AnyQuizState): RevealedQuestion[] {
  const { cards } = state.hidden;
  return askedAmong(state, cards.keys())
    .filter((card) => state.outcome || !isLive(state, card))
    .map((card) => revealQuestion(cards[card].question));
}
