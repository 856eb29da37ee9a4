import { castDraft } from 'immer';
import * as v from 'valibot';
import { playerOf } from '../../../core/kit/players.js';
import { refuseWith } from '../../../core/model/errors.js';
import { clone } from '../../../core/model/json.js';
import { wholeNumber } from '../../../core/model/shape.js';
import { HOST, type PlayerId } from '../../../core/model/state.js';
import { wrongPhase } from '../../../core/rules/refusals.js';
import { isIn } from '../model/context.js';
import type { Game, QuizRule, Reader } from '../model/game.js';
import { LEVELS } from '../model/levels.js';
import type { QuizAnswerMove, QuizAttemptMove } from '../model/moves.js';
import { optionsOf, shuffledOptions } from '../model/options.js';
import type { Level } from '../model/question.js';
import type { QuizAnswerPhase, QuizChoosePhase, QuizPhase } from '../model/types.js';
import { checkAnswer, isCorrect, openQuestion } from '../operations/answers.js';
import { mark, pass } from '../operations/marking.js';
import { countQuestion } from '../operations/records.js';
import { withoutKey } from '../operations/reveal.js';
import { isBlockedFor, isFinished, skipsTo } from '../operations/stakes.js';
import { checkToken, moveToken } from '../operations/tokens.js';
import { QUESTION_LIMITS } from '../setup/parse-question.js';
import { answerShape, attemptFields } from '../setup/shapes.js';

function checkLevel(game: Reader, level: Level, at: number) {
  const square = game.view.squares[at];
  if (LEVELS.indexOf(level) < square.solved) {
    const message = `The ${level} level of this square is closed.`;
    return refuseWith('level-closed', { level }, message, 'move.level');
  }
  return skipsTo(level, square) ? checkToken(game, 'skipLevel') : undefined;
}

/** Draws the pile's least recently asked card, wherever on the board it was last asked. */
function draw({ now }: Game, square: number, level: Level): void {
  const { hidden, moveNumber } = now.state;
  const { cards, piles } = hidden;
  hidden.asked = piles[square][LEVELS.indexOf(level)].reduce((oldest, card) =>
    cards[card].askedAt < cards[oldest].askedAt ? card : oldest,
  );
  cards[hidden.asked].askedAt = moveNumber;
}

function ask(game: Game, move: QuizAttemptMove, { square }: QuizChoosePhase): void {
  const { now, rules } = game;
  const held = now.state.squares[square];
  const { player, level = LEVELS[held.solved], extraTry = false } = move;
  if (skipsTo(level, held)) moveToken(game, 'tokenSpent', 'skipLevel');
  if (extraTry) moveToken(game, 'tokenSpent', 'extraTry');

  draw(game, square, level);
  const drawn = openQuestion(now.state);
  const options = rules.shuffleOptions
    ? shuffledOptions(drawn, now.state.hidden.random, rules.keepLast)
    : [...optionsOf(drawn)];
  const question = withoutKey(drawn, options);
  now.emit({ type: 'asked', player, square, level, question });
  now.ask({ type: 'answer', square, level, question, extraTry, retry: false });
}

function submit(game: Game, { player, answer }: QuizAnswerMove, phase: QuizAnswerPhase): void {
  const { now, rules } = game;
  const { state } = now;
  if (rules.judge === 'auto' && openQuestion(state).kind !== 'open') {
    mark(game, phase, { result: isCorrect(state, answer) ? 'right' : 'wrong' });
  } else {
    const id = state.moveNumber;
    state.hidden.answer = castDraft(clone(answer));
    now.emit({ type: 'submitted', player, square: phase.square, id });
    now.ask({ ...phase, type: 'verdict', id });
  }
}

function attempts({ view }: Reader, player: PlayerId): QuizAttemptMove[] {
  const { solved } = view.squares[playerOf(view, player).square];
  const levels = [{}, ...LEVELS.slice(solved + 1).map((level) => ({ level }))];
  return levels.flatMap((level): QuizAttemptMove[] => [
    { type: 'attempt', player, ...level },
    { type: 'attempt', player, ...level, extraTry: true },
  ]);
}

function answers({ view: { phase } }: Reader, player: PlayerId): QuizAnswerMove[] {
  if (phase.type !== 'answer' || phase.question.kind === 'match') return [];
  const { kind, options } = phase.question;
  return options.map((text) => ({
    type: 'answer',
    player,
    answer: kind === 'multi' ? [text] : text,
  }));
}

/** Whether the current player is still in the game, and stands on a square that they can attempt. */
function canAttempt({ view, rules }: Reader, { square }: { square: number }): boolean {
  const player = playerOf(view, view.current);
  if (!isIn(player) || player.square !== square || rules.board[square] !== 'question') return false;
  return !isFinished(view.squares[square]) && !isBlockedFor(player.id, view.squares[square]);
}

/** Attempting a question, answering it, and marking the answer. */
export const questions: QuizRule = {
  name: 'questions',
  version: 1,
  phases: {
    choose: { shape: v.strictObject({ square: wholeNumber() }), isValid: canAttempt },
    answer: { shape: v.strictObject(attemptFields()), isValid: canAttempt },
    verdict: {
      shape: v.strictObject({ ...attemptFields(), id: wholeNumber(1) }),
      awaiting: () => [HOST],
      isValid: canAttempt,
    },
  },
  moves: {
    pass: {
      during: ['choose', 'answer'],
      check: (game: Reader, _: unknown, phase: QuizPhase) =>
        phase.type === 'answer' && !phase.retry ? wrongPhase(game) : undefined,
      play(game: Game, _: unknown, phase: QuizPhase) {
        const { id: player, square } = playerOf(game.view, game.view.current);
        const level = 'level' in phase ? phase.level : LEVELS[game.view.squares[square].solved];
        countQuestion(game, { square, level, player }, 'pass');
        pass(game, 'choice');
      },
    },
    attempt: {
      during: 'choose',
      shape: v.partial(v.strictObject({ level: v.picklist(LEVELS), extraTry: v.boolean() })),
      check: (game, { level, extraTry }, { square }) =>
        (level && checkLevel(game, level, square)) ??
        (extraTry ? checkToken(game, 'extraTry') : undefined),
      play: ask,
      examples: attempts,
    },
    giveUp: {
      during: 'answer',
      play: (game, _, phase) => mark(game, phase, { result: 'wrong', gaveUp: true }),
    },
    answer: {
      during: 'answer',
      shape: v.strictObject({ answer: answerShape() }),
      check: ({ rules }, { answer }, { question }) => checkAnswer(question, answer, rules),
      play: submit,
      examples: answers,
    },
    verdict: {
      // A late verdict is stale in every phase, so this move finds its phase by itself.
      during: 'any',
      by: 'host',
      keepsPhase: true,
      listOrder: -1,
      shape: v.strictObject({
        id: wholeNumber(),
        result: v.picklist(['right', 'wrong', 'void']),
        feedback: v.optional(v.pipe(v.string(), v.maxLength(QUESTION_LIMITS.passage))),
      }),
      check: (_, { id }, phase) =>
        phase.type === 'verdict' && phase.id === id
          ? undefined
          : refuseWith(
              'stale-verdict',
              { id },
              `Answer ${id} is not waiting for a verdict.`,
              'move.id',
            ),
      play(game, { result, feedback }, phase) {
        game.now.closePhase();
        if (phase.type === 'verdict') mark(game, phase, { result, feedback });
      },
      examples: ({ view: { phase } }, player) =>
        phase.type === 'verdict'
          ? (['void', 'wrong', 'right'] as const).map((result) => ({
              type: 'verdict',
              player,
              id: phase.id,
              result,
            }))
          : [],
    },
  },
};
