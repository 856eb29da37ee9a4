import { countOwned } from '../../classic/holdings.js';
import type { Place } from '../../classic/tables.js';
import type { ClassicView } from '../../classic/types.js';
import { BANK, type PlayerId } from '../../core/state.js';
import type { Group, Layout } from './groups.js';

/** Who owns what, as it concerns one player. It says nothing of cash, buildings or mortgages. */
export interface Survey {
  /** Their lots, but for those in `whole`. */
  readonly loose: Place[];
  /** The groups of streets that they own whole. */
  readonly whole: Group[];
  /** The groups of streets that a rival owns whole. */
  readonly threats: Group[];
  /** The groups that the bank has sold out of, and that they share with rivals. */
  readonly shared: Group[];
}

export function survey(view: ClassicView, player: PlayerId, { groups }: Layout): Survey {
  const found: Survey = { loose: [], whole: [], threats: [], shared: [] };
  for (const group of groups) {
    const { squares, lots, streets } = group;
    const { owner } = view.squares[squares[0]];
    const isWhole = owner !== BANK && countOwned(view, owner, squares) === squares.length;
    if (isWhole && streets) {
      (owner === player ? found.whole : found.threats).push(group);
      continue;
    }
    const before = found.loose.length;
    for (const lot of lots) if (view.squares[lot.square].owner === player) found.loose.push(lot);
    const hasShare = !isWhole && found.loose.length > before;
    if (hasShare && countOwned(view, BANK, squares) === 0) found.shared.push(group);
  }
  return found;
}

/**
 * Keeps what depends on ownership alone until a deed moves. The count of changes cannot tell two
 * games apart, or two lines of play after an undo, so the squares must be the same array too.
 */
export function untilDeedsMove<Value>(
  compute: (view: ClassicView) => Value,
): (view: ClassicView) => Value {
  let squares: ClassicView['squares'] | undefined;
  let deedChanges = 0;
  let value: Value;
  return (view) => {
    if (view.squares !== squares || view.deedChanges !== deedChanges) {
      value = compute(view);
      squares = view.squares;
      deedChanges = view.deedChanges;
    }
    return value;
  };
}
