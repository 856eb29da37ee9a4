import { playerOf } from '../../core/kit/players.js';
import { BANK, type PlayerId } from '../../core/model/state.js';
import { isIn, stepsBuilt } from '../../games/classic/operations/holdings.js';
import type { Money } from '../../games/classic/model/board.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import type { Group, Lot } from '../classic/layout.js';
import type { BotContext } from '../classic/tactics.js';
import { WEIGHTS } from './weights.js';
import type { Yields } from './yields.js';

/** What the expert knows beside what every bot does. */
export interface ExpertContext extends BotContext {
  readonly yields: Yields;
}

/** Something that funds could be tied up in, and what it would bring in beyond its cost. */
interface Plan {
  readonly cost: Money;
  readonly profit: Money;
}

/** What some lots of one group are worth to their owner. */
interface Stake {
  /** What they could be mortgaged for or, in a whole group, less what lifting them would cost. */
  readonly funds: Money;
  /** What needs no further outlay. */
  readonly assured: Money;
  readonly plans: readonly Plan[];
}

const NO_STAKE: Stake = { funds: 0, assured: 0, plans: [] };

export function rivalsIn(view: ClassicView): number {
  let count = -1;
  for (const player of view.players) if (isIn(player)) count++;
  return count;
}

/** In a timed game, counting half of the round in hand. */
function roundsLeft({ rules, round }: ClassicView): number {
  return (rules.maxRounds ?? Infinity) - round + 0.5;
}

/** The rivals' rolls over which an outlay can earn its rent. */
export function rollsAhead(view: ClassicView): number {
  return Math.min(WEIGHTS.horizon, roundsLeft(view)) * rivalsIn(view);
}

/** What a player's cash and stakes promise. */
export class Outlook {
  /** What they could spend without selling a building. */
  private funds: Money;
  private assured = 0;
  /** The most profitable for its cost first. */
  private readonly plans: Plan[] = [];

  constructor(
    cash: Money,
    stakes: readonly Stake[],
    private readonly unit: Money,
  ) {
    this.funds = cash;
    for (const { funds, assured, plans } of stakes) {
      this.funds += funds;
      this.assured += assured;
      for (const plan of plans) this.add(plan);
    }
  }

  /** Its worth with so much more cash. A plan that the funds do not reach counts for less. */
  worth(extraCash = 0): Money {
    const reach = WEIGHTS.reach * this.unit;
    let worth = this.funds + extraCash + this.assured;
    let left = this.funds + extraCash - WEIGHTS.float * this.unit;
    for (const { cost, profit } of this.plans) {
      const lacking = Math.max(cost / 2 - left, 0);
      worth += (profit * reach) / (reach + lacking);
      left -= cost;
    }
    return worth;
  }

  private add(plan: Plan): void {
    const { plans } = this;
    const { cost, profit } = plan;
    if (profit <= 0) return;
    let at = plans.length;
    for (; at > 0 && plans[at - 1].profit * cost < profit * plans[at - 1].cost; at--) {
      plans[at] = plans[at - 1];
    }
    plans[at] = plan;
  }
}

/** Values the estates of one position. A deal touches few groups, so the rest are valued once. */
export class Appraisal {
  /** By player, and then by group. */
  private readonly stakes: Stake[][] = [];
  /** The rolls over which a rent is counted. */
  private readonly rolls: number;
  /** How far deeds and buildings count at list price, as they do when a timed game ends. */
  private readonly atList: number;

  constructor(
    private readonly view: ClassicView,
    private readonly bot: ExpertContext,
  ) {
    const left = roundsLeft(view);
    this.rolls = Math.min(WEIGHTS.horizon, WEIGHTS.pace * left) * (rivalsIn(view) + 1);
    this.atList = Math.max(1 - left / WEIGHTS.endgame, 0);
  }

  /** A player's outlook, were they to gain some deeds and lose others. */
  outlook(player: PlayerId, gained: readonly number[] = [], lost: readonly number[] = []): Outlook {
    const { view, bot } = this;
    const { groupAt, lotAt, unit } = bot.layout;
    const owns = ({ square }: Lot) =>
      view.squares[square].owner === player ? !lost.includes(square) : gained.includes(square);
    const held = this.stakesOf(player);
    const stakes = [...held];
    const revalue = (square: number) => {
      const group = groupAt[square];
      if (stakes[group.index] !== held[group.index]) return;
      stakes[group.index] = this.stakeIn(group, group.lots.filter(owns));
    };
    gained.forEach(revalue);
    lost.forEach(revalue);
    let { cash } = playerOf(view, player);
    for (const square of gained) if (view.squares[square].mortgaged) cash -= lotAt[square].interest;
    return new Outlook(cash, stakes, unit);
  }

  private stakesOf(player: PlayerId): Stake[] {
    const owns = ({ square }: Lot) => this.view.squares[square].owner === player;
    this.stakes[player] ??= this.bot.ownership.holdings.map(({ group, counts }) =>
      counts[player] === 0 ? NO_STAKE : this.stakeIn(group, group.lots.filter(owns)),
    );
    return this.stakes[player];
  }

  private stakeIn(group: Group, owned: readonly Lot[]): Stake {
    if (owned.length === 0) return NO_STAKE;
    const isWhole = group.streets && owned.length === group.lots.length;
    return isWhole ? this.wholeStake(group) : this.looseStake(group, owned);
  }

  /** Its plans are the steps of building, each taken on every street. */
  private wholeStake({ lots }: Group): Stake {
    const { view, bot, rolls, atList } = this;
    const plans = bot.yields.of[lots[0].square].built.map(() => ({ cost: 0, profit: 0 }));
    let funds = 0;
    let assured = 0;
    for (const { square, price, mortgage, interest, houseCost, resale } of lots) {
      const { houses, mortgaged } = view.squares[square];
      const { smoothed } = bot.yields.of[square];
      const level = stepsBuilt(houses, bot.lookup.rules);
      const building = resale + atList * (houseCost - resale);
      if (mortgaged) funds -= mortgage + interest;
      assured +=
        mortgage + atList * (price - mortgage) + level * building + rolls * smoothed[level];
      for (let step = level + 1; step < plans.length; step++) {
        plans[step].cost += houseCost;
        plans[step].profit += rolls * (smoothed[step] - smoothed[step - 1]) + building - houseCost;
      }
    }
    return { funds, assured, plans };
  }

  /** Its one plan is to keep the lots clear of mortgages. */
  private looseStake(group: Group, owned: readonly Lot[]): Stake {
    const { view, bot, rolls, atList } = this;
    const plan = { cost: 0, profit: 0 };
    let funds = 0;
    let assured = group.streets ? this.optionOn(group, owned.length) : 0;
    for (const { square, price, mortgage, interest } of owned) {
      const rents = WEIGHTS.bareRent * rolls * bot.yields.of[square].bare[owned.length - 1];
      const { mortgaged } = view.squares[square];
      if (!mortgaged) funds += mortgage;
      assured += atList * (price - mortgage);
      plan.cost += mortgage;
      plan.profit += mortgaged ? rents - interest : rents;
    }
    return { funds, assured, plans: [plan] };
  }

  /** Part of a group holds a share of the profit that it would make, whole and built up. */
  private optionOn({ index, lots }: Group, count: number): Money {
    const { bot, rolls } = this;
    const { earns, cost } = bot.yields.bestOf[index];
    const isOpen = bot.ownership.holdings[index].counts[BANK] > 0;
    const lacksOne = count === lots.length - 1;
    const share =
      (isOpen ? WEIGHTS.openOption : WEIGHTS.option) * (lacksOne ? 1 : WEIGHTS.foothold);
    return share * Math.max(rolls * earns - cost, 0);
  }
}
