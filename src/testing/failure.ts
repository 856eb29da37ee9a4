import { BoardRulesError } from '../core/model/errors.js';
import type { Setup } from '../core/model/narrowing.js';
import type { Move } from '../core/model/state.js';
import type { GameTypes } from '../core/model/variant.js';

/** A long game's earlier moves are in the error's `moves` alone. */
const MOVES_SHOWN = 30;

/** The game in which a check failed. `replay(setup, moves)` plays it again. */
export interface Counterexample {
  /** The check or invariant that failed; `play` if the game's own code threw. */
  readonly check: string;
  /** The seed of the whole run, for `checkConformance`. */
  readonly seed: number;
  /** What `createGame` was given, with the game's own seed. */
  readonly setup: Omit<Setup<GameTypes>, 'position'> & Partial<Record<'position', unknown>>;
  /** Every move, up to the one at fault. */
  readonly moves: readonly Move[];
}

/** What `checkConformance` throws. Its code is `not-conforming`. */
export class ConformanceError extends BoardRulesError {
  /** The game that shows the fault. */
  readonly counterexample: Counterexample;

  /** @hidden */
  constructor(complaint: string, counterexample: Counterexample, options?: ErrorOptions) {
    const { check, seed, setup, moves } = counterexample;
    const when = moves.length > 0 ? `at move ${moves.length}` : 'before any move';
    const cut = moves.length > MOVES_SHOWN ? ` (the last ${MOVES_SHOWN}; see counterexample)` : '';
    const message = [
      `The ${setup.variant} game fails "${check}" ${when}. ${complaint}`,
      `Seed: ${seed}`,
      `Setup: ${JSON.stringify(setup)}`,
      `Moves${cut}: ${JSON.stringify(moves.slice(-MOVES_SHOWN))}`,
    ].join('\n');
    super({ code: 'not-conforming', message }, options);
    this.counterexample = counterexample;
  }
}
