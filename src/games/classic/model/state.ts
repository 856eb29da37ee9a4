import type { Outcome, Player, PlayerId, Square, Tagged } from '../../../core/model/state.js';
import type { RuleHidden, RuleView } from '../../../core/rules/state.js';
import type { DeckName, Money, NamedSite } from './board.js';
import type { ClassicEnding, ClassicEvent } from './events.js';
import type { ClassicPhase, ClassicStep } from './phases.js';
import type { ClassicRules } from './rules.js';

/** A player of the classic game. */
export interface ClassicPlayer extends Player {
  /** Never below zero. */
  readonly cash: Money;
  /** On the jail square without this, they are just visiting. */
  readonly inJail: boolean;
  /** Their failed rolls in this stay in jail. */
  readonly jailRolls: number;
  /** The deck of each jail card that they hold. */
  readonly jailCards: readonly DeckName[];
  /** Whether they have had a salary. */
  readonly lapped: boolean;
  /** Lots that came to them mortgaged, which they can lift without interest until they next roll. */
  readonly interestPaid: readonly number[];
  /** Rises when their deeds, buildings or mortgages change, so that a bot knows to look again. */
  readonly estateChanges: number;
  /** Whether they are out of the game. */
  readonly bankrupt: boolean;
  /** The number of the move that put them out, or 0. */
  readonly bankruptAt: number;
}

/** A square of the classic game. */
export interface ClassicSquare extends Square {
  /** From 0 to 4 houses, 5 for a hotel, and then any levels of `rules.buildings`. */
  readonly houses: number;
  /** A mortgaged lot collects nothing. */
  readonly mortgaged: boolean;
}

/** The current turn. */
export interface ClassicTurn {
  /** Whether the current player has still to roll. */
  readonly rollDue: boolean;
  /** The doubles that they have thrown. */
  readonly doubles: number;
  /** The total of their last throw, or 0. */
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
  /** What has piled up on Free Parking, under `rules.freeParkingJackpot`. */
  readonly jackpot: Money;
  /** The houses that stand on the board. */
  readonly housesBuilt: number;
  /** The hotels that stand on the board. */
  readonly hotelsBuilt: number;
  /** Counts changes of owner, on the whole board. */
  readonly deedChanges: number;
}

/** A view of classic or of any game that extends it, whose squares, cards and phases may be its own. */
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
  /** Each pile from the top, as indexes into `rules.decks`. */
  readonly decks: Readonly<Record<DeckName, readonly number[]>>;
}

/** A whole classic game. */
export interface ClassicState extends ClassicView {
  /** The secrets, which `viewFor` leaves out. */
  readonly hidden: ClassicHidden;
}

/** A classic game mid-way, with the current player about to roll. */
export interface ClassicPosition {
  /** Whose turn it is. */
  readonly current?: PlayerId;
  /** From 1. */
  readonly round?: number;
  /** In turn order. */
  readonly players?: readonly Partial<
    Pick<
      ClassicPlayer,
      'cash' | 'square' | 'inJail' | 'jailRolls' | 'jailCards' | 'lapped' | 'bankrupt'
    >
  >[];
  /** By square number. */
  readonly squares?: Readonly<Record<number, Partial<ClassicSquare>>>;
  /** The cards that are drawn first, as indexes into `rules.decks`. The rest are shuffled. */
  readonly decks?: Partial<ClassicHidden['decks']>;
  /** What has piled up on Free Parking. */
  readonly jackpot?: Money;
}
