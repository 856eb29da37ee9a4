import type { RuleError } from '../core/model/errors.js';
import { unwrap } from '../core/model/errors.js';
import { parseShape } from '../core/model/shape.js';
import type { GameView, Move, Tagged } from '../core/model/state.js';
import type { AnyVariant } from '../core/model/variant.js';
import { ifFitting } from '../core/words/fitting.js';
import { describeError } from './describe/errors.js';
import { moveWithFacts } from './describe/facts.js';
import { describePhase, describeState } from './describe/state.js';
import type { Locale } from './locale.js';
import { localeShape } from './locale-shape.js';
import { plainly, speakerIn } from './speaker.js';

/** Puts any game into words, in one language. Anything that has no words is shown by its name. */
export interface Narrator {
  /** A sentence for one of `view.events`. */
  describeEvent<View extends GameView>(view: View, event: View['events'][number]): string;
  /**
   * A sentence for an error.
   *
   * @param view - `null` where there is no game yet, as for an error in a setup.
   * @param label - What to call the field at fault, in place of its path.
   */
  describeError(view: GameView | null, error: RuleError, label?: string): string;
  /** A button's label for a move, with its price and its square. */
  describeMove<Played extends Move>(view: GameView, move: Played): string;
  /** A sentence that says who must decide what, or how the game ended. */
  describePhase(view: GameView): string;
  /** All that a player needs to decide, as a few short lines. Squares are numbered, as `#39`. */
  describeState(view: GameView): string;
  /** A card's own `text`, or wording made from its effect. */
  describeCard<Drawn extends Tagged>(view: GameView, card: Drawn): string;
  /** Writes an amount of what the game counts: money, or points. */
  formatMoney(view: GameView, amount: number): string;
}

/** An error in a setup has no game, and names no player or square. */
const NO_GAME: GameView = {
  variant: '',
  rules: {},
  players: [],
  squares: [],
  current: 0,
  round: 0,
  phase: { type: 'setup' },
  moveNumber: 0,
  events: [],
  outcome: null,
};

/**
 * Makes a narrator for a locale.
 *
 * @param variants - Your extended games. The narrator takes their words, prices and stakes from them.
 * If a game that changes prices, stakes or the allowed moves is not listed, `describeMove`,
 * `describePhase` and `describeState` throw `extended-game`.
 * @example
 * ```ts
 * import { createGame, resolveSquare, unwrap } from 'board-rules';
 * import { createNarrator, en } from 'board-rules/display';
 *
 * const game = unwrap(resolveSquare(createGame({ variant: 'classic' }), { player: 1, square: 39 }));
 * createNarrator(en).describeMove(game, { type: 'buy', player: 1 }); // 'Buy Mayfair for £400'
 * ```
 */
export function createNarrator(locale: Locale, variants: readonly AnyVariant[] = []): Narrator {
  unwrap(parseShape(localeShape(), locale, 'invalid-options', 'locale'));
  const variantOf = (view: GameView) => variants.find(({ name }) => name === view.variant);
  const speaker = (view: GameView) => speakerIn(locale, view, variantOf(view));
  return {
    describeEvent(view, event) {
      const t = speaker(view);
      return t.say('events', event.type, event) ?? `${plainly(event, t)}.`;
    },
    describeError: (view, error, label) =>
      describeError(error, label, locale, speaker(view ?? NO_GAME)),
    describeMove(view, move) {
      const t = speaker(view);
      const label = () => t.say('moves', move.type, moveWithFacts(view, move, variantOf(view)));
      return ifFitting(label) ?? plainly(move, t, ['player']);
    },
    describePhase: (view) => describePhase(locale, speaker(view), variantOf(view)),
    describeState: (view) => describeState(locale, view, variantOf(view)),
    describeCard: (view, card) => speaker(view).card(card),
    formatMoney: (view, amount) => speaker(view).money(amount),
  };
}
