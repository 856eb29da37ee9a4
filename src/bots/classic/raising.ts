import { proceedsOf } from '../../classic/ledger/holdings.js';
import type { Money } from '../../classic/model/board.js';
import type { ClassicMove } from '../../classic/model/moves.js';
import type { ClassicView } from '../../classic/model/state.js';
import type { Place } from '../../classic/model/tables.js';
import { mortgage } from '../../classic/property/mortgage.js';
import { sell } from '../../classic/property/sites.js';
import type { Desk, Tactics } from './tactics.js';

/** What mortgaging every lot outside its whole groups would bring in. */
export function creditOf(view: ClassicView, desk: Desk): Money {
  const { loose } = desk.estate;
  let credit = 0;
  for (let at = 0; at < loose.length; at++) {
    if (!view.squares[loose[at].square].mortgaged) credit += loose[at].mortgage;
  }
  return credit;
}

/** Whether selling and mortgaging everything would bring in an amount. */
export function canRaise(view: ClassicView, amount: Money, desk: Desk): boolean {
  const { streets } = desk.estate;
  let means = creditOf(view, desk);
  for (let at = 0; at < streets.length && means < amount; at++) {
    means += proceedsOf(view, streets[at], desk.book);
  }
  return means >= amount;
}

function isLegal(view: ClassicView, square: number, { player, book }: Desk): boolean {
  return view.squares[square].houses > 0
    ? !sell.check(view, { type: 'sell', player, square }, book)
    : !mortgage.check(view, { type: 'mortgage', player, square }, book);
}

/** The legal mortgage or sale, among some of its own lots, that the bot would regret least. */
export function raiseFrom(
  view: ClassicView,
  lots: readonly Place[],
  desk: Desk,
  tactics: Pick<Tactics, 'regret'>,
): ClassicMove | undefined {
  let best: number | undefined;
  let least = 0;
  for (let at = 0; at < lots.length; at++) {
    const { square } = lots[at];
    if (view.squares[square].mortgaged) continue;
    const regret = tactics.regret(view, lots[at]);
    if ((best !== undefined && regret >= least) || !isLegal(view, square, desk)) continue;
    best = square;
    least = regret;
  }
  if (best === undefined) return undefined;
  const type = view.squares[best].houses > 0 ? 'sell' : 'mortgage';
  return { type, player: desk.player, square: best };
}

/** Whole groups are touched only when nothing else is left. */
export function raise(view: ClassicView, desk: Desk, tactics: Tactics): ClassicMove | undefined {
  const { loose, streets } = desk.estate;
  return raiseFrom(view, loose, desk, tactics) ?? raiseFrom(view, streets, desk, tactics);
}
