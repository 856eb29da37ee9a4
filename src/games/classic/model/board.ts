import type { Json } from '../../../core/model/json.js';

/** A whole amount of the game's currency. */
export type Money = number;

/** What every square of a board has. */
export interface NamedSite<Kind extends string> {
  /** What happens there. */
  readonly kind: Kind;
  /** Plain text, never markup. */
  readonly name: string;
  /** An app's own data, of up to 4,000 characters. Every view shows it. */
  readonly meta?: Json;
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
  /**
   * For the bare site, for 1 to 4 houses, for a hotel, and for any levels of `rules.buildings`. In a
   * group that cannot be built on, each street has only the first rent, and a `houseCost` of 0.
   */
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

/** What a card does. */
export type Card = {
  /** Replaces the wording that `describeCard` makes from the effect. */
  readonly text?: string;
  /** An app's own data, of up to 4,000 characters. Every view shows it. */
  readonly meta?: Json;
} & (
  | {
      /** Moves forward, or back, to a square. */
      readonly type: 'advanceTo' | 'moveBackTo';
      /** Its number. */
      readonly to: number;
    }
  | {
      /** Moves back a distance. */
      readonly type: 'moveBack';
      /** How far. */
      readonly spaces: number;
    }
  | {
      /** Moves forward to the next station. */
      readonly type: 'nearestStation';
      /** What its rent is multiplied by. */
      readonly rentMultiplier: number;
    }
  | {
      /** Moves forward to the next utility. */
      readonly type: 'nearestUtility';
      /** Its rent is a fresh roll times this. */
      readonly diceMultiplier: number;
    }
  | {
      /** Jails the player, or is held as a jail card. */
      readonly type: 'goToJail' | 'getOutOfJail';
    }
  | {
      /** Moves money to or from the bank, or each other player. */
      readonly type: 'collect' | 'pay' | 'payEach' | 'collectFromEach' | 'payOrDrawChance';
      /** How much in each payment. */
      readonly amount: Money;
    }
  | {
      /** Charges for the player's buildings. */
      readonly type: 'repairs';
      /** For each house. */
      readonly perHouse: Money;
      /** For each hotel. */
      readonly perHotel: Money;
    }
);

/** The cards of each deck. */
export type Decks = Readonly<Record<DeckName, readonly Card[]>>;

export const DECK_NAMES = ['chance', 'communityChest'] as const;

/** An extension's square may have a `group` too, so this goes by the kind. */
export function isLot(site: ClassicSite): site is Street | Station | Utility {
  return site.kind === 'street' || site.kind === 'station' || site.kind === 'utility';
}

export const GO = 0;

/** The value of `houses` that stands for a hotel, however many houses it replaced. */
export const HOTEL = 5;
