import type { Arbitrary } from 'fast-check';
import type { Setup } from '../core/model/narrowing.js';
import type { PlayerId, Viewer } from '../core/model/state.js';
import type { GameTypes, Lookup } from '../core/model/variant.js';

/** What the harness checks in every game. The guide to your own variant describes each. */
export type CheckName =
  | 'awaiting'
  | 'frozen'
  | 'unshared'
  | 'payments'
  | 'cycles'
  | 'mutable-path'
  | 'legal-moves'
  | 'untouched'
  | 'same-seed'
  | 'round-trip'
  | 'secrets'
  | 'junk'
  | 'growth';

/** Draws a whole number from 0 up to, but not including, `bound`. */
export type Draw = (bound: number) => number;

/** A setup less what the harness chooses: the variant and the seed. */
export type TrialSetup<Types extends GameTypes> = Omit<Setup<Types>, 'variant' | 'seed'>;

/** One move of a game under test. */
export interface Step<Types extends GameTypes> {
  /** The state that it was played in. */
  readonly before: Types['state'];
  /** The move. */
  readonly move: Types['move'];
  /** The state that it gave. */
  readonly after: Types['state'];
}

/** Something that must hold after every move of one game. */
export interface Invariant<Types extends GameTypes> {
  /** What a failure calls it. */
  readonly name: string;
  /** Says what is wrong, if anything is. It may throw instead, as `assert` and `expect` do. */
  check(step: Step<Types>, lookup: Lookup<Types>): string | undefined;
}

/** What the harness cannot tell from a variant's definition. */
export interface GameHints<Types extends GameTypes> {
  /** The game's own invariants, checked after every move. */
  readonly invariants?: readonly Invariant<Types>[];
  /** How often each type of move is picked, beside the others on offer. The default is 1. */
  readonly weights?: Readonly<Partial<Record<Types['move']['type'], number>>>;
  /** The field of a player that `paid` events change. The default is `cash`, or else `score`. */
  readonly balance?: string;
  /** How many characters of JSON a state may gain, its events aside. The default is 2000. */
  readonly maxGrowth?: number;
  /** Moves that `legalMoves` does not list, such as offers. Those refused are passed over. */
  extraMoves?(
    state: Types['state'],
    player: PlayerId,
    draw: Draw,
    lookup: Lookup<Types>,
  ): Types['move'][];
  /** The paths within `hidden` that a viewer may see, such as `hands.0`. The default is none. */
  mayKnow?(state: Types['state'], viewer: Viewer): string[];
}

/** What `checkConformance` takes. */
export interface ConformanceOptions<Types extends GameTypes> extends GameHints<Types> {
  /** The setups to draw from: a list, or a fast-check arbitrary. The default is `[{}]`. */
  readonly setups?: readonly TrialSetup<Types>[] | Arbitrary<TrialSetup<Types>>;
  /** A whole number. The same options and seed give the same run. The default is 1. */
  readonly seed?: number;
  /** Games are started until this many moves have been played. The default is 1000. */
  readonly moves?: number;
  /** Where a game that has not ended is left. The default is 500. */
  readonly movesPerGame?: number;
  /**
   * Runs the slow checks on the first move of each kind, and then on only one in so many. A kind
   * is a move's type with the phases before and after it. The default is 1: every move.
   */
  readonly auditEvery?: number;
  /** Checks that do not suit the game. */
  readonly skip?: readonly CheckName[];
}

/** What a clean run covered. */
export interface ConformanceReport {
  /** Games started. */
  readonly games: number;
  /** Games that came to an end. */
  readonly finished: number;
  /** Moves played. */
  readonly moves: number;
  /** Moves that had the slow checks too. */
  readonly audited: number;
  /** How often each type of move was played. */
  readonly moveCounts: Readonly<Record<string, number>>;
  /** How often each type of event came up. */
  readonly eventCounts: Readonly<Record<string, number>>;
}
