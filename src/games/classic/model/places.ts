import { flawUnless } from '../../../core/kit/flaws.js';
import type { RuleError } from '../../../core/model/errors.js';
import { classicProblem } from '../words/problems.js';
import type { ClassicSite, Money } from './board.js';
import { HOTEL, isLot } from './board.js';
import type { ClassicRules } from './rules.js';

/** What stands on a lot when its `houses` has one value. */
export interface Level {
  readonly houses: number;
  /** The name of the building, which is empty for the bare lot. */
  readonly building: string;
  /** The list price of building this level on the one below it. */
  readonly price: Money;
  /** The list price of this level and of all those below it. */
  readonly value: Money;
  /** What the bank pays for this level and for all those below it. */
  readonly resale: Money;
  readonly rentMultiplier: number;
  next: Level | undefined;
}

/** A square with its derived amounts. Every square has every field, with 0 where one has no meaning. */
export interface Place {
  readonly square: number;
  readonly kind: ClassicSite['kind'];
  readonly name: string;
  readonly isLot: boolean;
  /** The squares of its group, itself among them. */
  readonly group: readonly number[];
  readonly price: Money;
  /** For a utility, the multipliers of the dice. */
  readonly rent: readonly Money[];
  /** The list price of its first building. */
  readonly houseCost: Money;
  /** By the value of `houses`. There is a gap below the hotel if a hotel replaces fewer than 4 houses. */
  readonly levels: readonly Level[];
  readonly mortgage: Money;
  readonly interest: Money;
  readonly tax: Money;
}

export interface Places {
  readonly places: readonly Place[];
  readonly lots: readonly Place[];
  readonly streets: readonly Place[];
  /** -1 on a board without one. */
  readonly jail: number;
}

const groupOf = (site: ClassicSite) => isLot(site) && site.group;

function levelsOf(site: ClassicSite, rules: ClassicRules): Level[] {
  const bare = { houses: 0, building: '', price: 0, value: 0, resale: 0, rentMultiplier: 1 };
  let top: Level = { ...bare, next: undefined };
  const levels = [top];
  function add(houses: number, building: string, price: Money, rentMultiplier = 1): void {
    const value = top.value + price;
    const resale = top.resale + Math.floor((price * rules.buildingResalePercent) / 100);
    top.next = { houses, building, price, value, resale, rentMultiplier, next: undefined };
    top = top.next;
    levels[houses] = top;
  }
  if (site.kind === 'street' && site.rent.length === 1) return levels;
  const houseCost = site.kind === 'street' ? site.houseCost : 0;
  if (site.kind === 'street') {
    while (top.houses < rules.housesPerHotel) add(top.houses + 1, 'house', houseCost);
    add(HOTEL, 'hotel', houseCost);
  }
  for (const { name, on, price = houseCost, rentMultiplier } of rules.buildings ?? []) {
    if (on === site.kind) add(top.houses + 1, name, price, rentMultiplier);
  }
  return levels;
}

function placeOf(site: ClassicSite, square: number, rules: ClassicRules): Place {
  const lot = isLot(site) ? site : undefined;
  const price = lot?.price ?? 0;
  const levels = levelsOf(site, rules);
  const mortgage = Math.floor((price * rules.mortgagePercent) / 100);
  return {
    square,
    kind: site.kind,
    name: site.name,
    isLot: lot !== undefined,
    group: [...rules.board.keys()].filter((at) => groupOf(rules.board[at]) === lot?.group),
    price,
    rent: [...(lot?.kind === 'utility' ? lot.rentDiceMultiplier : (lot?.rent ?? []))],
    houseCost: levels[1]?.price ?? 0,
    levels,
    mortgage,
    interest: Math.ceil((mortgage * rules.interestPercent) / 100),
    tax: site.kind === 'tax' ? site.tax : 0,
  };
}

export function placesOf(rules: ClassicRules): Places {
  const places = rules.board.map((site, square) => placeOf(site, square, rules));
  return {
    places,
    lots: places.filter(({ isLot }) => isLot),
    streets: places.filter(({ kind }) => kind === 'street'),
    jail: places.findIndex(({ kind }) => kind === 'jail'),
  };
}

/** The name of the building that `houses` stands for on a square, if it is one of `rules.buildings`. */
export function furtherBuilding(
  {
    rules,
  }: { readonly rules: Pick<ClassicRules, 'buildings'> & { board: readonly { kind: string }[] } },
  square: number,
  houses: number,
): string | undefined {
  const { kind } = rules.board[square];
  const levels = rules.buildings?.filter(({ on }) => on === kind);
  return levels?.[houses - 1 - (kind === 'street' ? HOTEL : 0)]?.name;
}

/** A square's number, after any number of laps in either direction. */
export function wrap(square: number, size: number): number {
  return ((square % size) + size) % size;
}

/** The odds of a card or a square that moves no token. */
export const stays = () => 'stay' as const;

/** For a card or a square that needs a certain kind of square. */
export function flawUnlessOnBoard(kind: string, { board }: ClassicRules): RuleError | undefined {
  return flawUnless(
    board.some((site) => site.kind === kind),
    '',
    classicProblem('needs-square'),
    { kind },
  );
}
