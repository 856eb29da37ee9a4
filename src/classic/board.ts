/** A whole amount of the game's currency. */
export type Money = number;

/** What every square of a board has. */
export interface NamedSite<Kind extends string> {
  /** What happens there. */
  readonly kind: Kind;
  /** Plain text, never markup. */
  readonly name: string;
}

/** A square that can be owned. */
export interface Lot<Kind extends string> extends NamedSite<Kind> {
  /** Any name, such as `darkBlue`. The lots of a group are all of one kind. */
  readonly group: string;
  /** The list price. */
  readonly price: Money;
}

/** A lot that can be built on. */
export interface Street extends Lot<'street'> {
  /** Six amounts: for the bare site, for 1 to 4 houses, and for a hotel. */
  readonly rent: readonly Money[];
  /** The price of each house, and of the hotel. */
  readonly houseCost: Money;
}

/** A lot whose rent grows with the number owned. */
export interface Station extends Lot<'station'> {
  /** By how many of its group the owner has, from 1. */
  readonly rent: readonly Money[];
}

/** A lot whose rent is a multiple of the dice. */
export interface Utility extends Lot<'utility'> {
  /** By how many of its group the owner has, from 1. */
  readonly rentDiceMultiplier: readonly number[];
}

/** A square where the bank is paid. */
export interface Tax extends NamedSite<'tax'> {
  /** What it costs to land here. */
  readonly tax: Money;
}

/** One square of a board. Square 0 is the only `go`, and there is at most one `jail`. */
export type ClassicSite =
  | Street
  | Station
  | Utility
  | Tax
  | NamedSite<'go' | 'jail' | 'freeParking' | 'goToJail' | DeckName>;

/** The two decks, and the kinds of square that draw from them. */
export type DeckName = 'chance' | 'communityChest';

/** What a card does. `text` replaces the wording that `describeCard` makes from the effect. */
export type Card = { readonly text?: string } & (
  | { readonly type: 'advanceTo' | 'moveBackTo'; readonly to: number }
  | { readonly type: 'moveBack'; readonly spaces: number }
  | { readonly type: 'nearestStation'; readonly rentMultiplier: number }
  | { readonly type: 'nearestUtility'; readonly diceMultiplier: number }
  | { readonly type: 'goToJail' | 'getOutOfJail' }
  | {
      readonly type: 'collect' | 'pay' | 'payEach' | 'collectFromEach' | 'payOrDrawChance';
      readonly amount: Money;
    }
  | { readonly type: 'repairs'; readonly perHouse: Money; readonly perHotel: Money }
);

/** The cards of each deck. */
export type Decks = Readonly<Record<DeckName, readonly Card[]>>;

export const DECK_NAMES = ['chance', 'communityChest'] as const;

export const GO = 0;

/** The value of `houses` that stands for a hotel, however many houses it replaced. */
export const HOTEL = 5;
