import { isRecord } from '../../core/model/json.js';
import { HOST, type PlayerId } from '../../core/model/state.js';
import { optionsOf } from '../../games/quiz/model/options.js';
import type { Question } from '../../games/quiz/model/question.js';
import { TOKENS } from '../../games/quiz/model/rules.js';
import type { QuizAnswer, QuizMove, QuizState, QuizTypes } from '../../games/quiz/model/types.js';
import { openQuestion } from '../../games/quiz/operations/answers.js';
import { isBranch, unlike } from '../compare.js';
import { firstComplaint, oneOf, throwDice } from '../trial.js';
import type { Draw, GameHints, Invariant } from '../types.js';

/** The fields of a question that are the host's alone. */
const KEY_FIELDS = [
  'correct',
  'accepted',
  'pairs',
  'distractors',
  'value',
  'tolerance',
  'answers',
  'modelAnswer',
  'explanation',
  'meta',
];

/** Guesses alone would put everyone out long before the board is cleared. */
function rightAnswer(question: Question, draw: Draw): QuizAnswer {
  switch (question.kind) {
    case 'choice':
      return question.options[oneOf(question.correct, draw)];
    case 'multi':
      return question.correct.map((at) => question.options[at]);
    case 'text':
      return ` ${oneOf(question.accepted, draw)} `;
    case 'number':
      return question.value;
    case 'match':
      return question.pairs.map(({ right }) => right);
    case 'open':
      return 'An answer in full.';
  }
}

function extraMoves(state: QuizState, player: PlayerId, draw: Draw): QuizMove[] {
  const { phase, rules } = state;
  if (phase.type === 'verdict' && player === HOST) {
    return [{ type: 'verdict', player, id: phase.id, result: 'right', feedback: 'Well put.' }];
  }
  if (phase.type === 'roll' && rules.manualDice) {
    const { count, sides } = rules.dice;
    return [1, 2, 3].map(() => ({ type: 'roll', player, dice: throwDice(count, sides, draw) }));
  }
  if (phase.type !== 'answer') return [];
  const right = rightAnswer(openQuestion(state), draw);
  const guess = oneOf([draw(10), `${draw(10)}`, 'a guess', phase.question.options], draw);
  return [right, right, right, guess].map((answer) => ({ type: 'answer', player, answer }));
}

/** A shown test is any JSON, so its own fields may have a key's names. */
function holdsHiddenTest(code: unknown): boolean {
  if (isRecord(code) && 'generated' in code) return true;
  const tests = isRecord(code) && Array.isArray(code.tests) ? code.tests : [];
  return tests.some((test) => isRecord(test) && test.hidden);
}

function holdsKey(value: unknown): boolean {
  if (!isBranch(value)) return false;
  return Object.entries(value).some(([field, item]) =>
    field === 'code' ? holdsHiddenTest(item) : KEY_FIELDS.includes(field) || holdsKey(item),
  );
}

/** The questions in the piles of every level that is not closed. */
function askable({ hidden, squares, outcome }: QuizState): Question[] {
  const open = outcome ? [] : hidden.piles.flatMap((piles, at) => piles.slice(squares[at].solved));
  return open.flat().map((card) => hidden.cards[card].question);
}

const keysStaySecret: Invariant<QuizTypes> = {
  name: 'keys stay secret',
  check: ({ after }) =>
    firstComplaint([after.phase, ...after.events], (told) => {
      if (told.type !== 'keyRevealed')
        return holdsKey(told) ? `"${told.type}" holds a key.` : undefined;
      const { prompt, options, media } = told.question;
      const same = (it: Question) =>
        it.prompt === prompt &&
        `${optionsOf(it)}` === `${options}` &&
        JSON.stringify(it.media) === JSON.stringify(media);
      return askable(after).some(same)
        ? `"${prompt}" is revealed, and can still be asked.`
        : undefined;
    }),
};

const questionsAreConserved: Invariant<QuizTypes> = {
  name: 'questions are conserved',
  check({ before: { hidden: was }, after: { hidden: now } }) {
    const questionsOf = ({ cards }: typeof now) => cards.map(({ question }) => question);
    return (
      unlike('The deal', now.piles, was.piles) ??
      (now.cards === was.cards ? undefined : unlike('The hand', questionsOf(now), questionsOf(was)))
    );
  },
};

const tokensFollowEvents: Invariant<QuizTypes> = {
  name: 'tokens change as the events say',
  check({ before, after }) {
    const due = before.players.map(({ tokens }) => ({ ...tokens }));
    for (const event of after.events) {
      if ('token' in event)
        due[event.player - 1][event.token] += event.type === 'tokenSpent' ? -1 : 1;
    }
    return firstComplaint(after.players, ({ id, tokens }) =>
      TOKENS.some((token) => tokens[token] < 0)
        ? `Player ${id} spent a token that they did not have.`
        : unlike(`Player ${id}'s stock of tokens`, tokens, due[id - 1]),
    );
  },
};

export const quizHints: GameHints<QuizTypes> = {
  invariants: [keysStaySecret, questionsAreConserved, tokensFollowEvents],
  weights: {
    attempt: 4,
    answer: 10,
    giveUp: 0.5,
    voteToEnd: 0.01,
    skipTurn: 0.1,
    removePlayer: 0.02,
    endGame: 0.005,
  },
  // The open question is in the phase, and every card's tally gains digits.
  maxGrowth: 5000,
  extraMoves,
};
