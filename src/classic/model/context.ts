// The words in which the chapters of the rulebook are written.
import type { Draft } from 'immer';
import * as v from 'valibot';
import { wholeNumber } from '../../core/model/shape.js';
import type {
  Context as ContextOf,
  ErrorOf,
  Lookup as LookupOf,
  MoveRule,
} from '../../core/model/variant.js';
import type { ClassicMove } from './moves.js';
import type { ClassicPhase } from './phases.js';
import type { ClassicPlayer, ClassicState, ClassicTypes } from './state.js';

export type Game = Draft<ClassicState>;
export type PlayerDraft = Draft<ClassicPlayer>;

/** The rules and their tables, for reading. */
export type Lookup = LookupOf<ClassicTypes>;

/** The book, and a way to tell what happened. */
export type Context = ContextOf<ClassicTypes>;

export type Refusal = ErrorOf<ClassicTypes> | undefined;

/** The decision that play must wait for, or `undefined` if the agenda can go on. */
export type NextPhase = Draft<ClassicPhase> | undefined;

// Three moves in four are made in one of these two, so every game shares them.
export const ROLL = /* @__PURE__ */ Object.freeze({ type: 'roll' } as const);
export const END_TURN = /* @__PURE__ */ Object.freeze({ type: 'endTurn' } as const);

/** A move's rule, whose `play` says what to wait for. `game.phase` leaves play where it was. */
export interface Rule<
  Type extends ClassicMove['type'],
  Played = Extract<ClassicMove, { type: Type }>,
> extends Omit<MoveRule<ClassicTypes, Played>, 'play'> {
  play(game: Game, move: Played, context: Context): NextPhase;
}

/** The phase that a move's `check` has already found the game in. */
export function phaseOf<Type extends ClassicPhase['type']>(
  game: Game,
  type: Type,
): Extract<Game['phase'], { type: Type }>;
export function phaseOf({ phase }: Game, type: string): Game['phase'] {
  if (phase.type !== type) throw new Error(`The phase is not ${type}.`);
  return phase;
}

export const squareShape = () => v.strictObject({ square: wholeNumber() });
