import type {
  GameView,
  Hidden,
  Outcome,
  Player,
  PlayerId,
  Square,
  Tagged,
} from '../../../core/model/state.js';
import type { DeckName, Money, NamedSite } from './board.js';
import type { ClassicEnding, ClassicEvent } from './events.js';
import type { ClassicPhase } from './phases.js';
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
  /** From 0 to 4, or 5 for a hotel. */
  readonly houses: number;
  /** A mortgaged lot collects nothing. */
  readonly mortgaged: boolean;
}

/** The turn in hand. */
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
export interface ClassicView extends GameView {
  readonly variant: 'classic';
  readonly rules: ClassicRules;
  readonly players: readonly ClassicPlayer[];
  readonly squares: readonly ClassicSquare[];
  readonly phase: ClassicPhase;
  readonly events: readonly ClassicEvent[];
  readonly outcome: Outcome<ClassicEnding> | null;
  /** The turn in hand. */
  readonly turn: ClassicTurn;
  /** What has piled up on Free Parking, under `rules.freeParkingJackpot`. */
  readonly jackpot: Money;
  /** The houses that stand on the board. */
  readonly housesBuilt: number;
  /** The hotels that stand on the board. */
  readonly hotelsBuilt: number;
  /** Counts changes of owner, on the whole board. */
  readonly deedChanges: number;
  /** Whose turn opens each round, if an extension has chosen. Otherwise it is player 1's. */
  readonly firstPlayer?: PlayerId;
  /**
   * Set in a game that is begun under `rules.lapBeforeBuying`. Release 0.1.0 let a player bid for a
   * building before their lap, and its games, which lack this, replay and play on as they did.
   */
  readonly lapBeforeBidding?: boolean;
}

/** A view of classic or of any game that extends it, whose squares, cards and phases may be its own. */
export interface AnyClassicView extends GameView, Omit<ClassicView, keyof GameView> {
  readonly rules: Omit<ClassicRules, 'board' | 'decks'> & {
    /** The squares, from GO. */
    readonly board: readonly NamedSite<string>[];
    /** The cards of each deck. */
    readonly decks: Readonly<Record<DeckName, readonly Tagged[]>>;
  };
  readonly players: readonly ClassicPlayer[];
  readonly squares: readonly ClassicSquare[];
}

/** Something that an interruption has put off. Its `type` names a rule in the table of steps. */
export type Step = Tagged;

/** The secrets of a classic game. */
export interface ClassicHidden extends Hidden {
  /** Each pile from the top, as indexes into `rules.decks`. */
  readonly decks: Readonly<Record<DeckName, readonly number[]>>;
  /**
   * What interruptions have put off, the next step last.
   * @internal
   */
  readonly agenda: readonly Step[];
  /**
   * What extensions have asked for in the step in hand, the first first. Empty between moves.
   * @internal
   */
  readonly queued?: readonly Step[];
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
