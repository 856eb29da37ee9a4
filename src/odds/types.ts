import type { AnyVariant, GameTypes, Given } from '../core/model/variant.js';
import type { Money } from '../games/classic/model/board.js';
import type { ClassicTypes } from '../games/classic/model/types.js';

/** The rules, and the choices of the player whose token is followed. */
export interface OddsOptions<Types extends GameTypes = ClassicTypes> {
  /** A game made by `extendClassic`. The default is classic. */
  readonly variant?: AnyVariant & Partial<Record<'types', Types>>;
  /** The rules that differ from the defaults. */
  readonly rules?: NoInfer<Given<Types, 'rules', object>>;
  /** A prisoner rolls for doubles as long as the rules allow (`stay`), or pays at once (`leave`). */
  readonly jail: 'stay' | 'leave';
  /** Whether the jail cards are in their decks (`returned`, the default) or out of them (`held`). */
  readonly jailCards?: 'returned' | 'held';
}

/** What {@link landingOdds} takes. */
export interface LandingOddsOptions<Types extends GameTypes = ClassicTypes>
  extends OddsOptions<Types> {
  /** Whether to count where every roll ends, or only a turn's last. */
  readonly per: 'roll' | 'turn';
}

/** The shares of rolls or turns that end in each place. Together they make 1. */
export interface LandingOdds {
  /** By square number. The jail's square counts only those who are just visiting. */
  readonly squares: readonly number[];
  /** The share that end with the player a prisoner. */
  readonly inJail: number;
}

/** What one lot earns at one level. */
export interface ExpectedRent {
  /** The lot's square. */
  readonly square: number;
  /** How many lots of its group the owner has, this one among them. */
  readonly owned: number;
  /** From 0 to 4, or 5 for a hotel. */
  readonly houses: number;
  /** The list price of this lot and of the buildings on it. */
  readonly cost: Money;
  /** The mean rent for each roll that an opponent makes. */
  readonly rentPerRoll: number;
  /** The opponents' rolls in which that rent comes to `cost`, or `null` if the lot earns nothing. */
  readonly rollsToPayBack: number | null;
}

/** The codes of the errors that {@link landingOdds} and {@link expectedRents} throw. */
export type OddsErrorCode = 'invalid-options' | 'invalid-rules' | 'unsupported-rules' | 'too-large';
