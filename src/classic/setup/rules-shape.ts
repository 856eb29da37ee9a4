import * as v from 'valibot';
import { listOf, text, wholeNumber } from '../../core/model/shape.js';
import { DECK_NAMES } from '../model/board.js';

const MAX_LIST = 500;

/** Small enough that no product of rules leaves the whole numbers that a double holds exactly. */
export const money = (min = 0) => wholeNumber(min, 1e9);

export const speedDieFace = () => v.union([wholeNumber(1, 100), v.picklist(['bus', 'mrMonopoly'])]);

function siteShape() {
  const site = <const Kind extends string, Fields extends v.ObjectEntries>(
    kinds: Kind[],
    fields: Fields,
  ) => v.strictObject({ kind: v.picklist(kinds), name: text(), ...fields });
  const lot = { group: text(), price: money() };
  return v.variant('kind', [
    site(['street'], { ...lot, rent: listOf(money(), 6, 6), houseCost: money() }),
    site(['station'], { ...lot, rent: listOf(money(), 1, MAX_LIST) }),
    site(['utility'], { ...lot, rentDiceMultiplier: listOf(money(), 1, MAX_LIST) }),
    site(['tax'], { tax: money() }),
    site(['go', 'jail', 'freeParking', 'goToJail', ...DECK_NAMES], {}),
  ]);
}

function cardShape() {
  const card = <const Type extends string, Fields extends v.ObjectEntries>(
    types: Type[],
    fields: Fields,
  ) => v.strictObject({ type: v.picklist(types), ...fields, text: v.optional(text(500)) });
  return v.variant('type', [
    card(['advanceTo', 'moveBackTo'], { to: wholeNumber() }),
    card(['moveBack'], { spaces: wholeNumber(1, MAX_LIST) }),
    card(['nearestStation'], { rentMultiplier: wholeNumber(0, 1000) }),
    card(['nearestUtility'], { diceMultiplier: money() }),
    card(['goToJail', 'getOutOfJail'], {}),
    card(['collect', 'pay', 'payEach', 'collectFromEach', 'payOrDrawChance'], { amount: money() }),
    card(['repairs'], { perHouse: money(), perHotel: money() }),
  ]);
}

/** Rules whose default depends on another rule have none here. */
export function rulesShape() {
  const count = (fallback: number, min = 0, max = 1e9) =>
    v.optional(wholeNumber(min, max), fallback);
  const flag = (fallback: boolean) => v.optional(v.boolean(), fallback);
  const deck = v.optional(listOf(cardShape(), 0, MAX_LIST));
  return v.strictObject({
    edition: v.optional(v.picklist(['uk', 'us', 'uk-1996']), 'uk'),
    currency: v.optional(v.pipe(v.string(), v.maxLength(10))),
    board: v.optional(listOf(siteShape(), 2, MAX_LIST)),
    decks: v.optional(v.strictObject({ chance: deck, communityChest: deck })),
    dice: v.optional(v.strictObject({ count: count(2, 1, 10), sides: count(6, 2, 100) }), {}),
    manualDice: flag(false),
    maxPlayers: count(6, 2, 12),
    startingCash: count(1500),
    salary: count(200),
    doublesToJail: count(3, 1, 100),
    jailFine: count(50),
    jailTurns: v.optional(wholeNumber(1, 100)),
    houses: count(32),
    hotels: count(12),
    housesPerHotel: v.optional(wholeNumber(1, 4)),
    groupRentMultiplier: count(2, 1, 1000),
    doubleRentWhileMortgaged: v.optional(v.boolean()),
    mortgagePercent: count(50, 0, 100),
    interestPercent: count(10, 0, 1000),
    buildingResalePercent: count(50, 0, 100),
    minimumBid: count(1, 1),
    maxOffersPerTurn: count(3, 0, 1000),
    maxRounds: v.optional(v.nullable(wholeNumber(1)), null),
    shortGame: flag(false),
    dealtDeeds: v.optional(wholeNumber(0, MAX_LIST)),
    endAtFirstBankruptcy: v.optional(v.boolean()),
    speedDie: flag(false),
    speedDieCash: count(1000),
    speedDieFaces: v.optional(listOf(speedDieFace(), 1, 100), [
      1,
      2,
      3,
      'bus',
      'mrMonopoly',
      'mrMonopoly',
    ]),
    auctions: flag(true),
    freeParkingJackpot: flag(false),
    freeParkingBonus: count(0),
    doubleSalaryOnGo: flag(false),
    rentInJail: flag(true),
    unlimitedBuildings: flag(false),
    evenBuilding: flag(true),
    lapBeforeBuying: flag(false),
    trading: flag(true),
    rollAgainAfterJailDouble: flag(false),
  });
}
