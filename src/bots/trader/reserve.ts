import type { Money } from '../../classic/model/board.js';
import type { Book } from '../../classic/model/context.js';
import type { ClassicView } from '../../classic/model/state.js';
import { isCollecting, rentOn } from '../../classic/property/rent.js';
import { memoize } from '../../core/engine/lookup.js';
import { playerOf } from '../../core/kit/players.js';
import { Recall } from '../classic/cached.js';
import type { Group, Layout } from '../classic/layout.js';
import type { Office } from './values.js';

/** Every trader at a table asks for the same rents, so they share their memory of them. */
export const topRentsOf = /* @__PURE__ */ memoize(({ seats }: Layout) =>
  Array.from({ length: seats + 1 }, () => new Recall<Money>(0)),
);

/** The highest rent on the dearest street of any of some groups. */
function topRent(view: ClassicView, groups: readonly Group[], book: Book): Money {
  let top = 0;
  for (let at = 0; at < groups.length; at++)
    top = Math.max(top, rentOn(view, groups[at].dearest, book, 0));
  return top;
}

/** The highest rent that a rival's whole group charges. */
export function worstRent(view: ClassicView, { player, book, register, topRents }: Office): Money {
  const { landlords } = register;
  let worst = 0;
  for (let at = 0; at < landlords.length; at++) {
    const { index, whole } = landlords[at];
    if (index === player) continue;
    const rival = playerOf(view, index);
    if (!isCollecting(rival, book)) continue;
    const rent = topRents[index];
    if (rent.isStale(view, rival)) rent.keep(view, rival, topRent(view, whole, book));
    if (rent.value > worst) worst = rent.value;
  }
  return worst;
}

/** The cash that it keeps in hand: a float, and half the worst rent that it faces. */
export function reserveOf(view: ClassicView, office: Office): Money {
  return office.values.float + worstRent(view, office) / 2;
}

/** Whether it would keep its reserve after paying a sum. The float is the quicker test. */
export function canSpare(view: ClassicView, sum: Money, office: Office): boolean {
  const left = playerOf(view, office.player).cash - sum;
  return left >= office.values.float && left >= reserveOf(view, office);
}
