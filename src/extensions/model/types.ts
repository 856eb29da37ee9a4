import type { Move, Tagged } from '../../core/model/state.js';
import type { Given } from '../../core/model/variant.js';
import type { Card, NamedSite } from '../../games/classic/model/board.js';
import type { PaymentReason } from '../../games/classic/model/payments.js';

/** The types of one extension. Only `name` is needed. */
export interface ExtensionTypes {
  /** Its key in `rules.extensions` and `state.extensions`. */
  name: string;
  /** Its settings, with the defaults filled in. */
  options?: object;
  /** Its part of the state, which everyone can see. */
  data?: unknown;
  /** Its secrets. */
  hidden?: unknown;
  /** The union of its cards. */
  card?: Tagged;
  /** The union of its kinds of square. */
  site?: Readonly<Record<'kind', string>>;
  /** The union of its phases. */
  phase?: Tagged;
  /** The union of its moves. */
  move?: Tagged;
  /** The union of the steps that it puts off with `later`. */
  step?: Tagged;
  /** The union of its events. */
  event?: Tagged;
  /** What its payments can be for. */
  reason?: string;
  /** Its error codes. */
  code?: string;
}

/** One of an extension's types, or `never` if it has none. For several, the union of theirs. */
export type Part<Types extends ExtensionTypes, Key extends keyof ExtensionTypes> = Given<
  Types,
  Key,
  never
>;

/** An extension's settings. */
export type OptionsOf<Types extends ExtensionTypes> = Given<
  Types,
  'options',
  Record<string, never>
>;

/** An extension's cards, as a deck holds them. */
export type CardOf<Types extends ExtensionTypes> = Part<Types, 'card'> &
  Tagged &
  Pick<Card, 'text' | 'meta'>;

/** An extension's squares, as a board holds them. */
export type SiteOf<Types extends ExtensionTypes> = Part<Types, 'site'> & NamedSite<string>;

/** An extension's moves, as players make them. */
export type MoveOf<Types extends ExtensionTypes> = Part<Types, 'move'> & Move;

/** What money can be paid for in an extended game. */
export type ReasonOf<Types extends ExtensionTypes> =
  PaymentReason | (Part<Types, 'reason'> & string);
