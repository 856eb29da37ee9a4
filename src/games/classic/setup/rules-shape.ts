import * as v from 'valibot';
import { listOf, metaField, text, wholeNumber } from '../../../core/model/shape.js';
import type { AddedFields } from '../../../core/rules/stored.js';
import type { Card, ClassicSite } from '../model/board.js';
import { MAX_LIST, money } from '../model/shapes.js';

/** The fields that any square has, and those that any card has. */
export const siteFields = () => ({ name: text(), ...metaField() });
export const cardFields = () => ({ text: v.optional(text(500)), ...metaField() });

/** Rules whose default depends on another rule have none here. */
export function rulesShape<Site = ClassicSite, Drawn = Card>(
  site: v.GenericSchema<unknown, Site>,
  card: v.GenericSchema<unknown, Drawn>,
  { rules: addedFields }: AddedFields = {},
) {
  const count = (fallback: number, min = 0, max = 1e9) =>
    v.optional(wholeNumber(min, max), fallback);
  const flag = (fallback: boolean) => v.optional(v.boolean(), fallback);
  const speedDieFace = v.union([wholeNumber(1, 100), v.picklist(['bus', 'mrMonopoly'])]);
  const building = v.strictObject({
    name: text(),
    on: v.picklist(['street', 'station', 'utility']),
    stock: money(),
    price: v.optional(money()),
    rentMultiplier: v.optional(wholeNumber(1, 1000)),
  });
  const deck = v.optional(listOf(card, 0, MAX_LIST));
  const added: object = addedFields ?? {};
  return v.strictObject({
    edition: v.optional(v.picklist(['uk', 'us', 'uk-1996']), 'uk'),
    currency: v.optional(v.pipe(v.string(), v.maxLength(10))),
    board: v.optional(listOf(site, 2, MAX_LIST)),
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
    buildings: v.optional(listOf(building, 0, 20)),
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
    speedDieFaces: v.optional(listOf(speedDieFace, 1, 100), [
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
    buildingBidsBeforeLap: v.optional(v.boolean()),
    trading: flag(true),
    rollAgainAfterJailDouble: flag(false),
    ...metaField(),
    ...added,
  });
}
