import { flawUnless } from '../../../core/kit/flaws.js';
import type { Flaw } from '../../../core/model/variant.js';
import type { ClassicSite, Money } from './board.js';
import { isLot } from './board.js';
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

export interface Places {
  readonly places: readonly Place[];
  readonly lots: readonly Place[];
  readonly streets: readonly Place[];
  /** -1 on a board without one. */
  readonly jail: number;
}

const groupOf = (site: ClassicSite) => isLot(site) && site.group;

function placeOf(site: ClassicSite, square: number, rules: ClassicRules): Place {
  const lot = isLot(site) ? site : undefined;
  const price = lot?.price ?? 0;
  const houseCost = site.kind === 'street' ? site.houseCost : 0;
  const mortgage = Math.floor((price * rules.mortgagePercent) / 100);
  return {
    square,
    kind: site.kind,
    name: site.name,
    isLot: lot !== undefined,
    group: [...rules.board.keys()].filter((at) => groupOf(rules.board[at]) === lot?.group),
    price,
    rent: [...(lot?.kind === 'utility' ? lot.rentDiceMultiplier : (lot?.rent ?? []))],
    houseCost,
    resale: Math.floor((houseCost * rules.buildingResalePercent) / 100),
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

/** A square's number, after any number of laps in either direction. */
export function wrap(square: number, size: number): number {
  return ((square % size) + size) % size;
}

/** For a card or a square that needs a certain kind of square. */
export function flawUnlessOnBoard(
  kind: string,
  path: string,
  { board }: ClassicRules,
): Flaw | undefined {
  return flawUnless(
    board.some((site) => site.kind === kind),
    path,
    'needs a {kind} on the board',
    { kind },
  );
}
