import * as v from 'valibot';
import type { Json } from '../../../core/model/json.js';
import {
  asMessage,
  bySquare,
  listOf,
  metaField,
  text,
  wholeNumber,
} from '../../../core/model/shape.js';
import { QUESTION_LIMITS, questionShape } from '../setup/parse-question.js';
import { quizProblem } from '../words/problems.js';
import type { GradeBand, GradeScale } from './grade-scale.js';
import { STANDARD_SCALE } from './grade-scale.js';
import type { Level, Question } from './question.js';

/** A bonus that a player collects on a corner, and keeps until they spend it. */
export type QuizToken = 'extraTry' | 'skipLevel' | 'block';

/** The kind of a square on the quiz's board. A corner has the name of the token that it gives. */
export type QuizSquareKind = 'start' | 'question' | QuizToken;

/** The dice that a player rolls to move. */
export interface QuizDice {
  /** How many dice. The default is 1. */
  readonly count: number;
  /** How many sides each die has. The default is 6. */
  readonly sides: number;
}

/** What Start pays. */
export interface QuizStartBonus {
  /** The points for landing on Start. The default is 2. */
  readonly points: number;
  /** Whether moving over Start also gives the points. The default is `false`. */
  readonly onPassing: boolean;
}

/** The rules of the quiz, as a state keeps them: without the questions. */
export interface QuizRules {
  /** The squares, from Start. The default is 24, with corners on 0, 6, 12 and 18. */
  readonly board: readonly QuizSquareKind[];
  /** The name and the custom fields of each square that an extension adds, by square number. */
  readonly sites?: Readonly<Record<number, { readonly name?: string }>>;
  /** The largest number of players. The default is 4. */
  readonly maxPlayers: number;
  /** What each player starts with. The default is 60. */
  readonly startingScore: number;
  /** The dice that a player rolls to move. The default is one six-sided die. */
  readonly dice: QuizDice;
  /**
   * Whether each `roll` move says what the dice show, for play with real dice. The default is
   * `false`.
   */
  readonly manualDice: boolean;
  /** What a right answer gains. The defaults are 4, 8 and 12. */
  readonly worth: Readonly<Record<Level, number>>;
  /** The share of a level's worth that a wrong answer costs. The default is 0.25. */
  readonly penaltyRate: number;
  /** The share of the solved level's worth that a pass costs. The default is 0.125. */
  readonly rentRate: number;
  /** The share of the solved level's worth that a new owner takes from the old. The default is 1. */
  readonly stealRate: number;
  /** The points that Start gives. The default is 2 points, and only for landing on it. */
  readonly startBonus: QuizStartBonus;
  /** The game ends after this many rounds. The default is `null`, no limit. */
  readonly maxRounds: number | null;
  /**
   * With `host`, the host marks every answer. With `auto`, the default, the host marks only `open`
   * questions.
   */
  readonly judge: 'auto' | 'host';
  /** Whether options are shuffled each time that they are shown. The default is `true`. */
  readonly shuffleOptions: boolean;
  /**
   * Options that stay last in a shuffle, such as `Ninguna de las anteriores`. They add to the
   * built-in English list.
   */
  readonly keepLast?: readonly string[];
  /** Whether `cafe` is right for `café`. The default is `false`. */
  readonly ignoreAccents?: boolean;
  /** Whether a number may be typed as `3,14` too. The default is `false`. */
  readonly decimalComma?: boolean;
  /** The most questions dealt to one level of one square. The default is 4. */
  readonly handSize: number;
  /** The grades. The default runs from F at 60 to A at 180. */
  readonly grades: GradeScale;
  /** The fewest questions that a player must face to be graded on answers. The default is 5. */
  readonly minQuestions?: number;
  /** An app's own data, of up to 4,000 characters. Every view shows it. */
  readonly meta?: Json;
}

/** The rules with their questions, as `parseRules` gives them. */
export interface QuizParsedRules extends QuizRules {
  /** 1 to 50,000 questions. Without them, the game plays on `algorithmQuestions`. */
  readonly questions?: readonly Question[];
}

/** What `createGame` takes as `rules`. Every field is optional. */
export interface QuizRulesInput
  extends Partial<Omit<QuizParsedRules, 'dice' | 'worth' | 'startBonus'>> {
  /** The dice that a player rolls to move. */
  readonly dice?: Partial<QuizDice>;
  /** What a right answer gains. */
  readonly worth?: Partial<Record<Level, number>>;
  /** What Start pays. */
  readonly startBonus?: Partial<QuizStartBonus>;
}

export const TOKENS: readonly QuizToken[] = ['extraTry', 'skipLevel', 'block'];

const MAX_QUESTIONS = 50_000;

const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));

function boardShape(kinds: readonly string[]) {
  const corners: QuizSquareKind[] = ['start', ...TOKENS];
  // The rule of an extension's square vouches for its kind.
  const kindShape = v.pipe(v.picklist(kinds), v.custom<QuizSquareKind>(Boolean));
  const side = Array.from({ length: 5 }, (): QuizSquareKind => 'question');
  return v.optional(
    v.pipe(
      listOf(kindShape, 2, 200),
      v.check(
        (board) => board.lastIndexOf('start') === 0,
        asMessage(quizProblem('start-misplaced')),
      ),
      v.check((board) => board.includes('question'), asMessage(quizProblem('no-question-square'))),
    ),
    corners.flatMap((corner) => [corner, ...side]),
  );
}

function gradesShape(): v.GenericSchema<GradeScale> {
  const band = v.strictObject({
    grade: text(),
    from: between(-1e9, 1e9),
    exclusive: v.optional(v.boolean()),
  });
  const falling = (bands: GradeBand[]) =>
    bands.every(({ from }, at) => at === 0 || from <= bands[at - 1].from);
  return v.strictObject({
    bands: v.pipe(listOf(band, 1, 100), v.check(falling, asMessage(quizProblem('scale-order')))),
    otherwise: text(),
  });
}

export function rulesShape(
  kinds: readonly string[] = ['start', ...TOKENS, 'question'],
  added: object = {},
) {
  const points = (usual: number) => v.optional(between(0, 1e6), usual);
  const rate = (usual: number) => v.optional(between(0, 10), usual);
  const flag = (usual: boolean) => v.optional(v.boolean(), usual);
  const upTo = (max: number, usual: number) => v.optional(wholeNumber(1, max), usual);
  return v.strictObject({
    board: boardShape(kinds),
    sites: v.optional(bySquare(v.looseObject({ name: v.optional(text()) }))),
    maxPlayers: upTo(100, 4),
    startingScore: points(60),
    dice: v.optional(v.strictObject({ count: upTo(10, 1), sides: upTo(100, 6) }), {}),
    manualDice: flag(false),
    worth: v.optional(v.strictObject({ easy: points(4), medium: points(8), hard: points(12) }), {}),
    penaltyRate: rate(0.25),
    rentRate: rate(0.125),
    stealRate: rate(1),
    startBonus: v.optional(v.strictObject({ points: points(2), onPassing: flag(false) }), {}),
    maxRounds: v.optional(v.nullable(wholeNumber(1, 1e6)), null),
    judge: v.optional(v.picklist(['auto', 'host']), 'auto'),
    shuffleOptions: flag(true),
    keepLast: v.optional(listOf(text(QUESTION_LIMITS.option), 0, QUESTION_LIMITS.options)),
    ignoreAccents: v.optional(v.boolean()),
    decimalComma: v.optional(v.boolean()),
    handSize: upTo(20, 4),
    grades: v.optional(gradesShape(), STANDARD_SCALE),
    minQuestions: v.optional(wholeNumber(0, 1000)),
    ...metaField(),
    ...added,
    questions: v.optional(
      v.pipe(
        v.array(questionShape()),
        v.minLength(1, asMessage(quizProblem('no-questions'))),
        v.maxLength(MAX_QUESTIONS),
      ),
    ),
  });
}
