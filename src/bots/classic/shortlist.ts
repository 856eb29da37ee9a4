import type { Move, PlayerId } from '../../core/model/state.js';
import type { AnyVariant } from '../../core/model/variant.js';
import { lotsOf } from '../../games/classic/operations/holdings.js';
import type { Lookup } from '../../games/classic/model/game.js';
import type { ClassicSquare, ClassicView } from '../../games/classic/model/state.js';
import { ruleOf } from '../../games/classic/turn/phase.js';
import { classic } from '../../games/classic/variant.js';

const ON_LOTS = ['mortgage', 'sell', 'unmortgage', 'build'] as const;

function couldApply(type: (typeof ON_LOTS)[number], { houses, mortgaged }: ClassicSquare): boolean {
  if (mortgaged) return type === 'unmortgage';
  return type === 'build' || type === (houses > 0 ? 'sell' : 'mortgage');
}

function shortlist(view: ClassicView, player: PlayerId, lookup: Lookup): Move[] {
  const { phase, squares } = view;
  const moves = [...ruleOf(phase, lookup.tables).answers(view, phase, player, lookup)];
  const lots = lotsOf(view, player, lookup);
  for (const type of ON_LOTS) {
    for (const { square } of lots) {
      const move = { type, player, square };
      if (couldApply(type, squares[square])) moves.push(move);
    }
  }
  moves.push({ type: 'resign', player });
  return moves;
}

/**
 * Classic, with fewer moves to check for a player. Refusing every move on every lot is most of the
 * cost of `legalMoves`, which a bot may call millions of times and an app does not.
 */
export const shortlisted: AnyVariant = /* @__PURE__ */ Object.assign({}, classic, {
  legalMoves: shortlist,
});
