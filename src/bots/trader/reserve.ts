import type { Money } from '../../classic/model/board.js';
import type { Lookup } from '../../classic/model/context.js';
import type { ClassicView } from '../../classic/model/state.js';
import { isCollecting, rentOn } from '../../classic/property/rent.js';
import { memoize } from '../../core/engine/lookup.js';
import { playerOf } from '../../core/kit/players.js';
import { Cached } from '../classic/cached.js';
import type { Group, Layout } from '../classic/layout.js';
import type { TraderContext } from './values.js';

/** Every trader at a table asks for the same rents, so they share their memory of them. */
export const topRentsOf = /* @__PURE__ */ memoize(({ seats }: Layout) =>
  Array.from({ length: seats + 1 }, () => new Cached<Money>(0)),
);

/** The highest rent on the most expensive street of any of some groups. */
function topRent(view: ClassicView, groups: readonly Group[], lookup: Lookup): Money {
  let top = 0;
  for (let at = 0; at < groups.length; at++)
    top = Math.max(top, rentOn(view, groups[at].topSquare, lookup, 0));
  return top;
}

/** The highest rent that a rival's whole group charges. */
export function worstRent(
  view: ClassicView,
  { player, lookup, ownership, topRents }: TraderContext,
): Money {
  const { landlords } = ownership;
  let worst = 0;
  for (let at = 0; at < landlords.length; at++) {
    const { index, whole } = landlords[at];
    if (index === player) continue;
    const rival = playerOf(view, index);
    if (!isCollecting(rival, lookup)) continue;
    const rent = topRents[index];
    if (rent.isStale(view, rival)) rent.keep(view, rival, topRent(view, whole, lookup));
    if (rent.value > worst) worst = rent.value;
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
