import type { Terms } from '../../../core/words/terms.js';
import type { StarterView } from '../../../games/starter/types.js';
import type { Contents } from './scene.js';

export function starterContents(view: StarterView, t: Terms): Contents {
  return {
    squares: view.rules.board.map(({ name, price }, at) => {
      const { owner } = view.squares[at];
      return at === 0 ? { name, owner, kind: 'go' } : { name, owner, caption: t.money(price) };
    }),
    players: view.players.map(({ id, name, square, cash }) => {
      return { id, name, square, amount: t.money(cash) };
    }),
  };
}
