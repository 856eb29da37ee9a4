import { playerOf } from '../../core/kit/players.js';
import type { Money } from '../../games/classic/model/board.js';
import type { ClassicMove } from '../../games/classic/model/moves.js';
import type { Place } from '../../games/classic/model/places.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { costToImprove, improve, isSupplied, nextSite } from '../classic/improving.js';
import type { Group } from '../classic/layout.js';
import { creditOf } from '../classic/raising.js';
import { holdingOf } from '../classic/tactics.js';
import { canSpare, reserveOf } from './reserve.js';
import type { TraderContext } from './values.js';

/** What a lot would add to its own premiums, or half of what it would add to a rival's. */
function stakeIn(view: ClassicView, lot: Place, bot: TraderContext): Money {
  const { group, counts } = holdingOf(lot, bot);
  const premiums = bot.values.premiums[group.index];
  let stake = 0;
  for (let id = 1; id <= view.players.length; id++) {
    if (counts[id] === 0) continue;
    const added = premiums[counts[id] + 1] - premiums[counts[id]];
    stake = Math.max(stake, id === bot.player ? added : added / 2);
  }
  return stake;
}

/** As much of an amount as it could find and keep its reserve. What it could mortgage is cash. */
function within(view: ClassicView, amount: Money, bot: TraderContext): Money {
  const spare = playerOf(view, bot.player).cash - reserveOf(view, bot);
  return spare >= amount ? amount : Math.min(amount, spare + creditOf(view, bot));
}

export function buys(view: ClassicView, { price }: Place, bot: TraderContext): boolean {
  return within(view, price, bot) === price;
}

/** List price, and more to complete or block a group. */
export function lotLimit(view: ClassicView, lot: Place, bot: TraderContext): Money {
  return within(view, lot.price + stakeIn(view, lot, bot), bot);
}

function mostUrgent(view: ClassicView, groups: readonly Group[], bot: TraderContext) {
  let best: Place | undefined;
  let most = 0;
  for (let at = 0; at < groups.length; at++) {
    const site = nextSite(view, groups[at], bot);
    if (site === undefined) continue;
    const urgency = bot.values.urgencies[site.index][view.squares[site.square].houses];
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

/** A station or a utility that can take a building, such as a depot. */
function firstUnbuilt(view: ClassicView, lots: readonly Place[]): Place | undefined {
  return lots.find(
    ({ kind, square, levels }) => kind !== 'street' && levels[view.squares[square].houses].next,
  );
}

/** Its whole groups come first, then the mortgages on its other lots, and then buildings on those. */
function nextProject(view: ClassicView, groups: readonly Group[], bot: TraderContext) {
  const { loose } = bot.estate;
  return (
    mostUrgent(view, groups, bot) ??
    firstMortgaged(view, loose) ??
    (bot.lookup.rules.buildings && firstUnbuilt(view, loose))
  );
}

const without = (groups: readonly Group[], gone: Group) => groups.filter((group) => group !== gone);

/** Improves a lot if it can spare the cash. If the bank has no building for it, another will do. */
function undertake(
  view: ClassicView,
  lot: Place | undefined,
  groups: readonly Group[],
  bot: TraderContext,
): ClassicMove | undefined {
  if (lot === undefined || !canSpare(view, costToImprove(view, lot, bot), bot)) return undefined;
  if (isSupplied(view, lot, bot)) return improve(view, lot, bot);
  const others = without(groups, bot.layout.groupAt[lot.square]);
  if (others.length === groups.length) return undefined;
  return undertake(view, nextProject(view, others, bot), others, bot);
}

/** Puts the cash above its reserve into its next project. */
export function spend(view: ClassicView, bot: TraderContext): ClassicMove | undefined {
  const { player, estate, project, values } = bot;
  const self = playerOf(view, player);
  if (self.cash < values.float) return undefined;
  if (project.isStale(view, self)) project.keep(view, self, nextProject(view, estate.whole, bot));
  return undertake(view, project.value, estate.whole, bot);
}

/** It mortgages the lots in which it has least at stake, and sells the least urgent houses. */
export function regret(view: ClassicView, lot: Place, bot: TraderContext): number {
  const { houses } = view.squares[lot.square];
  if (houses === 0) return holdingOf(lot, bot).counts[bot.player] / lot.group.length;
  const lost = lot.kind === 'street' ? lot.rent[houses] - lot.rent[houses - 1] : lot.rent[0];
  return bot.layout.unit + lost / Math.max(lot.houseCost, 1);
}
