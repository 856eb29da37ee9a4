import type { ChargeRentMove, ResolveSquareMove } from '../core/kit/arrivals.js';
import type { CoreErrorParams } from '../core/model/error-params.js';
import type { ErrorParams } from '../core/model/errors.js';
import type { ActionEvent, CoreEvent } from '../core/model/events.js';
import type { PlayerId } from '../core/model/state.js';
import type { Language, Terms, Wording, Wordings } from '../core/words/terms.js';
import type { ClassicErrorParams } from '../games/classic/model/errors.js';
import type { ClassicWords } from '../games/classic/words/types.js';
import type { QuizErrorParams } from '../games/quiz/model/moves.js';
import type { QuizWords } from '../games/quiz/words/types.js';
import type { StarterWords } from '../games/starter/words/phrases.js';
import type { BoardWords } from './pictures/words.js';

export type { ClassicWords, QuizWords, StarterWords };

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
  /** The error `<name>-off`, for a rule that has no sentence in `errors`. With `null`, its `message` is used. */
  readonly ruleOff: Wording<string> | null;
  /** The error of a move in a list of moves. */
  refusedMove(moveNumber: number, reason: string): string;
  /** Adds the name of the square at fault to an error in the rules. */
  inSquare(reason: string, square: string): string;
}

/** The `params` of the errors that do not come from a move. Their fields depend on the cause. */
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

/** A sentence for each error, by its code. With `null`, the error's own `message` is used. */
export type ErrorWords = {
  readonly [Code in keyof WordedErrorParams]: Wording<WordedErrorParams[Code]> | null;
};

/** All the words of the three games in one language. */
export interface Locale extends Language {
  /** The words that every game shares. */
  readonly common: CommonWords;
  /** The errors of all three games. */
  readonly errors: ErrorWords;
  /**
   * What can be wrong with one field, by `params.problem`. Each wording follows the field's name in a
   * sentence, and a slot such as `{limit}` is filled from the params. A problem that is not here
   * stays in English.
   */
  readonly problems: Readonly<Record<string, Wording<ErrorParams>>>;
  /** The starter's words. */
  readonly starter: StarterWords;
  /** The quiz's words. */
  readonly quiz: QuizWords;
  /** Classic's words. */
  readonly classic: ClassicWords;
  /** Words for extensions, by name. They take the place of an extension's own words. */
  readonly extensions: Readonly<Record<string, object>>;
  /** The words of `boardSvg`. `describeState` uses some of them too. */
  readonly board: BoardWords;
}
