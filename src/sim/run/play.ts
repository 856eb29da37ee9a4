import { castDraft } from 'immer';
import { lookupFor } from '../../core/engine/lookup.js';
import type { Emitter } from '../../core/model/events.js';
import { clone } from '../../core/model/json.js';
import type { GameState, Move, Tagged } from '../../core/model/state.js';
import type { Context, GameTypes } from '../../core/model/variant.js';
import type { GameResult } from './options.js';
import { type Match, Referee } from './referee.js';
import type { Tally } from './tally.js';

/** Far more than an estate's auctions take when every bid is one more than the last. */
const MAX_MOVES_IN_A_TURN = 100_000;

/** Where a game that is not over is stopped. */
export interface Limits {
  readonly maxTurns: number;
  readonly maxRolls: number;
}

/** Is shown each move, and the live state after it. */
export type Watcher = (move: Move, state: GameState) => void;

/** Events are counted as they happen, since the tally reads who is in jail at that moment. */
function contextFor(match: Match, tally: Tally, kept?: Tagged[]): Context<GameTypes> {
  const { variant, state, game, onEvent } = match;
  const { rules, tables } = lookupFor(variant, state);
  const counter: Emitter<Tagged> = tally;
  if (!kept && !onEvent) return { rules, tables, emit: (event) => counter.emit(event) };
  const emit = (event: Tagged) => {
    kept?.push(clone(event));
    counter.emit(event);
    onEvent?.(clone(event), state, game);
  };
  return { rules, tables, emit };
}

/** The simulator's one loop: plays a game in place, to its end or to a limit. */
export function playOut(
  match: Match,
  { maxTurns, maxRolls }: Limits,
  tally: Tally,
  watch?: Watcher,
): Omit<GameResult, 'seats'> {
  const { state, bots, game } = match;
  // A protected view shows the last move's events, as in a live game. Nobody else reads them.
  const keepsEvents = bots.some(({ trusted }) => !trusted);
  const events: Tagged[] = [];
  const referee = new Referee(match, contextFor(match, tally, keepsEvents ? events : undefined));
  const draft = castDraft(state);
  // An extension may have acted as the game was set up.
  for (const event of state.events) match.onEvent?.(clone(event), state, game);
  if (!keepsEvents) draft.events = [];

  const { round: firstRound, moveNumber: firstMove } = state;
  let lastRound = firstRound - 1;
  let turn = 0;
  let movesInTurn = 0;
  tally.follow(state);
  while (!state.outcome && turn < maxTurns && tally.rolls < maxRolls) {
    lastRound = state.round;
    const move = referee.playNext();
    if (keepsEvents) draft.events = events.splice(0);
    watch?.(move, state);
    movesInTurn = tally.turns === turn ? movesInTurn + 1 : 0;
    turn = tally.turns;
    if (movesInTurn > MAX_MOVES_IN_A_TURN) throw referee.loop(move, MAX_MOVES_IN_A_TURN);
  }
  tally.settleRoll();

  const { outcome } = state;
  return {
    game,
    outcome,
    finished: outcome !== null && outcome.reason !== 'max-rounds',
    rounds: lastRound - firstRound + 1,
    turns: tally.turns,
    rolls: tally.rolls,
    moves: state.moveNumber - firstMove,
    state,
  };
}
