import type { Outcome, Player, PlayerId, Square, Tagged } from '../../../core/model/state.js';
import type { RuleHidden, RuleView } from '../../../core/rules/state.js';
import type { DeckName, Money, NamedSite } from './board.js';
import type { ClassicEnding, ClassicEvent } from './events.js';
import type { ClassicPhase, ClassicStep } from './phases.js';
import type { ClassicRules } from './rules.js';

/** A player of the classic game. */
export interface ClassicPlayer extends Player {
  /** The player's cash, which is never below zero. */
  readonly cash: Money;
  /** Whether the player is in jail. If `false`, a player on the jail square is just visiting. */
  readonly inJail: boolean;
  /** How many times the player has failed to roll a double during this stay in jail. */
  readonly jailRolls: number;
  /** The deck of each jail card that they hold. */
  readonly jailCards: readonly DeckName[];
  /** Whether the player has received a salary at least once. */
  readonly lapped: boolean;
  /**
   * Mortgaged lots that the player received, and can unmortgage without interest until their next
   * roll.
   */
  readonly interestPaid: readonly number[];
  /**
   * A counter that rises when the player's deeds, buildings or mortgages change. Bots use it to
   * notice changes.
   */
  readonly estateChanges: number;
  /** Whether they are out of the game. */
  readonly bankrupt: boolean;
  /** The number of the move in which the player went bankrupt, or 0. */
  readonly bankruptAt: number;
}

/** A square of the classic game. */
export interface ClassicSquare extends Square {
  /** From 0 to 4 houses, 5 for a hotel, and then any levels of `rules.buildings`. */
  readonly houses: number;
  /** Whether the lot is mortgaged. A mortgaged lot collects no rent. */
  readonly mortgaged: boolean;
}

/** The current turn. */
export interface ClassicTurn {
  /** Whether the current player still has to roll. */
  readonly rollDue: boolean;
  /** How many doubles the player has rolled in this turn. */
  readonly doubles: number;
  /** The total of the player's last roll, or 0. */
  readonly diceTotal: number;
  /** Who has offered a trade, once for each offer. */
  readonly offers: readonly PlayerId[];
}

/** A classic game, as anyone may see it. */
export interface ClassicView extends RuleView {
  readonly variant: 'classic';
  readonly family: 'classic';
  readonly rules: ClassicRules;
  readonly players: readonly ClassicPlayer[];
  readonly squares: readonly ClassicSquare[];
  readonly phase: ClassicPhase;
  readonly agenda: readonly ClassicStep[];
  readonly events: readonly ClassicEvent[];
  readonly outcome: Outcome<ClassicEnding> | null;
  /** The current turn. */
  readonly turn: ClassicTurn;
  /** The money on Free Parking, if `rules.freeParkingJackpot` is set. */
  readonly jackpot: Money;
  /** The number of houses on the board. */
  readonly housesBuilt: number;
  /** The number of hotels on the board. */
  readonly hotelsBuilt: number;
  /** Counts changes of owner, on the whole board. */
  readonly deedChanges: number;
}

/**
 * A view of classic, or of a game that extends it. An extended game may add squares, cards and
 * phases.
 */
export interface AnyClassicView extends RuleView, Omit<ClassicView, keyof RuleView> {
  readonly rules: Omit<ClassicRules, 'board' | 'decks'> & {
    /** The squares, from GO. */
    readonly board: readonly NamedSite<string>[];
    /** The cards of each deck. */
    readonly decks: Readonly<Record<DeckName, readonly Tagged[]>>;
  };
  readonly players: readonly ClassicPlayer[];
  readonly squares: readonly ClassicSquare[];
}

/** The secrets of a classic game. */
export interface ClassicHidden extends RuleHidden {
  /** The cards of each deck, top card first, as indexes into `rules.decks`. */
  readonly decks: Readonly<Record<DeckName, readonly number[]>>;
}

/** The full state of a classic game, including its secrets. */
export interface ClassicState extends ClassicView {
  /** The secrets, which `viewFor` leaves out. */
  readonly hidden: ClassicHidden;
}

/** Where to start a classic game in the middle. The current player is about to roll. */
export interface ClassicPosition {
  /** Whose turn it is. */
  readonly current?: PlayerId;
  /** The current round, counted from 1. */
  readonly round?: number;
  /** The values to set for each player, in turn order. */
  readonly players?: readonly Partial<
    Pick<
      ClassicPlayer,
      'cash' | 'square' | 'inJail' | 'jailRolls' | 'jailCards' | 'lapped' | 'bankrupt'
    >
  >[];
  /** The values to set for each square, by square number. */
  readonly squares?: Readonly<Record<number, Partial<ClassicSquare>>>;
  /** The cards that are drawn first, as indexes into `rules.decks`. The rest are shuffled. */
  readonly decks?: Partial<ClassicHidden['decks']>;
  /** The money on Free Parking. */
  readonly jackpot?: Money;
}
