import type { Money } from '../../classic/board.js';
import { countOwned } from '../../classic/holdings.js';
import type { ClassicMove } from '../../classic/moves.js';
import type { Place } from '../../classic/tables.js';
import type { ClassicView } from '../../classic/types.js';
import { playerOf } from '../../core/players.js';
import { BANK } from '../../core/state.js';
import { costToImprove, improve, isSupplied, nextSite } from '../classic/improving.js';
import { creditOf } from '../classic/raising.js';
import type { Desk } from '../classic/tactics.js';
import { floatOf, premium, reserveOf, SWEET_SPOT } from './values.js';

/** What a lot would add to its own premiums, or half of what it would add to a rival's. */
function stakeIn(view: ClassicView, lot: Place, { player, layout }: Desk): Money {
  const group = layout.groupAt[lot.square];
  let stake = 0;
  for (const square of group.squares) {
    const { owner } = view.squares[square];
    if (owner === BANK) continue;
    const count = countOwned(view, owner, group.squares);
    const added = premium(group, count + 1) - premium(group, count);
    stake = Math.max(stake, owner === player ? added : added / 2);
  }
  return stake;
}

/** List price, and more to complete or block a group. What it could mortgage counts as cash. */
export function lotLimit(view: ClassicView, lot: Place, desk: Desk): Money {
  const funds = playerOf(view, desk.player).cash + creditOf(view, desk) - reserveOf(view, desk);
  return Math.min(lot.price + stakeIn(view, lot, desk), funds);
}

/** The rent that a street's next building adds, for its cost. Three houses each come first. */
function urgency(view: ClassicView, { square, rent, houseCost }: Place): number {
  const { houses } = view.squares[square];
  const target = Math.max(houses + 1, SWEET_SPOT);
  const added = (rent[target] - rent[houses]) / (target - houses);
  return added / Math.max(houseCost, 1);
}

/** Improves its whole groups with the cash above its reserve, and then lifts other mortgages. */
export function spend(view: ClassicView, desk: Desk): ClassicMove | undefined {
  const { cash } = playerOf(view, desk.player);
  const atMost = cash - floatOf(desk);
  if (atMost < 0) return undefined;
  const { whole, loose } = desk.survey(view);
  let best: Place | undefined;
  for (const group of whole) {
    const site = nextSite(view, group);
    if (!site || (best && urgency(view, site) <= urgency(view, best))) continue;
    if (isSupplied(view, site, desk)) best = site;
  }
  best ??= loose.find(({ square }) => view.squares[square].mortgaged);
  if (!best) return undefined;
  const cost = costToImprove(view, best, desk);
  return cost <= atMost && cost <= cash - reserveOf(view, desk)
    ? improve(view, best, desk)
    : undefined;
}

/** It mortgages the lots in which it has least at stake, and sells the least urgent houses. */
export function regret(view: ClassicView, lot: Place, { player, layout }: Desk): number {
  const { houses } = view.squares[lot.square];
  if (houses === 0) return countOwned(view, player, lot.group) / lot.group.length;
  return layout.unit + (lot.rent[houses] - lot.rent[houses - 1]) / Math.max(lot.houseCost, 1);
}
