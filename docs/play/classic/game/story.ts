import { type PlayerId, unwrap } from 'board-rules';
import { HOST, type Match } from './match.js';
import type { GameEvent, GameMove } from './variant.js';

/** How many moves the log looks back. */
const DEPTH = 120;

/** What one move did, or the start of the game. */
export interface Chapter {
  readonly number: number;
  readonly player: PlayerId;
  readonly events: readonly GameEvent[];
}

const told = new WeakMap<GameMove, readonly GameEvent[]>();

/** A state holds only its last move's events, so any that were not seen are played again. */
export function storyOf({ engine, history }: Match): Chapter[] {
  const { initial, moves, cursor, present } = history;
  const first = Math.max(cursor - DEPTH, 0);
  const recent = moves.slice(first, cursor);
  if (cursor > 0) told.set(moves[cursor - 1], present.events);
  const unseen = recent.findIndex((move) => !told.has(move));
  if (unseen >= 0) {
    let game = engine.jumpTo(history, first + unseen).present;
    for (const move of recent.slice(unseen)) {
      game = unwrap(engine.applyMove(game, move));
      told.set(move, game.events);
    }
  }
  const start = first === 0 ? [{ number: -1, player: HOST, events: initial.events }] : [];
  return [
    ...start,
    ...recent.map((move, at) => ({
      number: first + at,
      player: move.player,
      events: told.get(move) ?? [],
    })),
  ];
}
