import { type Problem, type RuleError, refuseField } from '../../../core/model/errors.js';
import type { QuizAnswer } from '../model/moves.js';
import { optionsOf } from '../model/options.js';
import type { AskedQuestion, NumberQuestion, Question } from '../model/question.js';
import type { QuizRules } from '../model/rules.js';
import { DASHES, isAccepted } from '../model/spelling.js';
import type { AnyQuizState, QuizState } from '../model/types.js';
import { quizProblem } from '../words/problems.js';

/** The rules that change how an answer is read. */
type MarkingRules = Pick<QuizRules, 'ignoreAccents' | 'decimalComma'>;

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** `NaN` unless it is a number, or one typed in plain decimals. "1,000" could be either of two. */
function numberIn(answer: QuizAnswer, { decimalComma }: MarkingRules): number {
  if (typeof answer !== 'string') return typeof answer === 'number' ? answer : Number.NaN;
  const typed = answer.normalize('NFKC').replace(DASHES, '-').trim();
  const decimal = decimalComma ? typed.replace(',', '.') : typed;
  return DECIMAL.test(decimal) ? Number(decimal) : Number.NaN;
}

function faultOf(
  { kind, options, items = [] }: AskedQuestion,
  answer: QuizAnswer,
  rules: MarkingRules,
): Problem | false {
  const offered = (option: QuizAnswer) => typeof option === 'string' && options.includes(option);
  switch (kind) {
    case 'choice':
      return !offered(answer) && quizProblem('not-an-option');
    case 'multi': {
      const picks = typeof answer === 'object' ? answer : [];
      const sound =
        picks.length > 0 && picks.every(offered) && new Set(picks).size === picks.length;
      return !sound && quizProblem('not-options');
    }
    case 'match': {
      const picks = typeof answer === 'object' ? answer : [];
      const sound = picks.length === items.length && picks.every(offered);
      return !sound && quizProblem('not-matches');
    }
    case 'number':
      return !Number.isFinite(numberIn(answer, rules)) && quizProblem('not-a-numeric-answer');
    case 'text':
    case 'open':
      return (typeof answer === 'object' || !`${answer}`.trim()) && quizProblem('blank-answer');
  }
}

/** Refuses, at no cost, what is no answer to this kind of question. It reads no key. */
export function checkAnswer(
  question: AskedQuestion,
  answer: QuizAnswer,
  rules: MarkingRules,
): RuleError | undefined {
  const fault = faultOf(question, answer, rules);
  return fault ? refuseField('invalid-answer', 'move.answer', fault) : undefined;
}

export function isNear(
  { value, tolerance = 0 }: Pick<NumberQuestion, 'value' | 'tolerance'>,
  given: number,
): boolean {
  // In binary 0.4 - 0.3 is a hair over 0.1, and the tolerance's own ends must count.
  const hair = tolerance && 2 * Number.EPSILON * Math.max(Math.abs(value), tolerance);
  return Math.abs(given - value) <= tolerance + hair;
}

function isRight(question: Question, answer: QuizAnswer, rules: MarkingRules): boolean {
  switch (question.kind) {
    case 'choice':
      return question.correct.some((at) => question.options[at] === answer);
    case 'multi':
      return (
        Array.isArray(answer) &&
        answer.length === question.correct.length &&
        question.correct.every((at) => answer.includes(question.options[at]))
      );
    case 'match':
      return (
        Array.isArray(answer) &&
        answer.length === question.pairs.length &&
        question.pairs.every(({ right }, at) => answer[at] === right)
      );
    case 'text': {
      const { accepted, caseSensitive } = question;
      const spelling = { caseSensitive, ignoreAccents: rules.ignoreAccents };
      return typeof answer !== 'object' && isAccepted(`${answer}`, accepted, spelling);
    }
    case 'number':
      return isNear(question, numberIn(answer, rules));
    case 'open':
      return false;
  }
}

/**
 * Marks an answer as the game does. An answer of the wrong form, such as a list for a `text`
 * question, is wrong. The result is `null` for an open question, which only the host can mark.
 *
 * @param rules - A game's rules, if it sets `ignoreAccents` or `decimalComma`.
 * @example
 * ```ts
 * import { markAnswer } from 'board-rules/quiz';
 *
 * markAnswer({ kind: 'text', prompt: 'Bytes in a KiB?', accepted: ['2¹⁰'] }, '2^10'); // 'right'
 * ```
 */
export function markAnswer(
  question: Question,
  answer: QuizAnswer,
  rules: MarkingRules = {},
): 'right' | 'wrong' | null {
  if (question.kind === 'open') return null;
  return isRight(question, answer, rules) ? 'right' : 'wrong';
}

/** Marks an answer to the game's open question. */
export function isCorrect(state: QuizState, answer: QuizAnswer): boolean {
  const question = openQuestion(state);
  const { recordedMarks = [], asked } = state.hidden;
  const recorded = recordedMarks.find(
    (mark) => mark.moveNumber === state.moveNumber && mark.answer === `${answer}`,
  );
  if (recorded && question.kind === 'text') return recorded.rightFor.includes(asked);
  return isRight(question, answer, state.rules);
}

/** The question that is open, or that last was. */
export const openQuestion = ({ hidden }: AnyQuizState): Question =>
  hidden.cards[hidden.asked].question;

/** A right answer first, then answers of which one is wrong if any can be. */
function candidates(question: Question): QuizAnswer[] {
  switch (question.kind) {
    case 'choice':
      return [question.options[question.correct[0]], ...question.options];
    case 'multi':
      return [
        question.correct.map((at) => question.options[at]),
        ...question.options.map((option) => [option]),
      ];
    case 'text':
      return [question.accepted[0], 'I do not know', '?'];
    case 'number':
      return [question.value, 0, Number.MAX_VALUE, -Number.MAX_VALUE];
    case 'match':
      return [
        question.pairs.map(({ right }) => right),
        ...optionsOf(question).map((option) => question.pairs.map(() => option)),
      ];
    case 'open':
      return ['A right answer', 'A wrong answer'];
  }
}

/**
 * For the bot that may see the key, while a question is open. `wrong` is `undefined` where every
 * answer is right. Only the host can mark an open question, whichever is given.
 */
export function sampleAnswers(state: QuizState): { right: QuizAnswer; wrong?: QuizAnswer } {
  const [right, ...others] = candidates(openQuestion(state));
  return { right, wrong: others.find((answer) => !isCorrect(state, answer)) };
}
