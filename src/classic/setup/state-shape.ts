import * as v from 'valibot';
import { bySquare, listOf, wholeNumber } from '../../core/model/shape.js';
import { playerFields, savedRules, stateFields } from '../../core/storage/saves.js';
import { goodsShape } from '../deals/trade.js';
import { DECK_NAMES, HOTEL } from '../model/board.js';
import { PAYMENT_REASONS } from '../model/payments.js';
import { money } from './rules-shape.js';

// A save that lacks a house rule is a game without it.
// biome-ignore format: a name on each line would hide the shapes
const SAVED_RULES = [
  'edition', 'currency', 'board', 'decks', 'dice', 'manualDice', 'maxPlayers', 'startingCash',
  'salary', 'doublesToJail', 'jailFine', 'jailTurns', 'houses', 'hotels', 'housesPerHotel',
  'groupRentMultiplier', 'doubleRentWhileMortgaged', 'mortgagePercent', 'interestPercent',
  'buildingResalePercent', 'minimumBid', 'maxOffersPerTurn', 'maxRounds', 'endAtFirstBankruptcy',
];

const fields = v.strictObject;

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
    square: fields({ owner: count, houses: wholeNumber(0, HOTEL), mortgaged: flag }),
    decks: fields({ chance: counts, communityChest: counts }),
  };
}

export function positionShape() {
  const count = money();
  const { player, square, decks } = shared(count);
  return v.partial(
    fields({
      current: count,
      round: wholeNumber(1, 1e9),
      players: v.array(v.partial(fields(player))),
      squares: bySquare(v.partial(square)),
      decks: v.partial(decks),
      jackpot: count,
    }),
  );
}

export function stateShape() {
  const count = wholeNumber();
  // No rule caps what a game may pile up, and whatever can be saved must load.
  const fortune = wholeNumber(0, Number.MAX_VALUE);
  const { flag, counts, player, square, decks } = shared(count);
  const tagged = (types: string[], entries: v.ObjectEntries) =>
    fields({ ...entries, type: v.picklist(types) });
  const reason = v.picklist(PAYMENT_REASONS);
  const debt = { debtor: count, creditor: count, amount: count, reason, square: v.nullable(count) };
  const goods = goodsShape();
  const prize = v.picklist(['lot', 'house', 'hotel']);
  const phase = v.variant('type', [
    tagged(['roll', 'endTurn', 'triples', 'over'], {}),
    tagged(['buy'], { square: count }),
    tagged(['auction'], { square: count, prize, bid: count, leader: count, bidders: counts }),
    tagged(['debt'], debt),
    tagged(['trade'], {
      id: count,
      from: count,
      to: count,
      give: goods,
      take: goods,
      debt: v.nullable(fields(debt)),
    }),
    tagged(['rentRoll'], { square: count, multiplier: count }),
    tagged(['payOrDraw'], { amount: count }),
    tagged(['bus'], { steps: listOf(wholeNumber(1, 1000), 1, 3) }),
  ]);
  const step = v.variant('type', [
    tagged(['charge'], debt),
    tagged(['leaveJail', 'mrMonopoly'], { player: count }),
    tagged(['auction'], { square: count }),
  ]);
  const common = stateFields();
  return fields({
    ...common,
    rules: savedRules(SAVED_RULES),
    players: v.array(
      fields({
        ...playerFields(),
        ...player,
        cash: fortune,
        interestPaid: counts,
        estateChanges: count,
        bankruptAt: count,
      }),
    ),
    squares: v.array(square),
    phase,
    turn: fields({ rollDue: flag, doubles: count, diceTotal: count, offers: counts }),
    jackpot: fortune,
    housesBuilt: count,
    hotelsBuilt: count,
    deedChanges: count,
    hidden: fields({ ...common.hidden.entries, decks, agenda: v.array(step) }),
  });
}
