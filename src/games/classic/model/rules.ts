import type { Json } from '../../../core/model/json.js';
import type { ClassicSite, Decks, Money } from './board.js';

/** London, Atlantic City, or London with the older decks and rents. */
export type Edition = 'uk' | 'us' | 'uk-1996';

/** A face of the Speed Die. */
export type SpeedDieFace = number | 'bus' | 'mrMonopoly';

/** The dice that move a token. */
export interface Dice {
  /** How many. Two or more that all show one face are a double. The default is 2. */
  readonly count: number;
  /** The faces on each, from 1. The default is 6. */
  readonly sides: number;
}

/** A further level of building, such as a skyscraper on a street or a depot on a station. */
export interface BuildingLevel {
  /** What it is called, in events and errors. */
  readonly name: string;
  /** The kind of lot that it stands on. On a street it replaces the hotel, or the level before it. */
  readonly on: 'street' | 'station' | 'utility';
  /** How many the bank has. They are not auctioned: the first player to ask gets one. */
  readonly stock: number;
  /** What it costs. On a street the default is the street's `houseCost`. */
  readonly price?: Money;
  /** What it multiplies the rent of a station or a utility by. A street lists its own rents. */
  readonly rentMultiplier?: number;
}

/** The rules of the classic game. */
export interface ClassicRules {
  /** Sets the defaults of `currency`, `board`, `decks` and `doubleRentWhileMortgaged`. The default is `uk`. */
  readonly edition: Edition;
  /** Written before each amount. The default is `£`, or `$` in the `us` edition. */
  readonly currency: string;
  /** The squares, from GO: 2 to 500 of them. */
  readonly board: readonly ClassicSite[];
  /** The cards, up to 500 in a deck. A deck that no square draws from is empty by default. */
  readonly decks: Decks;
  /** The default is two dice of six sides. */
  readonly dice: Dice;
  /** Each roll carries its dice, for physical tables and tests. The default is `false`. */
  readonly manualDice: boolean;
  /** The most who may play, up to 12. The default is 6. */
  readonly maxPlayers: number;
  /** What each player starts with. The default is 1500. */
  readonly startingCash: Money;
  /** Paid for passing or landing on GO. The default is 200. */
  readonly salary: Money;
  /** The double, in one turn, that jails. The default is the 3rd. */
  readonly doublesToJail: number;
  /** The price of leaving jail. The default is 50. */
  readonly jailFine: Money;
  /** The failed rolls after which a prisoner must pay. The default is 3, or 1 in the short game. */
  readonly jailTurns: number;
  /** How many houses the bank has. The default is 32. */
  readonly houses: number;
  /** How many hotels the bank has. The default is 12. */
  readonly hotels: number;
  /** The houses that a hotel replaces, up to 4. The default is 4, or 3 in the short game. */
  readonly housesPerHotel: number;
  /** Further levels of building, lowest first. Each level on streets needs one more `rent` on every street. */
  readonly buildings?: readonly BuildingLevel[];
  /** What a whole group multiplies its unbuilt streets' rent by. The default is 2. */
  readonly groupRentMultiplier: number;
  /** Whether that holds while another lot of the group is mortgaged. It does, but in `uk-1996`. */
  readonly doubleRentWhileMortgaged: boolean;
  /** The share of its price that a lot mortgages for, rounded down. The default is 50. */
  readonly mortgagePercent: number;
  /** The interest on a mortgage, rounded up. The default is 10. */
  readonly interestPercent: number;
  /** The share of its price that the bank pays for a building, rounded down. The default is 50. */
  readonly buildingResalePercent: number;
  /** The lowest first bid for a lot. The default is 1. */
  readonly minimumBid: Money;
  /** The trades that a player may offer in any one turn. The default is 3. */
  readonly maxOffersPerTurn: number;
  /** The round after which the richest player wins. The default is `null`, for no limit. */
  readonly maxRounds: number | null;
  /** Sets the defaults of `dealtDeeds`, `housesPerHotel`, `jailTurns` and `endAtFirstBankruptcy`. The default is `false`. */
  readonly shortGame: boolean;
  /** Deeds dealt free to each player, unless a position gives `squares`. The default is 0, or 3 in the short game. */
  readonly dealtDeeds: number;
  /** The first bankruptcy ends the game, and the richest wins. It does in the short game. */
  readonly endAtFirstBankruptcy: boolean;
  /** Players also roll the Speed Die after their first salary. The default is `false`. */
  readonly speedDie: boolean;
  /** More starting cash with the Speed Die. The default is 1000. */
  readonly speedDieCash: Money;
  /** The default is 1, 2, 3, the Bus, and Mr. Monopoly twice. */
  readonly speedDieFaces: readonly SpeedDieFace[];
  /** With `false`, declined lots and estates stay with the bank, and buildings go to whoever asks first. */
  readonly auctions: boolean;
  /** With `true`, taxes, fines and cards' fees pile up for whoever lands on Free Parking. */
  readonly freeParkingJackpot: boolean;
  /** A fixed amount for landing on Free Parking. The default is 0. */
  readonly freeParkingBonus: Money;
  /** With `true`, landing on GO pays twice the salary. */
  readonly doubleSalaryOnGo: boolean;
  /** With `false`, an owner in jail collects no rent. */
  readonly rentInJail: boolean;
  /** With `true`, the bank never runs out of houses or hotels. */
  readonly unlimitedBuildings: boolean;
  /** With `false`, each street of a whole group is built on and sold from by itself. */
  readonly evenBuilding: boolean;
  /** With `true`, a player neither buys nor bids until their first salary. */
  readonly lapBeforeBuying: boolean;
  /** With `true`, `lapBeforeBuying` still lets a player bid for a building before their first salary. */
  readonly buildingBidsBeforeLap?: boolean;
  /** With `false`, nobody may offer a trade. */
  readonly trading: boolean;
  /** With `true`, a double thrown in jail earns another roll. */
  readonly rollAgainAfterJailDouble: boolean;
  /** An app's own data, of up to 4,000 characters. Every view shows it. */
  readonly meta?: Json;
}

/** The rules that differ from the defaults. One deck, or one field of the dice, may be given alone. */
export interface ClassicRulesInput extends Partial<Omit<ClassicRules, 'decks' | 'dice'>> {
  /** A deck that is left out is the edition's. */
  readonly decks?: Partial<Decks>;
  /** The dice that move a token. */
  readonly dice?: Partial<Dice>;
}
