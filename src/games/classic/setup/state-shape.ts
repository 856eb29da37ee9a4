import * as v from 'valibot';
import { bySquare, wholeNumber } from '../../../core/model/shape.js';
import { type AddedFields, stateParser } from '../../../core/rules/stored.js';
import { playerFields } from '../../../core/storage/saves.js';
import { DECK_NAMES } from '../model/board.js';
import type { ClassicRulebook } from '../model/game.js';
import { fortune, money } from '../model/shapes.js';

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
    square: v.strictObject({ owner: count, houses: count, mortgaged: flag }),
    decks: v.strictObject({ chance: counts, communityChest: counts }),
  };
}

export function positionShape({ position = {} }: AddedFields) {
  const count = money();
  const { player, square, decks } = shared(count);
  const added: object = position;
  return v.partial(
    v.strictObject({
      current: count,
      round: wholeNumber(1, 1e9),
      players: v.array(v.partial(v.strictObject(player))),
      squares: bySquare(v.partial(square)),
      decks: v.partial(decks),
      jackpot: count,
      ...added,
    }),
  );
}

export function stateShape(rulebook: ClassicRulebook, added: AddedFields) {
  const count = wholeNumber();
  const { flag, counts, player, square, decks } = shared(count);
  const seat = { cash: fortune(), interestPaid: counts, estateChanges: count, bankruptAt: count };
  const fields = {
    players: v.array(v.strictObject({ ...playerFields(), ...player, ...seat })),
    squares: v.array(square),
    turn: v.strictObject({ rollDue: flag, doubles: count, diceTotal: count, offers: counts }),
    jackpot: fortune(),
    housesBuilt: count,
    hotelsBuilt: count,
    deedChanges: count,
  };
  return stateParser(rulebook, fields, { decks }, added);
}
