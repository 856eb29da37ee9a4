import { type Either, flatMap, left, right } from 'fp-ts/lib/Either.js';
import { type RuleError, refuseField } from '../../../core/model/errors.js';
import { parseShape } from '../../../core/model/shape.js';
import { sumOf } from '../model/lists.js';
import type { Question } from '../model/question.js';
import { type QuizParsedRules, rulesShape } from '../model/rules.js';
import { revealQuestion } from '../play/reveal.js';
import { planOf } from './plan.js';

type Parsed = Either<RuleError<'invalid-rules'>, QuizParsedRules>;

/** The hand's share of what `loadGame` reads. The rest covers the board and the open question. */
const MAX_HAND_LENGTH = 10_000_000;

/** The JSON round a card and its event, and one player's two counts of a few digits. */
const [CARD_LENGTH, TALLY_LENGTH] = [100, 8];

/** A save can hold a question twice: as a card, and in the event that reveals it at the end. */
function savedLength(question: Question, players: number): number {
  const twice = JSON.stringify([question, revealQuestion(question)]);
  return twice.length + CARD_LENGTH + players * TALLY_LENGTH;
}

/** At least as long as any hand that these rules can deal, so that the seed never decides a refusal. */
function longestHand(rules: QuizParsedRules): number {
  const longest = (questions: readonly Question[], count = questions.length) =>
    questions
      .map((question) => savedLength(question, rules.maxPlayers))
      .sort((a, b) => b - a)
      .slice(0, count)
      .reduce((sum, length) => sum + length, 0);
  return sumOf(planOf(rules), ({ questions, stocks }) => {
    // Levels that share their questions hold each of them once.
    const shared = sumOf(stocks, ({ drawn }) => drawn) > questions.length;
    return shared
      ? longest(questions)
      : sumOf(stocks, (stock) => longest(stock.questions, stock.drawn));
  });
}

/** Refuses the rules of a game that could be saved and then not loaded. */
function checkHand(rules: QuizParsedRules): Parsed {
  if (!rules.questions || longestHand(rules) <= MAX_HAND_LENGTH) return right(rules);
  const complaint = 'are too long for a game to be saved: shorten them, or lower rules.handSize';
  return left(refuseField('invalid-rules', 'rules.questions', complaint));
}

export function rulesParser(): (input: unknown) => Parsed {
  const shape = rulesShape();
  return (input) => flatMap(parseShape(shape, input, 'invalid-rules', 'rules'), checkHand);
}
