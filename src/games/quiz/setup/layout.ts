import { unwrap } from '../../../core/model/errors.js';
import { parseRules } from '../functions.js';
import { byLevel, LEVELS } from '../model/levels.js';
import { sumOf } from '../model/lists.js';
import type { Level, Question } from '../model/question.js';
import type { QuizRulesInput } from '../model/rules.js';
import { type Plot, planOf } from './plan.js';

/** What one question square gets from a bank. */
export interface BankSquare {
  /** Its number. */
  readonly square: number;
  /** What the board will call it. */
  readonly topic: string | null;
  /** Every topic that it asks about: more than one only if topics outnumber squares. */
  readonly topics: readonly string[];
  /** How many questions a game deals to each of its levels. */
  readonly dealt: Readonly<Record<Level, number>>;
  /** The levels that have no question of their own, and ask those of another level. */
  readonly borrowed: readonly Level[];
  /** The levels whose questions also serve on another square or level, for want of more. */
  readonly reused: readonly Level[];
}

/** How a bank falls over the board. The seed decides only which questions fill these places. */
export interface BankLayout {
  /** How many different questions the bank has. */
  readonly questions: number;
  /** How many more are copies of one of those in all but `id`, and are not dealt. */
  readonly duplicates: number;
  /** The question squares, in order. */
  readonly squares: readonly BankSquare[];
}

function squaresOf({ squares, title, topics, stocks }: Plot): BankSquare[] {
  const places = new Map<Question, number>();
  for (const { questions } of stocks) {
    const copies = questions.length < squares.length ? 2 : 1;
    for (const question of questions) places.set(question, (places.get(question) ?? 0) + copies);
  }
  const levelsWith = (test: (question: Question, level: Level) => boolean) =>
    LEVELS.filter((level, step) => stocks[step].questions.some((item) => test(item, level)));
  const named = topics.filter((topic) => topic !== undefined);
  const borrowed = levelsWith((question, level) => (question.level ?? level) !== level);
  const reused = levelsWith((question) => places.get(question) !== 1);
  return squares.map((square, seat) => {
    const dealt = byLevel((step) => stocks[step].shares[seat].length);
    return { square, topic: title, topics: named, dealt, borrowed, reused };
  });
}

/**
 * Shows how a bank will fall over the board, before any game is made.
 *
 * @param rules - Only `board` and `handSize` change the layout.
 * @throws `invalid-rules`, as `createGame` would.
 * @example
 * ```ts
 * import { algorithmQuestions, bankLayout } from 'board-rules';
 *
 * for (const { square, topic, dealt, reused } of bankLayout(algorithmQuestions).squares) {
 *   console.log(square, topic, dealt, reused);
 * }
 * ```
 */
export function bankLayout(questions: readonly Question[], rules: QuizRulesInput = {}): BankLayout {
  const parsed = unwrap(parseRules('quiz', { ...rules, questions }));
  const plan = planOf(parsed);
  const different = sumOf(plan, (plot) => plot.questions.length);
  return {
    questions: different,
    duplicates: questions.length - different,
    squares: plan.flatMap(squaresOf).sort((a, b) => a.square - b.square),
  };
}
