import type { ChargeRentMove, ResolveSquareMove } from '../../../core/kit/arrivals.js';
import type { PlayerId, Tagged } from '../../../core/model/state.js';
import type { BuildingNames, Terms, Wordings } from '../../../core/words/terms.js';
import type { Money } from '../model/board.js';
import type { ClassicMove } from '../model/moves.js';
import type { AuctionPhase, ClassicPhase } from '../model/phases.js';
import type { ClassicView } from '../model/state.js';
import type { ClassicPhrases } from './phrases.js';

/** What a label for a move of classic is given, beside the move's own fields. */
export interface MoveFacts {
  /** The square that it concerns: the one that it names, the one on sale, or where it leads. */
  readonly at: number;
  /** What it costs or brings in, or 0. */
  readonly price: Money;
  /** What it builds, sells or bids for: `lot`, `house`, `hotel`, or a level of `rules.buildings`. */
  readonly prize: AuctionPhase['prize'] | (string & {});
}

/** What a sentence about a phase of classic is given, beside the phase's own fields. */
export interface PhaseFacts {
  /** The player that the phase names, or else the player whose turn it is. */
  readonly player: PlayerId;
  /** The price of the lot that is on sale, or 0. */
  readonly price: Money;
  /** What the rules let the player do: decline in `buy`, and the other three in `endTurn`. */
  readonly allowed: readonly ('decline' | 'build' | 'mortgage' | 'trade')[];
}

/** What `describeState` knows about the bank. */
export interface BankFacts {
  /** The houses in stock. It is `Infinity` if there is no limit, or if the game has no building. */
  readonly houses: number;
  /** The hotels in stock, or `Infinity`. */
  readonly hotels: number;
  /** The stock of each level of `rules.buildings`, in words: `8 skyscrapers`. */
  readonly others: readonly string[];
  /** What has piled up on Free Parking. */
  readonly jackpot: Money;
  /** The numbers of the unsold lots, such as `#39`. */
  readonly forSale: readonly string[];
}

/** Classic's words. */
export interface ClassicWords extends ClassicPhrases {
  /** A button's label for each move. */
  readonly moves: Wordings<
    Exclude<ClassicMove, ResolveSquareMove | ChargeRentMove> & MoveFacts,
    ClassicView
  >;
  /** Who must decide what, in each phase. */
  readonly phases: Wordings<Exclude<ClassicPhase, Tagged<'over'>> & PhaseFacts, ClassicView>;
  /** What each phase waits for, as `a roll`. */
  readonly awaited: Readonly<Record<ClassicPhase['type'], string>>;
  /** The names of the groups, by the `group` of their lots. Any other is written as it is. */
  readonly groups: Readonly<Record<string, string>>;
  /** The names of buildings. `Language.building` names any that is not here. */
  readonly buildings: BuildingNames;
  /** What `describeState` says of a prisoner. */
  inJail(failedRolls: number, t: Terms): string;
  /** What it says of a player's jail cards. */
  jailCards(count: number, t: Terms): string;
  /** What it says of the bank. */
  bank(bank: BankFacts, t: Terms): string;
}
