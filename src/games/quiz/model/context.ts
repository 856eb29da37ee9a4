import type { Draft } from 'immer';
import { checkTurn, playerOf } from '../../../core/kit/players.js';
import { type RuleError, refuseWith } from '../../../core/model/errors.js';
import type { PlayerId } from '../../../core/model/state.js';
import type { Context as ContextOf, ErrorOf, MoveRules } from '../../../core/model/variant.js';
import type { QuizMove } from './moves.js';
import type {
  QuizAttempt,
  QuizPhase,
  QuizPlayer,
  QuizState,
  QuizTypes,
  QuizView,
} from './types.js';

export type Game = Draft<QuizState>;
export type Context = ContextOf<QuizTypes>;
export type Refusal = ErrorOf<QuizTypes> | undefined;
export type RulesFor<Type extends QuizMove['type']> = Pick<MoveRules<QuizTypes>, Type>;

export const NOBODY = 0;

export const isIn = (player: QuizPlayer): boolean => !player.disqualified;

/** Whether the game has the corrections made since release 0.1.0. */
export const isRevised = ({ hidden }: QuizState): boolean => hidden.revision !== undefined;

/** The question that is open, whether it waits for an answer or for a verdict. */
export function attemptOf({ phase }: QuizView): QuizAttempt | undefined {
  return phase.type === 'answer' || phase.type === 'verdict' ? phase : undefined;
}

export const AWAITED: Record<QuizPhase['type'], string> = {
  roll: 'a roll',
  choose: 'an attempt or a pass',
  answer: 'an answer',
  verdict: 'the host’s verdict',
  over: 'nothing',
};

export function checkPhase(view: QuizView, type: QuizPhase['type']): Refusal {
  if (view.phase.type === type) return undefined;
  return refuseWith(
    'wrong-phase',
    { phase: view.phase.type },
    `The game is waiting for ${AWAITED[view.phase.type]}.`,
  );
}

export function checkIn(view: QuizView, id: PlayerId): RuleError<'player-out'> | undefined {
  const player = playerOf(view, id);
  return isIn(player)
    ? undefined
    : refuseWith('player-out', { player: id }, `${player.name} is out of the game.`);
}

/** Refuses a move unless it is that player's turn, and that part of it. */
export function checkDue(view: QuizView, player: PlayerId, phase: QuizPhase['type']): Refusal {
  return checkIn(view, player) ?? checkTurn(view, player) ?? checkPhase(view, phase);
}
