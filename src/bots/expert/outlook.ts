import { isIn, stepsBuilt } from '../../classic/ledger/holdings.js';
import type { Money } from '../../classic/model/board.js';
import type { Place } from '../../classic/model/places.js';
import type { ClassicView } from '../../classic/model/state.js';
import { playerOf } from '../../core/kit/players.js';
import { BANK, type PlayerId } from '../../core/model/state.js';
import type { Group } from '../classic/layout.js';
import type { BotContext } from '../classic/tactics.js';
import { WEIGHTS } from './weights.js';
import { bestLevel, type Yields } from './yields.js';

/** What the expert knows beside what every bot does. */
export interface ExpertContext extends BotContext {
  readonly yields: Yields;
}

/** Something that funds could be tied up in, and what it would bring in beyond its cost. */
interface Plan {
  readonly cost: Money;
  readonly profit: Money;
}

export function rivalsIn(view: ClassicView): number {
  let count = -1;
  for (const player of view.players) if (isIn(player)) count++;
  return count;
}

/** What a player's estate promises, were they to gain some deeds and lose others. */
export class Outlook {
  /** What they could spend without selling a building. */
  private funds: Money;
  /** What needs no further outlay. */
  private assured = 0;
  /** The most profitable for its cost first. */
  private readonly plans: Plan[] = [];
  /** The rolls over which a rent is counted. */
  private readonly rolls: number;

  constructor(
    private readonly view: ClassicView,
    private readonly bot: ExpertContext,
    player: PlayerId,
    gained: readonly number[] = [],
    lost: readonly number[] = [],
  ) {
    const { maxRounds } = bot.lookup.rules;
    const rounds = Math.min(WEIGHTS.horizon, (maxRounds ?? Infinity) - view.round + 1);
    this.funds = playerOf(view, player).cash;
    this.rolls = rounds * (rivalsIn(view) + 1);
    const owns = ({ square }: Place) =>
      view.squares[square].owner === player ? !lost.includes(square) : gained.includes(square);
    for (const group of bot.layout.groups) {
      const owned = group.lots.filter(owns);
      if (group.streets && owned.length === group.lots.length) this.addWhole(group);
      else if (owned.length > 0) this.addLoose(group, owned);
    }
  }

  /** Its worth with so much more cash. A plan that the funds do not reach counts for less. */
  worth(extraCash = 0): Money {
    const { unit } = this.bot.layout;
    const reach = WEIGHTS.reach * unit;
    let worth = this.funds + extraCash + this.assured;
    let left = this.funds + extraCash - WEIGHTS.float * unit;
    for (const { cost, profit } of this.plans) {
      const lacking = Math.max(cost / 2 - left, 0);
      worth += (profit * reach) / (reach + lacking);
      left -= cost;
    }
    return worth;
  }

  private plan(cost: Money, profit: Money): void {
    if (profit <= 0) return;
    const { plans } = this;
    let at = plans.length;
    for (; at > 0 && plans[at - 1].profit * cost < profit * plans[at - 1].cost; at--) {
      plans[at] = plans[at - 1];
    }
    plans[at] = { cost, profit };
  }

  private addWhole({ lots }: Group): void {
    const { view, bot, rolls } = this;
    for (const lot of lots) {
      const { houses, mortgaged } = view.squares[lot.square];
      const earns = bot.yields.of[lot.square];
      let level = stepsBuilt(houses, bot.lookup.rules);
      if (mortgaged) this.funds -= lot.mortgage + lot.interest;
      this.assured += lot.mortgage + level * lot.resale + rolls * earns.built[level];
      while (level < earns.built.length - 1) {
        const next = bestLevel(earns, level);
        const added = (earns.built[next] - earns.built[level]) / (next - level);
        for (; level < next; level++) {
          this.plan(lot.houseCost, rolls * added - (lot.houseCost - lot.resale));
        }
      }
    }
  }

  private addLoose(group: Group, owned: readonly Place[]): void {
    const { view, bot, rolls } = this;
    for (const { square, mortgage, interest } of owned) {
      const rents = rolls * bot.yields.of[square].bare[owned.length - 1];
      const { mortgaged } = view.squares[square];
      if (!mortgaged) this.funds += mortgage;
      this.plan(mortgage, mortgaged ? rents - interest : rents);
    }
    if (!group.streets) return;
    const isOpen = group.squares.some((square) => view.squares[square].owner === BANK);
    const share = isOpen ? WEIGHTS.openOption : WEIGHTS.option;
    this.assured += ((share * owned.length) / (group.lots.length - 1)) * this.promiseOf(group);
  }

  /** The profit of a group, were it whole and built up to its best. */
  private promiseOf({ lots }: Group): Money {
    let promise = 0;
    for (const { square, houseCost } of lots) {
      const earns = this.bot.yields.of[square];
      const level = bestLevel(earns, 0);
      promise += this.rolls * earns.built[level] - level * houseCost;
    }
    return Math.max(promise, 0);
  }
}
