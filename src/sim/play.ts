import { castDraft } from 'immer';
import type { Emitter } from '../core/events.js';
import { clone } from '../core/json.js';
import { playMove } from '../core/moves.js';
import type { GameState, Move, Tagged } from '../core/state.js';
import type { Context, GameTypes } from '../core/variant.js';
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

/** The simulator's one loop: plays a game in place, to its end or to a limit. */
export function playOut(
  match: Match,
  limits: Limits,
  tally: Tally,
  watch?: Watcher,
): Omit<GameResult, 'seats'> {
  const { variant, state, bots, game } = match;
  const draft = castDraft(state);
  const referee = new Referee(match);
  const { rules, tables } = referee.lookup;
  const counter: Emitter<Tagged> = tally;
  const counting = { rules, tables, emit: (event: Tagged) => counter.emit(event) };
  // A protected view shows the last move's events, as in a live game. Nobody else reads them.
  const keepsEvents = bots.some(({ trusted }) => !trusted);
  if (!keepsEvents) draft.events = [];

  const { round: firstRound, moveNumber: firstMove } = state;
  let lastRound = firstRound - 1;
  let turn = 0;
  let movesInTurn = 0;
  tally.follow(state);
  while (!state.outcome && tally.turns < limits.maxTurns && tally.rolls < limits.maxRolls) {
    const move = referee.nextMove();
    if (tally.turns !== turn) {
      turn = tally.turns;
      movesInTurn = 0;
    }
    if (movesInTurn++ === MAX_MOVES_IN_A_TURN) throw referee.loop(move, MAX_MOVES_IN_A_TURN);
    lastRound = state.round;
    if (keepsEvents) draft.events = playKeepingEvents(match, move, counting);
    else playMove(variant, draft, move, counting, referee.rule);
    watch?.(move, state);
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

/** Events are counted as they happen, since the tally reads who is in jail at that moment. */
function playKeepingEvents({ variant, state }: Match, move: Move, counting: Context<GameTypes>) {
  const events: Tagged[] = [];
  const emit = (event: Tagged) => {
    events.push(clone(event));
    counting.emit(event);
  };
  playMove(variant, castDraft(state), move, { ...counting, emit });
  return events;
}
