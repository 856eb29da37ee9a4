import type { GameView } from '../../../core/model/state.js';
import type { StarterView } from '../../../starter/types.js';
import type { Contents, FormatAmount } from './scene.js';

/** The name is not enough, as a user's own game may have it too. */
export function isStarter(view: GameView): view is StarterView {
  return view.variant === 'starter' && 'steps' in view.rules;
}

const inDollars: FormatAmount = (amount) => `$${amount}`;

export function starterContents(view: StarterView, format = inDollars): Contents {
  return {
    squares: view.rules.board.map(({ name, price }, at) => {
      const { owner } = view.squares[at];
      return at === 0 ? { name, owner, kind: 'go' } : { name, owner, caption: format(price) };
    }),
    players: view.players.map(({ id, name, square, cash }) => {
      return { id, name, square, amount: format(cash) };
    }),
  };
}
