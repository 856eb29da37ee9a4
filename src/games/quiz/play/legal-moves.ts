import { playerOf } from '../../../core/kit/players.js';
import { HOST, type PlayerId } from '../../../core/model/state.js';
import { LEVELS } from '../model/levels.js';
import type { QuizMove, QuizVerdict } from '../model/moves.js';
import type { AskedQuestion } from '../model/question.js';
import type { QuizView } from '../model/types.js';
import { blockableSquares } from './blocks.js';

const VERDICTS: readonly QuizVerdict[] = ['void', 'wrong', 'right'];

function hostMoves({ phase, players }: QuizView): QuizMove[] {
  const player = HOST;
  return [
    ...(phase.type === 'verdict'
      ? VERDICTS.map((result): QuizMove => ({ type: 'verdict', player, id: phase.id, result }))
      : []),
    { type: 'skipTurn', player },
    ...players.map(({ id }): QuizMove => ({ type: 'removePlayer', player, target: id })),
    { type: 'endGame', player },
  ];
}

function beforeRolling(view: QuizView, player: PlayerId): QuizMove[] {
  const { manualDice, dice } = view.rules;
  const blockable = playerOf(view, player).tokens.block > 0 ? blockableSquares(view) : [];
  return [
    manualDice
      ? { type: 'roll', player, dice: Array.from({ length: dice.count }, () => 1) }
      : { type: 'roll', player },
    ...blockable.map((square): QuizMove => ({ type: 'block', player, square })),
  ];
}

function attempts(solved: number, player: PlayerId): QuizMove[] {
  const levels = [{}, ...LEVELS.slice(solved + 1).map((level) => ({ level }))];
  return levels.flatMap((level): QuizMove[] => [
    { type: 'attempt', player, ...level },
    { type: 'attempt', player, ...level, extraTry: true },
  ]);
}

function answers({ kind, options }: AskedQuestion, player: PlayerId): QuizMove[] {
  if (kind === 'match') return [];
  return options.map((text) => ({
    type: 'answer',
    player,
    answer: kind === 'multi' ? [text] : text,
  }));
}

function turnMoves(view: QuizView, player: PlayerId): QuizMove[] {
  const { phase, squares } = view;
  const pass: QuizMove = { type: 'pass', player };
  switch (phase.type) {
    case 'roll':
      return beforeRolling(view, player);
    case 'choose':
      return [pass, ...attempts(squares[phase.square].solved, player)];
    case 'answer':
      return [pass, { type: 'giveUp', player }, ...answers(phase.question, player)];
    case 'verdict':
    case 'over':
      return [];
  }
}

/** The moves worth checking, the safest first. */
export function candidateMoves(view: QuizView, player: PlayerId): QuizMove[] {
  if (player === HOST) return hostMoves(view);
  return [
    ...(player === view.current ? turnMoves(view, player) : []),
    { type: 'withdrawVote', player },
    { type: 'voteToEnd', player },
  ];
}
