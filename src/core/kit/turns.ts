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

export const seatAfter = (player: PlayerId, seats: number): PlayerId =>
  player === seats ? 1 : player + 1;

/** Whether the turn reaches or passes the `first` player's seat on its way from one player to the next. */
export function opensRound(from: PlayerId, to: PlayerId, seats: number, first: PlayerId): boolean {
  return (to - first + seats) % seats <= (from - first + seats) % seats;
}

/**
 * Ends the current turn, and gives the next to the next player who `isIn`.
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
  do {
    next = seatAfter(next, players.length);
  } while (isIn && next !== current && !isIn(playerOf(state, next)));
  if (opensRound(current, next, players.length, first)) {
    if (maxRounds !== null && state.round === maxRounds) return false;
    state.round++;
  }
  state.current = next;
  return true;
}

/** Ends the game: sets its outcome, and its phase to `over`. */
export function endGame<const Reason extends string>(
  state: { phase: Tagged; outcome: Outcome | null },
  context: Emitter<GameEnded<NoInfer<Reason>>>,
  reason: Reason,
  winners: readonly PlayerId[],
): void {
  state.phase = { type: 'over' };
  state.outcome = { reason, winners: [...winners] };
  context.emit({ type: 'gameEnded', reason, winners });
}
