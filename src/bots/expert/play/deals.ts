import type { PlayerId } from '../../../core/model/state.js';
import type { Group, Lot, Position } from '../model/position.js';
import type { Scenario } from '../model/scenario.js';

export const D = { sell: 1, loose: 1, sweeten: 0, stations: 1 };

/** The lots of a trade, before cash evens it out. `give` and `take` are from the player's side. */
export interface Deal {
  readonly player: PlayerId;
  readonly other: PlayerId;
  readonly give: readonly Lot[];
  readonly take: readonly Lot[];
}

/** A player's lots in a group, or none if buildings keep them from being traded. */
function tradableShare({ lots }: Group, { owners, levels }: Position, player: PlayerId): Lot[] {
  const share = lots.filter(({ index }) => owners[index] === player);
  return share.some(({ index }) => levels[index] > 0) ? [] : share;
}

/** The deals that are worth pricing with one other player. Each moves whole shares of groups. */
function dealsWith({ position, holdings }: Scenario, player: PlayerId, other: PlayerId): Deal[] {
  const { board } = position;
  const shared = board.groups
    .filter(
      (group) => holdings.count(group.index, player) > 0 && holdings.count(group.index, other) > 0,
    )
    .filter((group) => group.isStreets || D.stations)
    .map((group) => ({
      mine: tradableShare(group, position, player),
      theirs: tradableShare(group, position, other),
      completes:
        holdings.count(group.index, player) + holdings.count(group.index, other) >= group.needed,
    }));
  const deals: Deal[] = [];
  const add = (give: readonly Lot[], take: readonly Lot[]) => {
    if (give.length + take.length > 0) deals.push({ player, other, give, take });
  };
  for (const wanted of shared) {
    if (D.loose || wanted.completes) add([], wanted.theirs);
    if (D.sell && (D.loose || wanted.completes)) add(wanted.mine, []);
    for (const spared of shared) {
      if (spared !== wanted && (D.loose > 1 || wanted.completes || spared.completes))
        add(spared.mine, wanted.theirs);
    }
    if (D.sweeten && wanted.completes) {
      const spare = board.groups
        .filter(
          (g) => holdings.count(g.index, other) === 0 && holdings.count(g.index, player) < g.needed,
        )
        .map((g) => tradableShare(g, position, player))
        .filter((s) => s.length);
      for (const s of spare) add(s, wanted.theirs);
      if (D.sweeten > 1) {
        add(spare.flat(), wanted.theirs);
        for (const spared of shared)
          if (spared !== wanted && spared.completes)
            add([...spared.mine, ...spare.flat()], wanted.theirs);
      }
    }
  }
  return deals;
}

/** The other players come in turn order from the next one, so that equal deals favour no seat. */
export function dealsFor(scenario: Scenario, player: PlayerId): Deal[] {
  const { playing } = scenario.position;
  const at = playing.indexOf(player);
  const others = [...playing.slice(at + 1), ...playing.slice(0, at)];
  return others.flatMap((other) => dealsWith(scenario, player, other));
}

function listValue(lots: readonly Lot[], { mortgaged }: Position): number {
  return lots.reduce((sum, lot) => sum + lot.price - (mortgaged[lot.index] ? lot.mortgage : 0), 0);
}

function interestOn(lots: readonly Lot[], { mortgaged }: Position): number {
  return lots.reduce((sum, lot) => sum + (mortgaged[lot.index] ? lot.interest : 0), 0);
}

/** What the player might pay in a deal. Below zero, the other player pays. */
export interface Prices {
  /** The price at which the lots change hands at their list prices. */
  readonly list: number;
  /** The ends of the range that the two players' cash allows. */
  readonly lowest: number;
  readonly highest: number;
}

export function pricesOf({ player, other, give, take }: Deal, position: Position): Prices {
  return {
    list: listValue(take, position) - listValue(give, position),
    lowest: interestOn(give, position) - position.cash[other - 1],
    highest: position.cash[player - 1] - interestOn(take, position),
  };
}

export function offerOf({ player, other, give, take }: Deal, price: number) {
  const goods = (lots: readonly Lot[], cash: number) => ({
    cash: Math.max(cash, 0),
    squares: lots.map(({ square }) => square),
    jailCards: 0,
  });
  const type = 'offerTrade';
  return { type, player, to: other, give: goods(give, price), take: goods(take, -price) } as const;
}

function isSameLots(a: readonly Lot[], b: readonly Lot[]): boolean {
  return a.length === b.length && a.every((lot, at) => lot === b[at]);
}

export function isSameDeal(a: Deal, b: Deal): boolean {
  return a.other === b.other && isSameLots(a.give, b.give) && isSameLots(a.take, b.take);
}
