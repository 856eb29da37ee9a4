import type { Emitter, GameEnded, TurnEnded } from '../model/events.js';
import type { Outcome, Player, PlayerId, Tagged } from '../model/state.js';
import { playerOf } from './players.js';

/** The part of a draft that {@link passTurn} edits. */
export interface Turns<Seated extends Player> {
  /** In turn order. */
  readonly players: readonly Seated[];
  /** Whose turn it is. */
  current: PlayerId;
  /** From 1. */
  round: number;
}

/**
 * Ends the turn in hand, and gives the next to the next player who `isIn`.
 *
 * @param first - Whose turn opens each round.
 * @returns `false`, with the turn not passed, when that would start a round past `maxRounds`.
 */
export function passTurn<Seated extends Player>(
  state: Turns<Seated>,
  context: Emitter<TurnEnded>,
  maxRounds: number | null = null,
  isIn?: (player: Seated) => boolean,
  first: PlayerId = 1,
): boolean {
  const { current, players } = state;
  context.emit({
    type: 'turnEnded',
    player: current,
    square: playerOf(state, current).square,
  });
  let next = current;
  let isNewRound = false;
  do {
    next = next === players.length ? 1 : next + 1;
    if (next === first) isNewRound = true;
  } while (isIn && next !== current && !isIn(playerOf(state, next)));
  if (isNewRound) {
    if (maxRounds !== null && state.round === maxRounds) return false;
    state.round++;
  }
  state.current = next;
  return true;
}

/** Ends the game: sets its outcome, and its phase to `over`. */
export function endGame<const Reason extends string>(
  state: Record<'phase', Tagged> & Record<'outcome', Outcome | null>,
  context: Emitter<GameEnded<NoInfer<Reason>>>,
  reason: Reason,
  winners: readonly PlayerId[],
): void {
  state.phase = { type: 'over' };
  state.outcome = { reason, winners: [...winners] };
  context.emit({ type: 'gameEnded', reason, winners });
}
