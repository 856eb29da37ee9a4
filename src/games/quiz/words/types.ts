import type { ChargeRentMove, ResolveSquareMove } from '../../../core/kit/arrivals.js';
import type { Tagged } from '../../../core/model/state.js';
import type { Terms, Wordings } from '../../../core/words/terms.js';
import type { QuizMove } from '../model/moves.js';
import type { QuizStakes } from '../model/queries.js';
import type { QuizToken } from '../model/rules.js';
import type { QuizPhase, QuizView } from '../model/types.js';
import type { QuizPhrases } from './phrases.js';

/** What a sentence about a move or a phase of the quiz is given, beside that value's own fields. */
export interface QuizFacts {
  /** What the current player can gain and lose on their square. */
  readonly stakes: QuizStakes;
  /** Whether that player may pass now. */
  readonly mayPass: boolean;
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
