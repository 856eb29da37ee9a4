import {
  applyMove,
  type ClassicEvent,
  type ClassicMove,
  jumpTo,
  unwrap,
} from 'board-rules/classic';
import type { GameHistory } from './match.js';

/** How many moves the log looks back. */
const DEPTH = 120;

/** What one move did. */
export interface Chapter {
  readonly number: number;
  readonly move: ClassicMove;
  readonly events: readonly ClassicEvent[];
}

const told = new WeakMap<ClassicMove, readonly ClassicEvent[]>();

/** A state holds only its last move's events, so any that were not seen are played again. */
export function storyOf(history: GameHistory): Chapter[] {
  const { moves, cursor, present } = history;
  const first = Math.max(cursor - DEPTH, 0);
  const recent = moves.slice(first, cursor);
  if (cursor > 0) told.set(moves[cursor - 1], present.events);
  const unseen = recent.findIndex((move) => !told.has(move));
  if (unseen >= 0) {
    let game = jumpTo(history, first + unseen).present;
    for (const move of recent.slice(unseen)) {
      game = unwrap(applyMove(game, move));
      told.set(move, game.events);
    }
  }
  return recent.map((move, at) => ({ number: first + at, move, events: told.get(move) ?? [] }));
}
