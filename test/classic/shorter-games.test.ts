import { bankStock, createGame, netWorth, standings } from 'board-rules';
import { describe, expect, test } from 'vitest';
import {
  ada,
  BROWNS,
  bo,
  CHANCE,
  cash,
  cy,
  DARK_BLUES,
  due,
  houses,
  MAYFAIR,
  PARK_LANE,
  play,
  refusal,
  start,
} from './table.js';

const visit = (player) => [player.rolls(4, 6), player.endsTurn];
const round = [ada, bo, cy].flatMap(visit);

describe('a limit on rounds', () => {
  const lastRound = (position) => start({ rules: { maxRounds: 5 }, round: 5, ...position });

  test('ends the game when the last player’s turn does, and ties share', () => {
    const before = start({ rules: { maxRounds: 2 }, players: [{}, { cash: 1499 }] });
    const game = play(before, ...round, ...round.slice(0, -1));
    expect(game.outcome).toBeNull();
    expect(play(game, cy.endsTurn).outcome).toEqual({ reason: 'max-rounds', winners: [1, 3] });
  });

  test('worth is cash, clear deeds at list price, half of mortgaged ones, and buildings at cost', () => {
    const deeds = [bo.owns(BROWNS, [4, 5]), bo.ownsMortgaged([PARK_LANE]), cy.owns([MAYFAIR])];
    const game = play(lastRound({ players: [{}, { cash: 1156 }], deeds }), ...round);
    expect(standings(game).map(({ name, score }) => [name, score])).toEqual([
      ['Bo', 1156 + 120 + 175 + 9 * 50],
      ['Cy', 1900],
      ['Ada', 1500],
    ]);
    expect(game.outcome.winners).toEqual([2]);
  });

  test('a bankruptcy in the last turn is settled first', () => {
    const before = lastRound({ current: 3, players: [{}, {}, { cash: 0 }], deeds: [cy.owns([5])] });
    const game = play(before, cy.rolls(1, 3), cy.goesBankrupt, bo.bids(199), ada.passes);
    expect(game.outcome).toEqual({ reason: 'max-rounds', winners: [2] });
  });

  test('rounds go on being counted without player 1', () => {
    const game = play(lastRound({ players: [{ bankrupt: true }] }), ...visit(bo), ...visit(cy));
    expect(game.outcome).toEqual({ reason: 'max-rounds', winners: [2, 3] });
  });
});

describe('the short game', () => {
  const short = ({ rules = {}, ...position }) =>
    start({ rules: { shortGame: true, ...rules }, deeds: [], ...position });

  test('deals three deeds to each player, free, as the seed falls', () => {
    const dealt = (seed) =>
      createGame({ variant: 'classic', players: 6, seed, rules: { shortGame: true } });
    const { squares, players, rules } = dealt(1);
    for (const { id, cash } of players) {
      const held = rules.board.filter((_, square) => squares[square].owner === id);
      expect([cash, held.map((site) => 'price' in site)]).toEqual([1500, [true, true, true]]);
    }
    expect(dealt(1).squares).toEqual(squares);
    expect(dealt(2).squares).not.toEqual(squares);
  });

  test('a hotel needs three houses, so it is the fourth step, and charges a hotel’s rent', () => {
    expect(refusal(short({ deeds: [bo.owns(BROWNS, [2, 3])] }), bo.builds(3))).toBe(
      'uneven-building',
    );
    const game = play(short({ deeds: [bo.owns(BROWNS, 3)] }), bo.builds(3));
    expect(houses(game, BROWNS)).toEqual([3, 5]);
    expect(bankStock(game)).toEqual({ houses: 29, hotels: 11 });
    expect(netWorth(game, 2)).toBe(1450 + 120 + 7 * 50);
    expect(cash(play(game, ada.rolls(1, 2)))[0]).toBe(1500 - 450);
  });

  test.each([
    [3, [3, 5], 1],
    [2, [1, 1], 6],
    [0, [0, 0], 8],
  ])(
    'with %i houses in the bank, a hotel sells down to %j, at half a house for each step',
    (stock, left, steps) => {
      const game = play(
        short({ deeds: [ada.owns(BROWNS, 5)], rules: { houses: stock } }),
        ada.sells(1),
      );
      expect([houses(game, BROWNS), cash(game)[0]]).toEqual([left, 1500 + 25 * steps]);
    },
  );

  test('repairs count a hotel as one hotel', () => {
    const game = short({ deeds: [ada.owns(BROWNS, [3, 5])], decks: { chance: [CHANCE.repairs] } });
    expect(cash(play(game, ada.rolls(3, 4)))[0]).toBe(1500 - 75 - 100);
  });

  test('jail lasts one turn', () => {
    const game = play(short({ players: [{ inJail: true }] }), ada.rolls(4, 6));
    expect(game.players[0]).toMatchObject({ inJail: false, square: 20, cash: 1450 });
    expect(due(game)).toBe('Ada: endTurn');
  });

  test('the first bankruptcy ends the game, and the richest wins, the estate counted', () => {
    const position = {
      players: [{ square: 36, cash: 1 }, { cash: 0 }, { cash: 3070 }],
      deeds: [ada.owns(BROWNS, 5), bo.owns(DARK_BLUES, 5)],
    };
    const game = play(short(position), ada.rolls(1, 2), ada.goesBankrupt);
    expect(netWorth(game, 2)).toBe(750 + 8 * 200 + 1 + 8 * 25 + 120);
    expect(game.outcome).toEqual({ reason: 'first-bankruptcy', winners: [3] });
  });

  test('so does a resignation, which the leaver cannot win', () => {
    const game = play(short({ players: [{ cash: 9000 }] }), ada.resigns);
    expect(game.outcome).toEqual({ reason: 'first-bankruptcy', winners: [2, 3] });
  });
});
