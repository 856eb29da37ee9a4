import type {
  ActionEvent,
  GameEnded,
  Paid,
  Rolled,
  TurnEnded,
} from '../../../core/model/events.js';
import { HOST_ENDING, turnSkipped } from '../../../core/words/host.js';
import type { Terms, Wording, Wordings } from '../../../core/words/terms.js';
import type { QuizEndReason, QuizEvent, QuizPassed, QuizPaymentReason } from '../model/events.js';
import type { QuizVerdict } from '../model/moves.js';
import type { RevealedQuestion } from '../model/question.js';
import type { QuizSquareKind, QuizToken } from '../model/rules.js';
import type { AnyQuizView, QuizPhase, QuizView } from '../model/types.js';

/** The words that tell what has happened in the quiz. */
export interface QuizPhrases {
  /** A sentence for each event. Those of every game may be left out. */
  readonly events: Partial<Wordings<QuizEvent, QuizView>> &
    Wordings<Exclude<QuizEvent, ActionEvent | Rolled | Paid | TurnEnded | GameEnded>, QuizView>;
  /** What each payment is for, given the name of its square. */
  readonly reasons: Readonly<Record<QuizPaymentReason, Wording<string, QuizView>>>;
  /** Why the game ended. */
  readonly endings: Readonly<Record<QuizEndReason, string>>;
  /** A square's name, if it has one. */
  square(square: number, t: Terms<QuizView>): string | undefined;
  /** Writes a number of points. */
  money(amount: number, t: Terms<QuizView>): string;
}

export type Corners = Readonly<Record<Exclude<QuizSquareKind, 'question'>, string>>;

export const CORNERS: Corners = {
  start: 'Start',
  extraTry: 'Extra try',
  skipLevel: 'Skip level',
  block: 'Block',
};

export const TOKEN_NAMES: Record<QuizToken, string> = {
  extraTry: 'extra-try token',
  skipLevel: 'skip-level token',
  block: 'block token',
};

export const AWAITED: Record<QuizPhase['type'], string> = {
  roll: 'a roll',
  choose: 'an attempt or a pass',
  answer: 'an answer',
  verdict: 'the host’s verdict',
  over: 'nothing',
};

const MARKS: Record<QuizVerdict, string> = {
  right: 'is right',
  wrong: 'is wrong',
  void: 'does not count',
};

const PASSES: Record<QuizPassed['cause'], string> = {
  choice: 'passes',
  blocked: 'is blocked, and must pass',
  finished: 'must pass, as the square is finished',
};

/** A corner's name, or a question square's topic. */
export function squareName(
  { rules, squares }: AnyQuizView,
  at: number,
  corners: Corners,
): string | undefined {
  const kind = rules.board[at];
  if (kind === 'question') return squares[at].topic ?? undefined;
  const names: Readonly<Record<string, string | undefined>> = corners;
  return rules.sites?.[at]?.name ?? (Object.hasOwn(names, kind) ? names[kind] : kind);
}

const aToken = (token: QuizToken) => `${token === 'extraTry' ? 'an' : 'a'} ${TOKEN_NAMES[token]}`;

function solution({ kind, prompt, answers, explanation }: RevealedQuestion, t: Terms): string {
  const quoted = answers.map((answer) => `“${answer}”`);
  const key = kind === 'multi' || kind === 'match' ? t.list(quoted) : quoted.join(' or ');
  const told = key ? `The answer to “${prompt}” is ${key}.` : `“${prompt}” is closed.`;
  return explanation ? `${told} ${explanation}` : told;
}

export const quizPhrases: QuizPhrases = {
  events: {
    moved: ({ player, to }, t) => `${t.name(player)} moves to ${t.square(to)}.`,
    tokenGained: ({ player, token }, t) => `${t.name(player)} gains ${aToken(token)}.`,
    tokenSpent: ({ player, token }, t) => `${t.name(player)} spends ${aToken(token)}.`,
    tokenReturned: ({ player, token }, t) => `${t.name(player)} gets ${aToken(token)} back.`,
    asked: ({ player, level, question }, t) =>
      `${t.name(player)} takes the ${level} question: ${question.prompt}`,
    submitted: ({ player }, t) => `${t.name(player)}’s answer goes to the host.`,
    marked({ player, result, gaveUp, feedback }, t) {
      const told = `${t.name(player)}${gaveUp ? ' gives up' : `’s answer ${MARKS[result]}`}.`;
      return feedback ? `${told} ${feedback}` : told;
    },
    solved: ({ player, square, level }, t) =>
      `${t.name(player)} owns ${t.square(square)}, solved to ${level}.`,
    passed: ({ player, cause }, t) => `${t.name(player)} ${PASSES[cause]}.`,
    keyRevealed: ({ question }, t) => solution(question, t),
    blocked: ({ player, square }, t) => `${t.name(player)} blocks ${t.square(square)}.`,
    blockLifted: ({ player, square }, t) =>
      `${t.name(player)}’s block on ${t.square(square)} is lifted.`,
    voted: ({ player }, t) => `${t.name(player)} votes to end the game.`,
    voteWithdrawn: ({ player }, t) => `${t.name(player)} takes back the vote to end.`,
    turnSkipped,
    disqualified: ({ player, cause }, t) =>
      cause === 'host'
        ? `The host removes ${t.name(player)} from the game.`
        : `${t.name(player)} falls below zero, and is out.`,
  },
  reasons: {
    start: 'from Start',
    answer: 'for a right answer',
    penalty: 'for a wrong answer',
    steal: 'for losing the square',
    rent: 'in rent',
    award: 'by the host’s decision',
  },
  endings: {
    'board-cleared': 'Every square is solved.',
    vote: 'The players agree to end the game.',
    'nobody-left': 'Every player is out.',
    'max-rounds': 'The last round is over.',
    host: HOST_ENDING,
  },
  square: (at, { view }) => squareName(view, at, CORNERS),
  money: (amount, t) => t.count(amount, { one: 'point', other: 'points' }),
};
