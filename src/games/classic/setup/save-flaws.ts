import { firstFlaw, flawUnless } from '../../../core/kit/flaws.js';
import type { Flaw } from '../../../core/model/variant.js';
import { countBuildings } from '../operations/holdings.js';
import type { Lookup } from '../model/game.js';
import type { ClassicState } from '../model/state.js';
import { holds, isAtRest } from '../turn/phase.js';

/** The state with its buildings counted afresh. */
export function recounted(state: ClassicState): ClassicState {
  const copy = { ...state, housesBuilt: 0, hotelsBuilt: 0 };
  for (const { houses } of state.squares) countBuildings(copy, houses, 1);
  return copy;
}

/** Finds a count of buildings that is not what stands on the squares. */
export function countFlaw(state: ClassicState): Flaw | undefined {
  const built = recounted(state);
  return firstFlaw(['housesBuilt', 'hotelsBuilt'] as const, (count) =>
    flawUnless(state[count] === built[count], count, 'must be {value}, as on the squares', {
      value: built[count],
    }),
  );
}

/** Finds faults in what a position does not give, and a save does. */
export function holdingsFlaw(
  { players, squares }: ClassicState,
  { tables }: Lookup,
): Flaw | undefined {
  return (
    flawUnless(squares.length === tables.places.length, 'squares', 'must match the board') ??
    firstFlaw(players, ({ id, interestPaid }, at) =>
      flawUnless(
        interestPaid.every((lot) => squares[lot]?.owner === id && squares[lot].mortgaged),
        `players.${at}.interestPaid`,
        'must be their mortgaged lots',
      ),
    )
  );
}

/** Finds a phase or an agenda from which play could not go on. */
export function businessFlaw(state: ClassicState, lookup: Lookup): Flaw | undefined {
  const { type } = state.phase;
  if (state.outcome) return flawUnless(type === 'over', 'phase', 'must be over, as the game is');
  const { agenda } = state.hidden;
  const { steps } = lookup.tables;
  return (
    flawUnless(
      holds(state, state.phase, lookup) && !(isAtRest(state) && agenda.length > 0),
      'phase',
      '({type}) does not fit the game',
      { type },
    ) ??
    flawUnless(
      agenda.every((step) => steps[step.type].holds(state, step, lookup)),
      'hidden.agenda',
      'does not fit the game',
    )
  );
}
