import {
  corePhrases,
  listed,
  nameOf,
  type Phrases,
  payment,
  whoWins,
} from '../core/kit/narration.js';
import type { QuizEndReason, QuizPassed, QuizPaymentReason } from './model/events.js';
import type { QuizVerdict } from './model/moves.js';
import type { RevealedQuestion } from './model/question.js';
import type { QuizSquareKind, QuizToken } from './model/rules.js';
import type { QuizView } from './model/types.js';
import { TOKEN_NAMES } from './play/tokens.js';

const CORNERS: Partial<Record<QuizSquareKind, string>> = {
  start: 'Start',
  extraTry: 'Extra try',
  skipLevel: 'Skip level',
  block: 'Block',
};

const PURPOSES: Record<QuizPaymentReason, string> = {
  start: 'from Start',
  answer: 'for a right answer',
  penalty: 'for a wrong answer',
  steal: 'for losing the square',
  rent: 'in rent',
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

const ENDINGS: Record<QuizEndReason, string> = {
  'board-cleared': 'Every square is solved.',
  vote: 'The players agree to end the game.',
  'nobody-left': 'Every player is out.',
  'max-rounds': 'The last round is over.',
  host: 'The host ends the game.',
};

/** A corner's name, or a question square's topic, or failing that its number. */
export function squareName({ rules, squares }: QuizView, at: number): string {
  return CORNERS[rules.board[at]] ?? squares[at].topic ?? `Square ${at}`;
}

const points = (amount: number) => `${amount} ${amount === 1 ? 'point' : 'points'}`;

const aToken = (token: QuizToken) => `${token === 'extraTry' ? 'an' : 'a'} ${TOKEN_NAMES[token]}`;

function solution({ kind, prompt, answers, explanation }: RevealedQuestion): string {
  const quoted = answers.map((answer) => `“${answer}”`);
  const key = kind === 'multi' ? listed(quoted) : quoted.join(' or ');
  const told = key ? `The answer to “${prompt}” is ${key}.` : `“${prompt}” is closed.`;
  return explanation ? `${told} ${explanation}` : told;
}

export const quizPhrases: Phrases<QuizView> = {
  rolled: (event, view) => corePhrases.rolled(event, view),
  moved: ({ player, to }, view) => `${nameOf(view, player)} moves to ${squareName(view, to)}.`,
  paid: ({ from, to, amount, reason }, view) =>
    payment(view, from, to, `${points(amount)} ${PURPOSES[reason]}`),
  tokenGained: ({ player, token }, view) => `${nameOf(view, player)} gains ${aToken(token)}.`,
  tokenSpent: ({ player, token }, view) => `${nameOf(view, player)} spends ${aToken(token)}.`,
  tokenReturned: ({ player, token }, view) => `${nameOf(view, player)} gets ${aToken(token)} back.`,
  asked: ({ player, level, question }, view) =>
    `${nameOf(view, player)} takes the ${level} question: ${question.prompt}`,
  submitted: ({ player }, view) => `${nameOf(view, player)}’s answer goes to the host.`,
  marked({ player, result, gaveUp, feedback }, view) {
    const told = `${nameOf(view, player)}${gaveUp ? ' gives up' : `’s answer ${MARKS[result]}`}.`;
    return feedback ? `${told} ${feedback}` : told;
  },
  solved: ({ player, square, level }, view) =>
    `${nameOf(view, player)} owns ${squareName(view, square)}, solved to ${level}.`,
  passed: ({ player, cause }, view) => `${nameOf(view, player)} ${PASSES[cause]}.`,
  keyRevealed: ({ question }) => solution(question),
  blocked: ({ player, square }, view) =>
    `${nameOf(view, player)} blocks ${squareName(view, square)}.`,
  blockLifted: ({ player, square }, view) =>
    `${nameOf(view, player)}’s block on ${squareName(view, square)} is lifted.`,
  voted: ({ player }, view) => `${nameOf(view, player)} votes to end the game.`,
  voteWithdrawn: ({ player }, view) => `${nameOf(view, player)} takes back the vote to end.`,
  turnSkipped: ({ player }, view) => `The host skips ${nameOf(view, player)}’s turn.`,
  disqualified: ({ player, cause }, view) =>
    cause === 'host'
      ? `The host removes ${nameOf(view, player)} from the game.`
      : `${nameOf(view, player)} falls below zero, and is out.`,
  turnEnded: (event, view) => corePhrases.turnEnded(event, view),
  gameEnded: ({ reason, winners }, view) => `${ENDINGS[reason]} ${whoWins(view, winners)}`,
};
