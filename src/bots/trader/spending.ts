import type { Money } from '../../classic/board.js';
import { countOwned } from '../../classic/holdings.js';
import type { ClassicMove } from '../../classic/moves.js';
import type { Place } from '../../classic/tables.js';
import type { ClassicView } from '../../classic/types.js';
import { playerOf } from '../../core/players.js';
import { BANK } from '../../core/state.js';
import type { Group } from '../classic/groups.js';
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

export function buys(view: ClassicView, lot: Place, desk: Desk): boolean {
  const lacking = lot.price + reserveOf(view, desk) - playerOf(view, desk.player).cash;
  return lacking <= 0 || lacking <= creditOf(view, desk);
}

/** The rent that a street's next building adds, for its cost. Three houses each come first. */
function urgency(view: ClassicView, { square, rent, houseCost }: Place): number {
  const { houses } = view.squares[square];
  const target = Math.max(houses + 1, SWEET_SPOT);
  const added = (rent[target] - rent[houses]) / (target - houses);
  return added / Math.max(houseCost, 1);
}

function mostUrgent(view: ClassicView, groups: readonly Group[]): Place | undefined {
  let best: Place | undefined;
  for (let at = 0; at < groups.length; at++) {
    const site = nextSite(view, groups[at]);
    if (site && (!best || urgency(view, site) > urgency(view, best))) best = site;
  }
  return best;
}

function firstMortgaged(view: ClassicView, lots: readonly Place[]): Place | undefined {
  for (let at = 0; at < lots.length; at++) {
    if (view.squares[lots[at].square].mortgaged) return lots[at];
  }
  return undefined;
}

function spendOn(view: ClassicView, groups: readonly Group[], desk: Desk): ClassicMove | undefined {
  const lot = mostUrgent(view, groups) ?? firstMortgaged(view, desk.survey.of(view).loose);
  if (!lot) return undefined;
  const left = playerOf(view, desk.player).cash - costToImprove(view, lot, desk);
  if (left < floatOf(desk) || left < reserveOf(view, desk)) return undefined;
  if (isSupplied(view, lot, desk)) return improve(view, lot, desk);
  const others = groups.filter((group) => group !== desk.layout.groupOf(lot));
  return spendOn(view, others, desk);
}

/** Improves its whole groups with the cash above its reserve, and then lifts other mortgages. */
export function spend(view: ClassicView, desk: Desk): ClassicMove | undefined {
  if (playerOf(view, desk.player).cash < floatOf(desk)) return undefined;
  return spendOn(view, desk.survey.of(view).whole, desk);
}

/** It mortgages the lots in which it has least at stake, and sells the least urgent houses. */
export function regret(view: ClassicView, lot: Place, { player, layout }: Desk): number {
  const { houses } = view.squares[lot.square];
  if (houses === 0) return countOwned(view, player, lot.group) / lot.group.length;
  return layout.unit + (lot.rent[houses] - lot.rent[houses - 1]) / Math.max(lot.houseCost, 1);
}
