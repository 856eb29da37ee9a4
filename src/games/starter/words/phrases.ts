import type { Move, Tagged } from '../../../core/model/state.js';
import type { Terms, Wording, Wordings } from '../../../core/words/terms.js';
import type { StarterEvent, StarterView } from '../types.js';

/** The words that tell what has happened in the starter game. */
export interface StarterPhrases {
  /** A sentence for each event that is not told as in every game. */
  readonly events: Partial<Wordings<StarterEvent, StarterView>> &
    Wordings<Extract<StarterEvent, Tagged<'moved'>>, StarterView>;
  /** What each payment is for, given the name of its square. */
  readonly reasons: Readonly<Record<'salary' | 'purchase' | 'rent', Wording<string, StarterView>>>;
  /** Why the game ended. */
  readonly endings: Readonly<Record<'turns-played', string>>;
  /** Writes an amount. */
  money(amount: number, t: Terms<StarterView>): string;
}

/** The starter's words. */
export interface StarterWords extends StarterPhrases {
  /** A button's label for its move. */
  readonly moves: Wordings<Move<'advance'>, StarterView>;
  /** Who must decide what. */
  readonly phases: Wordings<Tagged<'advance'>, StarterView>;
}

/** Removes the full stop of an abbreviation, because the name ends a sentence. */
export const beforeStop = (name: string) => name.replace(/\.$/, '');

export const starterPhrases: StarterPhrases = {
  events: {
    moved: ({ player, to }, t) => `${t.name(player)} moves to ${beforeStop(t.square(to))}.`,
  },
  reasons: {
    salary: (square) => `for landing on ${beforeStop(square)}`,
    purchase: (square) => `for ${beforeStop(square)}`,
    rent: (square) => `in rent for ${beforeStop(square)}`,
  },
  endings: { 'turns-played': 'The game is over.' },
  money: (amount, t) => t.currency(amount, '$'),
};

export const starterWords = (): StarterWords => ({
  ...starterPhrases,
  moves: { advance: 'Advance' },
  phases: { advance: (_, t) => `${t.name(t.view.current)} must advance.` },
});
