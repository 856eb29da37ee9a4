import { refuseField } from '../../../core/model/errors.js';
import { isRevised, type Refusal } from '../model/context.js';
import type { QuizAnswer } from '../model/moves.js';
import type { AskedQuestion, NumberQuestion, Question } from '../model/question.js';
import type { QuizRules } from '../model/rules.js';
import { DASHES, plain, readingsOf, withoutAccents } from '../model/spelling.js';
import type { QuizState } from '../model/types.js';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** `NaN` unless it is a number, or one typed in plain decimals. "1,000" could be either of two. */
function numberIn(answer: QuizAnswer, { decimalComma }: QuizRules): number {
  if (typeof answer !== 'string') return typeof answer === 'number' ? answer : Number.NaN;
  const typed = answer.normalize('NFKC').replace(DASHES, '-').trim();
  const decimal = decimalComma ? typed.replace(',', '.') : typed;
  return DECIMAL.test(decimal) ? Number(decimal) : Number.NaN;
}

function faultOf(
  { kind, options }: AskedQuestion,
  answer: QuizAnswer,
  rules: QuizRules,
): string | false {
  const offered = (option: QuizAnswer) => typeof option === 'string' && options.includes(option);
  switch (kind) {
    case 'choice':
      return !offered(answer) && 'must be the text of one of the options';
    case 'multi': {
      const picks = typeof answer === 'object' ? answer : [];
      const sound =
        picks.length > 0 && picks.every(offered) && new Set(picks).size === picks.length;
      return !sound && 'must be a list of the texts of one or more options, each once';
    }
    case 'number':
      return !Number.isFinite(numberIn(answer, rules)) && 'must be a number, such as 1500 or -2.5';
    case 'text':
    case 'open':
      return (
        (typeof answer === 'object' || !`${answer}`.trim()) && 'must be text that is not blank'
      );
  }
}

/** Refuses, at no cost, what is no answer to this kind of question. It reads no key. */
export function checkAnswer(
  question: AskedQuestion,
  answer: QuizAnswer,
  rules: QuizRules,
): Refusal {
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

/** The forms in which a text is compared. Two texts match if they share one. */
function formsOf(text: string, state: QuizState): string[] {
  const forms = isRevised(state) ? readingsOf(text) : [plain(text)];
  return state.rules.ignoreAccents ? forms.map(withoutAccents) : forms;
}

/** Marks an answer that {@link checkAnswer} let through. No key makes an open question right. */
export function isCorrect(state: QuizState, answer: QuizAnswer): boolean {
  const question = openQuestion(state);
  switch (question.kind) {
    case 'choice':
      return question.correct.some((at) => question.options[at] === answer);
    case 'multi':
      return (
        typeof answer === 'object' &&
        answer.length === question.correct.length &&
        question.correct.every((at) => answer.includes(question.options[at]))
      );
    case 'text': {
      const accepted = question.accepted.flatMap((key) => formsOf(key, state));
      return formsOf(`${answer}`, state).some((form) => accepted.includes(form));
    }
    case 'number':
      return isNear(question, numberIn(answer, state.rules));
    case 'open':
      return false;
  }
}

/** The question that is open, or that last was. */
export const openQuestion = ({ hidden }: QuizState): Question =>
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
