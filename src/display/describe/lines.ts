import type { PlayerId } from '../../core/model/state.js';
import type { Terms } from '../../core/words/terms.js';

/** Moves name a square by its number. */
export const numbered = (square: number, t: Terms) => `#${square} ${t.square(square)}`;

export const noted = (text: string, notes: readonly string[]) =>
  notes.length > 0 ? `${text} (${notes.join(', ')})` : text;

export function ownedBy(player: PlayerId, { view }: Terms): number[] {
  return view.squares.flatMap(({ owner }, square) => (owner === player ? [square] : []));
}

/** What a player owns goes under their line. */
export function withHoldings(line: string, holdings: readonly string[]): string {
  return holdings.length > 0 ? `${line}\n  ${holdings.join('; ')}` : line;
}
