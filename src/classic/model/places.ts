import { memoize } from '../../core/engine/lookup.js';
import type { ClassicSite, Money } from './board.js';
import type { ClassicRules } from './rules.js';

/** A square with its derived amounts. All have one shape, with zeros where a field has no meaning. */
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
  readonly houseCost: Money;
  /** What the bank pays for each step of building. */
  readonly resale: Money;
  readonly mortgage: Money;
  readonly interest: Money;
  readonly tax: Money;
}

export interface Tables {
  readonly places: readonly Place[];
  readonly lots: readonly Place[];
  readonly streets: readonly Place[];
  /** -1 on a board without one. */
  readonly jail: number;
}

const groupOf = (site: ClassicSite) => 'group' in site && site.group;

function placeOf(site: ClassicSite, square: number, rules: ClassicRules): Place {
  const isLot = 'group' in site;
  const price = isLot ? site.price : 0;
  const houseCost = site.kind === 'street' ? site.houseCost : 0;
  const mortgage = Math.floor((price * rules.mortgagePercent) / 100);
  return {
    square,
    kind: site.kind,
    name: site.name,
    isLot,
    group: [...rules.board.keys()].filter((at) => isLot && groupOf(rules.board[at]) === site.group),
    price,
    rent: [...(site.kind === 'utility' ? site.rentDiceMultiplier : isLot ? site.rent : [])],
    houseCost,
    resale: Math.floor((houseCost * rules.buildingResalePercent) / 100),
    mortgage,
    interest: Math.ceil((mortgage * rules.interestPercent) / 100),
    tax: site.kind === 'tax' ? site.tax : 0,
  };
}

export const tablesOf = /* @__PURE__ */ memoize((rules: ClassicRules): Tables => {
  const places = rules.board.map((site, square) => placeOf(site, square, rules));
  return {
    places,
    lots: places.filter(({ isLot }) => isLot),
    streets: places.filter(({ kind }) => kind === 'street'),
    jail: places.findIndex(({ kind }) => kind === 'jail'),
  };
});

/** A square's number, after any number of laps in either direction. */
export function wrap(square: number, size: number): number {
  return ((square % size) + size) % size;
}
