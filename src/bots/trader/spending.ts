import { HOTEL, type Money } from '../../classic/model/board.js';
import type { ClassicMove } from '../../classic/model/moves.js';
import type { ClassicView } from '../../classic/model/state.js';
import type { Place } from '../../classic/model/tables.js';
import { playerOf } from '../../core/kit/players.js';
import { costToImprove, improve, isSupplied, nextSite } from '../classic/improving.js';
import type { Group } from '../classic/layout.js';
import { creditOf } from '../classic/raising.js';
import { holdingOf } from '../classic/tactics.js';
import { canSpare, reserveOf } from './reserve.js';
import type { Office } from './values.js';

/** What a lot would add to its own premiums, or half of what it would add to a rival's. */
function stakeIn(view: ClassicView, lot: Place, office: Office): Money {
  const { group, counts } = holdingOf(lot, office);
  const premiums = office.values.premiums[group.index];
  let stake = 0;
  for (let id = 1; id <= view.players.length; id++) {
    if (counts[id] === 0) continue;
    const added = premiums[counts[id] + 1] - premiums[counts[id]];
    stake = Math.max(stake, id === office.player ? added : added / 2);
  }
  return stake;
}

/** As much of an amount as it could find and keep its reserve. What it could mortgage is cash. */
function within(view: ClassicView, amount: Money, office: Office): Money {
  const spare = playerOf(view, office.player).cash - reserveOf(view, office);
  return spare >= amount ? amount : Math.min(amount, spare + creditOf(view, office));
}

export function buys(view: ClassicView, { price }: Place, office: Office): boolean {
  return within(view, price, office) === price;
}

/** List price, and more to complete or block a group. */
export function lotLimit(view: ClassicView, lot: Place, office: Office): Money {
  return within(view, lot.price + stakeIn(view, lot, office), office);
}

function mostUrgent(view: ClassicView, groups: readonly Group[], { values }: Office) {
  let best: Place | undefined;
  let most = 0;
  for (let at = 0; at < groups.length; at++) {
    const site = nextSite(view, groups[at]);
    if (site === undefined) continue;
    const urgency = values.urgencies[site.index * HOTEL + view.squares[site.square].houses];
    if (best !== undefined && urgency <= most) continue;
    best = site;
    most = urgency;
  }
  return best;
}

function firstMortgaged(view: ClassicView, lots: readonly Place[]): Place | undefined {
  for (let at = 0; at < lots.length; at++) {
    if (view.squares[lots[at].square].mortgaged) return lots[at];
  }
  return undefined;
}

/** Its whole groups come first, and then the mortgages on its other lots. */
function nextProject(view: ClassicView, groups: readonly Group[], office: Office) {
  return mostUrgent(view, groups, office) ?? firstMortgaged(view, office.estate.loose);
}

const without = (groups: readonly Group[], gone: Group) => groups.filter((group) => group !== gone);

/** Improves a lot if it can spare the cash. If the bank has no building for it, another will do. */
function undertake(
  view: ClassicView,
  lot: Place | undefined,
  groups: readonly Group[],
  office: Office,
): ClassicMove | undefined {
  if (lot === undefined || !canSpare(view, costToImprove(view, lot, office), office))
    return undefined;
  if (isSupplied(view, lot, office)) return improve(view, lot, office);
  const others = without(groups, office.layout.groupAt[lot.square]);
  return undertake(view, nextProject(view, others, office), others, office);
}

/** Puts the cash above its reserve into its next project. */
export function spend(view: ClassicView, office: Office): ClassicMove | undefined {
  const { player, estate, project, values } = office;
  const self = playerOf(view, player);
  if (self.cash < values.float) return undefined;
  if (project.isStale(view, self))
    project.keep(view, self, nextProject(view, estate.whole, office));
  return undertake(view, project.value, estate.whole, office);
}

/** It mortgages the lots in which it has least at stake, and sells the least urgent houses. */
export function regret(view: ClassicView, lot: Place, office: Office): number {
  const { houses } = view.squares[lot.square];
  if (houses === 0) return holdingOf(lot, office).counts[office.player] / lot.group.length;
  const lost = lot.rent[houses] - lot.rent[houses - 1];
  return office.layout.unit + lost / Math.max(lot.houseCost, 1);
}
