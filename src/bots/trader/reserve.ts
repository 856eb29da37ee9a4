import { memoize } from '../../core/engine/lookup.js';
import { playerOf } from '../../core/kit/players.js';
import type { Money } from '../../games/classic/model/board.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { isCollecting, rentOn } from '../../games/classic/operations/rent.js';
import { Cached } from '../classic/cached.js';
import type { Layout } from '../classic/layout.js';
import type { Estate } from '../classic/ownership.js';
import type { TraderContext } from './values.js';

/** Every trader at a table asks for the same rents, so they share their memory of them. */
export const topRentsOf = /* @__PURE__ */ memoize(({ seats }: Layout) =>
  Array.from({ length: seats + 1 }, () => new Cached<Money>(0)),
);

/** The highest rent on a landlord's last street, which is the most expensive, in any of their groups. */
function topRent(
  view: ClassicView,
  { index, whole }: Estate,
  { player, lookup }: TraderContext,
): Money {
  let top = 0;
  for (const { squares } of whole) {
    let last = squares.length - 1;
    while (view.squares[squares[last]].owner !== index) last--;
    top = Math.max(top, rentOn(lookup.tables.gameOf(view), squares[last], player, 0));
  }
  return top;
}

/** The highest rent that a rival's whole group charges. */
export function worstRent(view: ClassicView, bot: TraderContext): Money {
  const { player, lookup, ownership, topRents } = bot;
  // An extension may make a rent depend on anything, so then none is remembered.
  const { rent: hook, sideOf } = lookup.tables.rulebook.hooks;
  const isPrinted = !hook && !sideOf;
  const game = lookup.tables.gameOf(view);
  let worst = 0;
  for (const landlord of ownership.landlords) {
    const { index } = landlord;
    if (index === player || !isCollecting(game, index)) continue;
    const rival = playerOf(view, index);
    const rent = topRents[index];
    if (!isPrinted || rent.isStale(view, rival))
      rent.keep(view, rival, topRent(view, landlord, bot));
    worst = Math.max(worst, rent.value);
  }
  return worst;
}

/** The cash that it keeps in hand: a float, and half the worst rent that it faces. */
export function reserveOf(view: ClassicView, bot: TraderContext): Money {
  return bot.values.float + worstRent(view, bot) / 2;
}

/** Whether it would keep its reserve after paying a sum. The float is the quicker test. */
export function canSpare(view: ClassicView, sum: Money, bot: TraderContext): boolean {
  const left = playerOf(view, bot.player).cash - sum;
  return left >= bot.values.float && left >= reserveOf(view, bot);
}
