import type { ChargeRentMove, ResolveSquareMove } from '../core/kit/arrivals.js';
import type { CoreErrorParams } from '../core/model/error-params.js';
import type { ErrorParams } from '../core/model/errors.js';
import type { ActionEvent, CoreEvent } from '../core/model/events.js';
import type { Move, PlayerId, Tagged } from '../core/model/state.js';
import type { BuildingNames, Language, Terms, Wording, Wordings } from '../core/words/terms.js';
import type { Money } from '../games/classic/model/board.js';
import type { ClassicErrorParams } from '../games/classic/model/errors.js';
import type { ClassicMove } from '../games/classic/model/moves.js';
import type { AuctionPhase, ClassicPhase } from '../games/classic/model/phases.js';
import type { ClassicView } from '../games/classic/model/state.js';
import type { ClassicPhrases } from '../games/classic/words/phrases.js';
import type { QuizErrorParams, QuizMove } from '../games/quiz/model/moves.js';
import type { QuizStakes } from '../games/quiz/model/queries.js';
import type { QuizToken } from '../games/quiz/model/rules.js';
import type { QuizPhase, QuizView } from '../games/quiz/model/types.js';
import type { QuizPhrases } from '../games/quiz/phrases.js';
import type { StarterPhrases } from '../games/starter/phrases.js';
import type { StarterView } from '../games/starter/types.js';
import type { BoardWords } from './pictures/words.js';

/** A move of classic, with what its button should say. */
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

/** What a sentence about a move or a phase of the quiz is given, beside that value's own fields. */
export interface QuizFacts {
  /** What the current player can gain and lose on their square. */
  readonly stakes: QuizStakes;
  /** Whether that player may pass now. */
  readonly mayPass: boolean;
}

/** The words that every game shares. */
export interface CommonWords {
  /** The events of every game, where a game has no sentence of its own for them. */
  readonly events: Wordings<CoreEvent | ActionEvent>;
  /** The host's moves of every game. */
  readonly moves: Wordings<ResolveSquareMove | ChargeRentMove>;
  /** The first line of `describeState`. */
  turn(
    turn: Record<'round' | 'player', number> & Record<'maxRounds', number | null>,
    t: Terms,
  ): string;
  /** A player's name with their number, which moves need. */
  seat(player: PlayerId, t: Terms): string;
  /** Where a player stands, given the square's name. */
  on(square: string): string;
  /** What the game waits for, in a phase that has no words. */
  waitingFor(what: string): string;
  /** The error of a move in a list of moves. */
  refusedMove(moveNumber: number, reason: string): string;
  /** Adds the name of the square at fault to an error in the rules. */
  inSquare(reason: string, square: string): string;
}

/** The `params` of the errors that no move gets. They have fewer or more, as their cause has. */
export type StorageErrorParams = Record<
  | 'invalid-rules'
  | 'invalid-save'
  | 'newer-format'
  | 'too-large'
  | 'too-deep'
  | 'out-of-range'
  | 'game-not-over'
  | 'duplicate-game',
  ErrorParams
>;

/** The `params` of each error that is not about one field. */
export type WordedErrorParams = Omit<
  CoreErrorParams & ClassicErrorParams & QuizErrorParams,
  'invalid-move' | 'invalid-answer'
> &
  StorageErrorParams;

/** A sentence for each error, by its code. With `null`, its own `message` stands. */
export type ErrorWords = {
  readonly [Code in keyof WordedErrorParams]: Wording<WordedErrorParams[Code]> | null;
};

/** The starter's words. */
export interface StarterWords extends StarterPhrases {
  /** A button's label for its move. */
  readonly moves: Wordings<Move<'advance'>, StarterView>;
  /** Who must decide what. */
  readonly phases: Wordings<Tagged<'advance'>, StarterView>;
}

/** The quiz's words. */
export interface QuizWords extends QuizPhrases {
  /** A button's label for each move. */
  readonly moves: Wordings<
    Exclude<QuizMove, ResolveSquareMove | ChargeRentMove> & QuizFacts,
    QuizView
  >;
  /** Who must decide what, in each phase. */
  readonly phases: Wordings<Exclude<QuizPhase, Tagged<'over'>> & QuizFacts, QuizView>;
  /** What each phase waits for, as `a roll`. */
  readonly awaited: Readonly<Record<QuizPhase['type'], string>>;
  /** Some tokens of one kind, as `2 block tokens`. */
  tokens(token: QuizToken, count: number, t: Terms): string;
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

/** All the words of the three games in one language. */
export interface Locale extends Language {
  /** Those that every game shares. */
  readonly common: CommonWords;
  /** The errors of all three. */
  readonly errors: ErrorWords;
  /**
   * What can be wrong with one field, as the rest of a sentence, by the English `params.complaint`.
   * A slot such as `{limit}` is filled from the params. The words that can fill `{expected}`,
   * `{kind}` and `{building}` are here too. Whatever is not here stays in English.
   */
  readonly complaints: Readonly<Record<string, string>>;
  /** The starter's. */
  readonly starter: StarterWords;
  /** The quiz's. */
  readonly quiz: QuizWords;
  /** Classic's. */
  readonly classic: ClassicWords;
  /** Words for extensions, by name. They go over an extension's own. */
  readonly extensions: Readonly<Record<string, object>>;
  /** Those of `boardSvg`, some of which `describeState` uses too. */
  readonly board: BoardWords;
}
