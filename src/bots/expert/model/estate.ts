import type { PlayerId } from '../../../core/model/state.js';
import type { Holdings } from './holdings.js';
import type { Group, Position } from './position.js';

/** One use for money: some levels of building, or keeping some lots free of mortgages. */
interface Investment {
  cost: number;
  /** The rent that it adds for each turn of an opponent. */
  earns: number;
}

/** A summary of one player's lots, without their cash. Every rent is for one opponent's turn. */
export class Estate {
  /** What mortgaging the lots that cannot be built on would raise, less lifting those that can. */
  credit = 0;
  /** What selling every building and mortgaging every lot would raise. */
  proceeds = 0;
  /** What the lots and buildings count for when a game ends on wealth. */
  worth = 0;
  /** The rent as things stand. */
  rent = 0;
  /** The rent if money were no limit. */
  fullRent = 0;
  /** How often an opponent lands on a lot that can be built on. */
  visits = 0;
  /** The part of the rent that comes from those lots, once their mortgages are lifted. */
  private builtRent = 0;
  /** What selling their buildings and mortgaging them would raise. */
  private builtProceeds = 0;
  /** The best return first. */
  private readonly investments: Investment[] = [];

  constructor(position: Position, holdings: Holdings, player: PlayerId) {
    const streets = { cost: 0, earns: 0 };
    const others = { cost: 0, earns: 0 };
    for (const group of position.board.groups) {
      const owned = holdings.count(group.index, player);
      if (owned === 0) continue;
      const canBuild = isBuildingGround(position, player, group, owned);
      const bare = group.isStreets ? streets : others;
      this.addLots(position, player, group, owned, canBuild ? undefined : bare);
      if (canBuild) this.planBuilding(position, player, group, owned);
    }
    this.plan(streets);
    this.plan(others);
    this.fullRent += this.builtRent;
  }

  /**
   * The rent after some funds have been invested as well as possible. The funds include `credit`.
   * Below zero, buildings have had to be sold.
   */
  rentWith(funds: number): number {
    if (funds < 0) return this.builtRent * Math.max(1 + funds / (this.builtProceeds || 1), 0);
    let rent = this.builtRent;
    let left = funds;
    for (const { cost, earns } of this.investments) {
      if (cost > left) return rent + (earns * left) / cost;
      rent += earns;
      left -= cost;
    }
    return rent;
  }

  /** Lots that cannot be built on are added to `bare`, the investment of not mortgaging them. */
  private addLots(
    { owners, levels, mortgaged }: Position,
    player: PlayerId,
    group: Group,
    owned: number,
    bare: Investment | undefined,
  ): void {
    for (const lot of group.lots) {
      if (owners[lot.index] !== player) continue;
      const level = levels[lot.index];
      const earnings = lot.earnings[owned - 1];
      const earns = earnings[Math.min(level, earnings.length - 1)];
      const isMortgaged = mortgaged[lot.index];
      const loan = isMortgaged ? lot.mortgage : 0;
      const interest = isMortgaged ? lot.interest : 0;
      this.worth += lot.price - loan + level * lot.buildingCost;
      this.proceeds += lot.mortgage - loan + level * lot.resale;
      if (!isMortgaged) this.rent += earns;
      if (bare) {
        this.credit += lot.mortgage - loan;
        bare.cost += lot.mortgage + interest;
        bare.earns += earns;
      } else {
        this.credit -= loan + interest;
        this.visits += lot.visits;
        this.builtRent += earns;
        this.builtProceeds += lot.mortgage + level * lot.resale;
      }
    }
  }

  /** Plans a group level by level. A level that leads up to a better one is merged with it. */
  private planBuilding(position: Position, player: PlayerId, group: Group, owned: number): void {
    const { owners, levels, board } = position;
    const steps: Investment[] = [];
    let houses = position.housesLeft;
    for (let level = 1; level < group.lots[0].earnings[owned - 1].length; level++) {
      const usesHouses = group.isStreets && level <= board.houseLevels;
      const step = { cost: 0, earns: 0 };
      for (const { index, earnings, buildingCost } of group.lots) {
        if (owners[index] !== player || levels[index] >= level) continue;
        if (usesHouses && --houses < 0) break;
        step.cost += buildingCost;
        step.earns += earnings[owned - 1][level] - earnings[owned - 1][level - 1];
      }
      for (let last = steps.at(-1); last && isBetter(step, last); last = steps.at(-1)) {
        step.cost += last.cost;
        step.earns += last.earns;
        steps.pop();
      }
      if (step.earns > 0) steps.push(step);
      if (houses < 0) break;
    }
    for (const step of steps) this.plan(step);
  }

  private plan(investment: Investment): void {
    if (investment.earns <= 0) return;
    const { investments } = this;
    let at = investments.length;
    for (; at > 0 && isBetter(investment, investments[at - 1]); at--) {
      investments[at] = investments[at - 1];
    }
    investments[at] = investment;
    this.fullRent += investment.earns;
  }
}

/** A station that could have a building is still free to be mortgaged, until it has one. */
function isBuildingGround(position: Position, player: PlayerId, group: Group, owned: number) {
  if (group.lots[0].earnings[owned - 1].length === 1) return false;
  const { owners, levels } = position;
  return (
    group.isStreets || group.lots.some(({ index }) => owners[index] === player && levels[index] > 0)
  );
}

function isBetter(a: Investment, b: Investment): boolean {
  return a.earns * b.cost > b.earns * a.cost;
}
