import { castDraft } from 'immer';
import * as v from 'valibot';
import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import { clone } from '../../../core/model/json.js';
import {
  type Context,
  checkDue,
  type Game,
  type Refusal,
  type RulesFor,
} from '../model/context.js';
import { LEVELS } from '../model/levels.js';
import type { QuizAnswerMove, QuizAttemptMove } from '../model/moves.js';
import { optionsOf, shuffledOptions } from '../model/options.js';
import type { Level } from '../model/question.js';
import type { QuizView } from '../model/types.js';
import { QUESTION_LIMITS } from '../setup/parse-question.js';
import { checkAnswer, isCorrect, openQuestion } from './answers.js';
import { pass } from './landing.js';
import { mark } from './marking.js';
import { withoutKey } from './reveal.js';
import { skipsTo } from './stakes.js';
import { checkToken, moveToken } from './tokens.js';

function checkLevel(view: QuizView, level: Level): Refusal {
  const square = view.squares[playerOf(view, view.current).square];
  if (LEVELS.indexOf(level) < square.solved) {
    return refuseWith(
      'level-closed',
      { level },
      `The ${level} level of this square is closed.`,
      'move.level',
    );
  }
  return skipsTo(level, square) ? checkToken(view, 'skipLevel') : undefined;
}

/** Draws the pile's least recently asked card, wherever on the board it was last asked. */
function draw({ hidden, moveNumber }: Game, square: number, level: Level): void {
  const { cards, piles } = hidden;
  hidden.asked = piles[square][LEVELS.indexOf(level)].reduce((oldest, card) =>
    cards[card].askedAt < cards[oldest].askedAt ? card : oldest,
  );
  cards[hidden.asked].askedAt = moveNumber;
}

function ask(game: Game, move: QuizAttemptMove, context: Context): void {
  const { square } = playerOf(game, move.player);
  const { player, level = LEVELS[game.squares[square].solved], extraTry = false } = move;
  if (skipsTo(level, game.squares[square])) moveToken(game, 'tokenSpent', 'skipLevel', context);
  if (extraTry) moveToken(game, 'tokenSpent', 'extraTry', context);

  draw(game, square, level);
  const drawn = openQuestion(game);
  const options = context.rules.shuffleOptions
    ? shuffledOptions(drawn, game.hidden.random, context.rules.keepLast)
    : [...optionsOf(drawn)];
  const question = castDraft(withoutKey(drawn, options));
  game.phase = { type: 'answer', square, level, question, extraTry, retry: false };
  context.emit({ type: 'asked', player, square, level, question });
}

function submit(game: Game, { player, answer }: QuizAnswerMove, context: Context): void {
  const { phase, moveNumber: id } = game;
  const question = openQuestion(game);
  if (context.rules.judge === 'auto' && question.kind !== 'open') {
    mark(game, { result: isCorrect(game, answer) ? 'right' : 'wrong' }, context);
  } else if (phase.type === 'answer') {
    game.hidden.answer = castDraft(clone(answer));
    game.phase = { ...phase, type: 'verdict', id };
    context.emit({ type: 'submitted', player, square: phase.square, id });
  }
}

export function answerShape() {
  const { passage, option, options } = QUESTION_LIMITS;
  const picks = v.pipe(v.array(v.pipe(v.string(), v.maxLength(option))), v.maxLength(options));
  return v.union([v.pipe(v.string(), v.maxLength(passage)), v.number(), picks]);
}

export const attemptRules = (): RulesFor<'attempt' | 'answer' | 'giveUp' | 'pass'> => ({
  attempt: {
    shape: v.partial(v.strictObject({ level: v.picklist(LEVELS), extraTry: v.boolean() })),
    check: (view, { player, level, extraTry }) =>
      checkDue(view, player, 'choose') ??
      (level && checkLevel(view, level)) ??
      (extraTry ? checkToken(view, 'extraTry') : undefined),
    play: ask,
  },
  answer: {
    shape: v.strictObject({ answer: answerShape() }),
    check: (view, { player, answer }) =>
      checkDue(view, player, 'answer') ??
      (view.phase.type === 'answer'
        ? checkAnswer(view.phase.question, answer, view.rules)
        : undefined),
    play: submit,
  },
  giveUp: {
    check: (view, { player }) => checkDue(view, player, 'answer'),
    play: (game, _, context) => mark(game, { result: 'wrong', gaveUp: true }, context),
  },
  pass: {
    check(view, { player }) {
      const retrying = view.phase.type === 'answer' && view.phase.retry;
      return checkDue(view, player, retrying ? 'answer' : 'choose');
    },
    play: (game, _, context) => pass(game, 'choice', context),
  },
});
