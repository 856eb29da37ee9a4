// The checks that the moves of both games share.

import { checkTurn, playerOf } from '../kit/players.js';
import { type RuleError, refuseWith } from '../model/errors.js';
import { HOST, type PlayerId } from '../model/state.js';
import { awaitedDecision } from '../words/english.js';
import type { Reader } from './game.js';

export function wrongPhase({ view, rulebook }: Reader): RuleError<'wrong-phase'> {
  const { type } = view.phase;
  const awaited = rulebook.base.awaited[type] ?? awaitedDecision(type);
  return refuseWith('wrong-phase', { phase: type }, `Not now: the game is waiting for ${awaited}.`);
}

export function checkAtRest(game: Reader): RuleError | undefined {
  return game.rulebook.base.isAtRest(game.view.phase) ? undefined : wrongPhase(game);
}

export function checkIn({ view, rulebook }: Reader, player: PlayerId): RuleError | undefined {
  const { base } = rulebook;
  return base.isIn(view, player) ? undefined : base.playerOut(view, player);
}

/** The error for a player who moves while the game waits for someone else. */
export function notAwaited(
  { view }: Reader,
  player: PlayerId,
  awaited: PlayerId,
): RuleError | undefined {
  if (awaited === view.current) return checkTurn(view, player);
  const name = awaited === HOST ? 'the host' : playerOf(view, awaited).name;
  return refuseWith(
    'not-your-turn',
    { player: awaited, awaitedFor: 'decision' },
    `The game is waiting for ${name}.`,
  );
}

export function ruleOff(name: string): RuleError {
  return refuseWith(`${name}-off`, { rule: name }, `This game is played without ${name}.`);
}

/** A rule may refuse with a bare code. Its message then comes from the rule's words. */
export function asError(
  refusal: RuleError | string | undefined,
  game: Reader,
): RuleError | undefined {
  if (typeof refusal !== 'string') return refusal;
  const message = game.rulebook.words?.messageFor(refusal, game);
  return refuseWith(refusal, {}, message ?? `That is not allowed (${refusal}).`);
}
