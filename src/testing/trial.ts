import { type Either, isLeft } from 'fp-ts/lib/Either.js';
import type { Unprepared } from '../core/engine/setup.js';
import type { Seed } from '../core/kit/random.js';
import type { RuleError } from '../core/model/errors.js';
import {
  type GameState,
  type GameView,
  HOST,
  type Move,
  type PlayerId,
} from '../core/model/state.js';
import type { AnyVariant, GameTypes } from '../core/model/variant.js';
import type { Draw, GameHints, Step } from './types.js';

/** One game under test. */
export interface Trial {
  readonly variant: AnyVariant;
  readonly hints: GameHints<GameTypes>;
  readonly setup: Unprepared & { readonly variant: string; readonly seed: Seed };
  readonly first: GameState;
  /** Those played so far. */
  readonly moves: readonly Move[];
  /** Values that are no moves at all. */
  readonly junk: readonly unknown[];
  /** For the checks alone, so that skipping one does not change the game. */
  readonly draw: Draw;
  /** `legalMoves`, worked out once for the state in hand. */
  legalMoves(state: GameState, player: PlayerId): readonly Move[];
}

/** Says what is wrong, if anything is. */
export type Complaint = string | undefined;

/** A check, made afresh for each game so that it can remember what it has seen. */
export type Check = (trial: Trial) => {
  /** Looks at the first state, and at each one after a move. */
  state?(state: GameState): Complaint;
  step?(step: Step<GameTypes>, audited: boolean): Complaint;
  /** Looks at the last state of every game, audited or not. */
  end?(state: GameState): Complaint;
};

export function firstComplaint<Item>(
  items: Iterable<Item>,
  complaintOf: (item: Item) => Complaint,
): Complaint {
  for (const item of items) {
    const complaint = complaintOf(item);
    if (complaint) return complaint;
  }
  return undefined;
}

/** Goes on with a result, or complains that `what` was refused. */
export function onceAccepted<Value>(
  result: Either<RuleError, Value>,
  what: string,
  complaintOf?: (value: Value) => Complaint,
): Complaint {
  if (isLeft(result)) return `${what} is refused (${result.left.code}): ${result.left.message}`;
  return complaintOf?.(result.right);
}

export function oneOf<Item>(items: readonly Item[], draw: Draw): Item {
  return items[draw(items.length)];
}

/** The host, then the players. */
export function everyone({ players }: GameView): PlayerId[] {
  return [HOST, ...players.map(({ id }) => id)];
}

export function throwDice(count: number, sides: number, draw: Draw): number[] {
  return Array.from({ length: count }, () => 1 + draw(sides));
}
