import * as v from 'valibot';
import { bySquare, wholeNumber } from '../../../core/model/shape.js';
import { commonFields, playerFields } from '../../../core/storage/saves.js';
import { DECK_NAMES, HOTEL } from '../model/board.js';
import type { Rulebook } from '../model/house-rule.js';
import { fieldsAddedBy } from '../model/house-rule.js';
import { fortune, money, oneIn } from '../model/shapes.js';

// A save that lacks a house rule is a game without it.
// biome-ignore format: a name on each line would hide the shapes
export const SAVED_RULES = [
  'edition', 'currency', 'board', 'decks', 'dice', 'manualDice', 'maxPlayers', 'startingCash',
  'salary', 'doublesToJail', 'jailFine', 'jailTurns', 'houses', 'hotels', 'housesPerHotel',
  'groupRentMultiplier', 'doubleRentWhileMortgaged', 'mortgagePercent', 'interestPercent',
  'buildingResalePercent', 'minimumBid', 'maxOffersPerTurn', 'maxRounds', 'endAtFirstBankruptcy',
];

function shared(count: v.GenericSchema<number>) {
  const flag = v.boolean();
  const counts = v.array(count);
  const jailCards = v.array(v.picklist(DECK_NAMES));
  return {
    flag,
    counts,
    player: {
      square: count,
      cash: count,
      inJail: flag,
      jailRolls: count,
      jailCards,
      lapped: flag,
      bankrupt: flag,
    },
    square: v.strictObject({ owner: count, houses: wholeNumber(0, HOTEL), mortgaged: flag }),
    decks: v.strictObject({ chance: counts, communityChest: counts }),
  };
}

export function positionShape({ houseRules }: Rulebook) {
  const count = money();
  const { player, square, decks } = shared(count);
  const added: object = fieldsAddedBy(houseRules, 'positionFields');
  return v.partial(
    v.strictObject({
      current: count,
      round: wholeNumber(1, 1e9),
      players: v.array(v.partial(v.strictObject(player))),
      squares: bySquare(v.partial(square)),
      decks: v.partial(decks),
      ...added,
    }),
  );
}

export function stateShape({ phases, steps, houseRules }: Rulebook) {
  const count = wholeNumber();
  const { flag, counts, player, square, decks } = shared(count);
  return v.strictObject({
    ...commonFields(),
    players: v.array(
      v.strictObject({
        ...playerFields(),
        ...player,
        cash: fortune(),
        interestPaid: counts,
        estateChanges: count,
        bankruptAt: count,
      }),
    ),
    squares: v.array(square),
    phase: oneIn(phases, 'type'),
    turn: v.strictObject({ rollDue: flag, doubles: count, diceTotal: count, offers: counts }),
    housesBuilt: count,
    hotelsBuilt: count,
    deedChanges: count,
    ...fieldsAddedBy(houseRules, 'stateFields'),
    hidden: v.strictObject({
      random: v.unknown(),
      decks,
      agenda: v.array(oneIn(steps, 'type')),
      ...fieldsAddedBy(houseRules, 'hiddenFields'),
    }),
  });
}
