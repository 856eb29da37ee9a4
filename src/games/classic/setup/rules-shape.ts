import * as v from 'valibot';
import { listOf, metaField, text, wholeNumber } from '../../../core/model/shape.js';
import { speedDieFace } from '../optional/speed-die/roll.js';
import type { Card, ClassicSite } from '../model/board.js';
import type { Rulebook } from '../model/house-rule.js';
import { fieldsAddedBy } from '../model/house-rule.js';
import { MAX_LIST, oneIn } from '../model/shapes.js';

/** Rules whose default depends on another rule have none here. */
export function rulesShape({ squares, cards, houseRules }: Rulebook) {
  const count = (fallback: number, min = 0, max = 1e9) =>
    v.optional(wholeNumber(min, max), fallback);
  const flag = (fallback: boolean) => v.optional(v.boolean(), fallback);
  const site = oneIn<ClassicSite>(squares, 'kind', { name: text() }, metaField());
  const card = oneIn<Card>(cards, 'type', {}, { text: v.optional(text(500)), ...metaField() });
  const deck = v.optional(listOf(card, 0, MAX_LIST));
  const added: object = fieldsAddedBy(houseRules, 'ruleFields');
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
    ...metaField(),
    ...added,
  });
}
