import type { Json } from '../../../core/model/json.js';
import type { CodeProblem } from './code-problem.js';

/** How hard a question is. Each square opens its levels in this order. */
export type Level = 'easy' | 'medium' | 'hard';

/** A picture that is shown with a question. */
export interface QuestionMedia {
  /** An `https:` address, or a relative name such as a key of the `files` from `readQuestions`. */
  readonly url: string;
  /** What the picture shows, for a player who cannot see it. It may be empty. */
  readonly alt: string;
}

/** What every kind of question has. Its text is never HTML. */
export interface QuestionBase {
  /** The app's own name for the question, which reports repeat. */
  readonly id?: string;
  /** Anything that the app wants back, such as test cases for a judge. Only the host sees it. */
  readonly meta?: Json;
  /** Questions of one topic share a square. */
  readonly topic?: string;
  /** Without one, the question serves at any level. */
  readonly level?: Level;
  /** What the player is asked. */
  readonly prompt: string;
  /**
   * How the prompt, options, pairs, model answer and explanation are written. `markdown` includes TeX
   * between dollar signs. The default is `plain`. Accepted answers are always plain text.
   */
  readonly format?: 'plain' | 'markdown';
  /** Pictures to show with the prompt. */
  readonly media?: readonly QuestionMedia[];
  /** Why the right answer is right. */
  readonly explanation?: string;
}

/** The player picks one option. True or false is a choice too. */
export interface ChoiceQuestion extends QuestionBase {
  /** Which kind of question it is. */
  readonly kind: 'choice';
  /** Two or more different texts. */
  readonly options: readonly string[];
  /** Indexes into `options`. Any one of them is right. */
  readonly correct: readonly number[];
}

/** The player picks every right option, and no other. */
export interface MultiQuestion extends QuestionBase {
  /** Which kind of question it is. */
  readonly kind: 'multi';
  /** Two or more different texts. */
  readonly options: readonly string[];
  /** Indexes into `options`. All of them are needed. */
  readonly correct: readonly number[];
}

/** The player types a word or a phrase. */
export interface TextQuestion extends QuestionBase {
  /** Which kind of question it is. */
  readonly kind: 'text';
  /** The right answers. Spacing, Unicode form and the style of quotes and dashes are ignored. */
  readonly accepted: readonly string[];
  /** Whether `CO` is wrong for `Co`. The default is `false`. */
  readonly caseSensitive?: boolean;
}

/** Two texts that belong together. */
export interface MatchPair {
  /** What the player is shown, such as a country or a place in an order. */
  readonly left: string;
  /** What the player must pick for it. */
  readonly right: string;
}

/** The player picks the right-hand text of every pair. The answer lists them in the order of `pairs`. */
export interface MatchQuestion extends QuestionBase {
  /** Which kind of question it is. */
  readonly kind: 'match';
  /** Two or more. The left-hand texts all differ, and players see them in this order. */
  readonly pairs: readonly MatchPair[];
  /** More right-hand texts to offer, which belong to no pair. */
  readonly distractors?: readonly string[];
}

/** The player gives a number. */
export interface NumberQuestion extends QuestionBase {
  /** Which kind of question it is. */
  readonly kind: 'number';
  /** The right answer. */
  readonly value: number;
  /** How far from `value` an answer may be. The default is 0. */
  readonly tolerance?: number;
}

/** The player writes freely, and the host marks it. */
export interface OpenQuestion extends QuestionBase {
  /** Which kind of question it is. */
  readonly kind: 'open';
  /** A good answer, for the marker to compare with. It is secret, as a key is. */
  readonly modelAnswer?: string;
  /** Makes the answer a program, which `board-rules/judge` can mark. */
  readonly code?: CodeProblem;
}

/** A question with its key, as given in `rules.questions`. */
export type Question =
  ChoiceQuestion | MultiQuestion | TextQuestion | NumberQuestion | MatchQuestion | OpenQuestion;

/** A question as the players see it: no key, hidden test, explanation, `id` or `meta`. */
export interface AskedQuestion {
  /** What sort of answer it takes. */
  readonly kind: Question['kind'];
  /** The question's own topic. */
  readonly topic: string | null;
  /** What the player is asked. */
  readonly prompt: string;
  /** Present if the texts are Markdown. Otherwise they are plain text. */
  readonly format?: 'markdown';
  /** Pictures to show with the prompt. */
  readonly media?: readonly QuestionMedia[];
  /** What the player picks from, in the order to show. Empty unless the kind is `choice`, `multi` or `match`. */
  readonly options: readonly string[];
  /** For `match`: the left-hand texts. The answer has one of `options` for each, in this order. */
  readonly items?: readonly string[];
  /** For `text`: present if capital letters matter. */
  readonly caseSensitive?: true;
  /** For a code problem: the function to write, with the shown tests alone. */
  readonly code?: CodeProblem;
}

/** A question with its key in words. The options are in the order that they were written. */
export interface RevealedQuestion extends AskedQuestion {
  /** The right options, the accepted texts, the number, each pair as `left → right`, or any model answer. */
  readonly answers: readonly string[];
  /** Why, if the question says. */
  readonly explanation: string | null;
}
