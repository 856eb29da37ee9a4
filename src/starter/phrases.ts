import { nameOf, type Phrases, payment } from '../core/kit/narration.js';
import type { StarterView } from './types.js';

const PURPOSES = { salary: 'for landing on', purchase: 'for', rent: 'in rent for' };

export const starterPhrases: Partial<Phrases<StarterView>> = {
  moved: ({ player, to }, view) => `${nameOf(view, player)} moves to ${siteName(view, to)}.`,
  paid: ({ from, to, amount, reason, square }, view) =>
    payment(view, from, to, `$${amount} ${PURPOSES[reason]} ${siteName(view, square ?? 0)}`),
};

/** Without the full stop of an abbreviation, as the name ends a sentence. */
function siteName(view: StarterView, square: number): string {
  return view.rules.board[square].name.replace(/\.$/, '');
}
