import type { GameView, PlayerId } from '../../core/model/state.js';
import type { AnyVariant } from '../../core/model/variant.js';

/** How many sides some players are on. In a game without teams, each player is a side. */
export function sidesAmong(
  { queries }: AnyVariant,
  view: GameView,
  players: readonly PlayerId[],
): number {
  return new Set(players.map((player) => queries?.sideOf?.(view, player) ?? player)).size;
}
