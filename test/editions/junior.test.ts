import { describe, expect, test } from 'vitest';
import { ada, bo, cash, cy, due, juniorTable, lotsOf, owners, squaresOf, told } from './table.js';

const { start, play, refusal, createGame, legalMoves, rentFor, standings } = juniorTable;
const rolls = (who, face) => who.makes('roll', { dice: [face] });
const LOTS = lotsOf(start());

test('the board has 24 squares, and eight pairs of lots', () => {
  const prices = start().rules.board.map((site) => site.price ?? site.kind);
  expect(prices.join(' ')).toBe(
    'go 1 1 chance 1 1 jail 2 2 chance 2 2 freeParking 3 3 chance 3 3 goToJail 4 4 chance 5 5',
  );
});

describe('1. the start', () => {
  test.each([
    [2, 20],
    [3, 18],
    [4, 16],
  ])('%i players have %i each', (seats, amount) => {
    expect(cash(start({ seats }))).toEqual(Array(seats).fill(amount));
  });

  test.each([1, 5])('%i players are refused', (players) => {
    expect(() => createGame({ variant: 'junior', players })).toThrow(/2 to 4/);
  });

  test('one six-sided die is rolled, and a six earns no second roll', () => {
    expect([ada.rolls(1, 2), rolls(ada, 7)].map((move) => refusal(start(), move))).toEqual([
      'invalid-dice',
      'invalid-dice',
    ]);
    expect(due(play(start(), rolls(ada, 6)))).toBe('Ada: endTurn');
  });

  test.each([
    [1, 20],
    [2, 19],
  ])('GO pays 2, on a roll of %i from the last square', (face, left) => {
    expect(cash(play(start({ players: [{ square: 23 }] }), rolls(ada, face)))[0]).toBe(left);
  });
});

describe('2. buying', () => {
  test('a player who lands on an unowned lot buys it', () => {
    const game = play(start({ players: [{ square: 20 }] }), rolls(ada, 2));
    expect([owners(game, [22]), cash(game), due(game)]).toEqual([
      [1],
      [13, 18, 18],
      'Ada: endTurn',
    ]);
  });

  test('there are no auctions, trades, mortgages or buildings', () => {
    const game = start({ deeds: [ada.owns([1, 2])] });
    expect(legalMoves(game, 1).map(({ type }) => type)).toEqual(['roll', 'resign']);
    const moves = [ada.offers(bo, { cash: 1 }), ada.mortgages(1), ada.builds(1)];
    expect(moves.map((move) => refusal(game, move))).toEqual([
      'trading-off',
      'mortgages-off',
      'building-off',
    ]);
    expect(told(play(game, ada.resigns), 'auctionStarted')).toEqual([]);
  });
});

describe('3. rent', () => {
  test('equals the price, and is doubled for a pair', () => {
    const game = start({ deeds: [bo.owns([13, 22, 23]), cy.owns([14])] });
    expect([13, 14, 22, 23].map((square) => rentFor(game, square))).toEqual([3, 3, 10, 10]);
  });

  test('an owner in jail collects', () => {
    const game = start({ players: [{}, { inJail: true }], deeds: [bo.owns([1, 2])] });
    expect(cash(play(game, rolls(ada, 1)))).toEqual([16, 20, 18]);
  });
});

describe('4. jail', () => {
  const nextTurnOf = (prisoner) =>
    play(start({ players: [{}, { inJail: true, ...prisoner }] }), rolls(ada, 6), ada.endsTurn);

  test('Go To Jail pays no salary', () => {
    const game = play(start({ players: [{ square: 17 }] }), rolls(ada, 1));
    expect(game.players[0]).toMatchObject({ square: 6, inJail: true, cash: 18 });
  });

  test('the prisoner pays 1, and then rolls as usual', () => {
    const game = nextTurnOf({});
    expect(game.players[1]).toMatchObject({ inJail: false, cash: 17 });
    expect(squaresOf(play(game, rolls(bo, 6)))[1]).toBe(12);
  });

  test('a jail card is used first, and returns to the deck', () => {
    const game = nextTurnOf({ jailCards: ['chance'] });
    expect(game.players[1]).toMatchObject({ inJail: false, cash: 18, jailCards: [] });
    expect(game.hidden.decks.chance).toHaveLength(20);
  });

  test('a prisoner who cannot pay is bankrupt', () => {
    expect(nextTurnOf({ cash: 0 }).outcome).toEqual({
      reason: 'first-bankruptcy',
      winners: [1, 3],
    });
  });
});

describe('5. bankruptcy ends the game', () => {
  test('over a price', () => {
    const game = play(start({ players: [{ square: 21, cash: 4 }] }), rolls(ada, 1));
    expect([game.outcome.reason, cash(game), owners(game, [22])]).toEqual([
      'first-bankruptcy',
      [0, 18, 18],
      [0],
    ]);
  });

  test('over a rent, and the creditor gets what the player had', () => {
    const before = start({
      players: [{ square: 21, cash: 4 }],
      deeds: [ada.owns([1]), cy.owns([22])],
    });
    const game = play(before, rolls(ada, 1));
    expect([game.outcome.winners, cash(game), owners(game, [1])]).toEqual([[3], [0, 18, 22], [3]]);
  });

  test('over a fee', () => {
    const game = play(start({ players: [{ cash: 1 }], decks: { chance: [5] } }), rolls(ada, 3));
    expect(game.players[0].bankrupt).toBe(true);
  });

  test('but not for paying the last coin', () => {
    expect(play(start({ players: [{ cash: 1 }] }), rolls(ada, 1)).outcome).toBeNull();
  });
});

describe('6. the winner', () => {
  const ending = (bos, deeds) => play(start({ players: [{}, { cash: bos }], deeds }), ada.resigns);

  test('has the most cash, whatever the lots are worth', () => {
    const game = ending(19, [cy.owns([22, 23])]);
    expect(game.outcome.winners).toEqual([2]);
    expect(standings(game).map(({ score }) => score)).toEqual([19, 18, 0]);
  });

  test('a tie goes to the higher total price of lots', () => {
    expect(ending(18, [bo.owns([1, 2, 4]), cy.owns([19])]).outcome.winners).toEqual([3]);
  });

  test('and is then shared', () => {
    expect(ending(18, [bo.owns([1, 2]), cy.owns([7])]).outcome.winners).toEqual([2, 3]);
  });
});

test('7. a player may own every lot, and the bank pays however much the players hold', () => {
  const rich = start({ players: [{ square: 23, cash: 1000 }], deeds: [ada.owns(LOTS.slice(1))] });
  const game = play(rich, rolls(ada, 2));
  expect([new Set(owners(game, LOTS)), cash(game)[0]]).toEqual([new Set([1]), 1001]);
});

describe('8. Chance', () => {
  const draws = (cards, position = {}) =>
    play(start({ decks: { chance: cards }, ...position }), rolls(ada, 3));
  const offered = (game, type, player = 1) =>
    legalMoves(game, player)
      .filter((move) => move.type === type)
      .map(({ square, steps }) => square ?? steps)
      .sort((a, b) => a - b);

  test('has 20 cards, with one jail card', () => {
    expect(start().rules.decks.chance).toHaveLength(20);
    expect(draws([0]).players[0].jailCards).toEqual(['chance']);
  });

  test.each([
    ['advance to GO', 1, 0, [20, 18, 18]],
    ['advance to square 23', 2, 23, [13, 18, 18]],
    ['collect 2', 3, 3, [20, 18, 18]],
    ['collect 1 from each player', 4, 3, [20, 17, 17]],
    ['pay 2', 5, 3, [16, 18, 18]],
  ])('%s', (_, card, square, amounts) => {
    const game = draws([card]);
    expect([squaresOf(game)[0], cash(game)]).toEqual([square, amounts]);
  });

  test('move forward by 1 to 5', () => {
    const game = draws([6]);
    expect(offered(game, 'moveForward')).toEqual([1, 2, 3, 4, 5]);
    expect(refusal(game, ada.makes('moveForward', { steps: 6 }))).toBe('too-far');
    expect(refusal(game, ada.makes('drawAgain'))).toBe('must-move');
    expect(owners(play(game, ada.makes('moveForward', { steps: 5 })), [8])).toEqual([1]);
  });

  test('move forward by 1, or draw again', () => {
    const game = draws([7, 3]);
    expect(offered(game, 'moveForward')).toEqual([1]);
    expect(cash(play(game, ada.makes('drawAgain')))[0]).toBe(20);
  });

  test('square 10 is free if it is unowned, and otherwise charges its rent', () => {
    const free = draws([8]);
    expect([squaresOf(free)[0], owners(free, [10]), cash(free)[0]]).toEqual([10, [1], 18]);
    expect(cash(draws([8], { deeds: [bo.owns([10])] }))).toEqual([16, 20, 18]);
  });

  test.each([
    [9, [10, 11]],
    [10, [4, 5]],
    [11, [13, 14]],
    [12, [7, 8, 22, 23]],
    [13, [4, 5, 13, 14]],
    [14, [1, 2, 16, 17]],
    [15, [10, 11, 19, 20]],
  ])('card %i offers the lots %j', (card, squares) => {
    expect(offered(draws([card]), 'takeLot')).toEqual(squares);
  });

  test('a chosen lot is free, and the way there may pass GO', () => {
    expect(refusal(draws([14]), ada.makes('takeLot', { square: 4 }))).toBe('not-on-card');
    const game = play(draws([14]), ada.makes('takeLot', { square: 1 }));
    expect([owners(game, [1]), cash(game)[0]]).toEqual([[1], 20]);
  });

  describe('a seat card', () => {
    const bosTurn = (position = {}) => play(draws([17, 3], position), ada.endsTurn);
    const buys = (square) => bo.makes('buyLot', { square });

    test('is handed over, and the drawer draws again', () => {
      const game = draws([17, 3]);
      expect([game.extensions.seatCards, cash(game)[0]]).toEqual([[2], 20]);
    });

    test('buys any unowned lot, in place of the next roll', () => {
      const game = bosTurn({ deeds: [cy.owns([1])] });
      expect(offered(game, 'buyLot', 2)).toEqual(LOTS.slice(1));
      expect([buys(1), rolls(bo, 1)].map((move) => refusal(game, move))).toEqual([
        'not-for-sale',
        'wrong-phase',
      ]);
      const after = play(game, buys(23));
      expect([squaresOf(after)[1], owners(after, [23]), cash(after)[1], due(after)]).toEqual([
        23,
        [2],
        13,
        'Bo: endTurn',
      ]);
      expect(after.extensions.seatCards).toEqual([]);
    });

    test('buys a rival’s lot at its price, with no rent, if none is left', () => {
      const game = bosTurn({ deeds: [cy.owns(LOTS), bo.owns([1])] });
      expect(refusal(game, buys(1))).toBe('not-for-sale');
      const after = play(game, buys(23));
      expect([owners(after, [23]), cash(after)]).toEqual([[2], [20, 13, 23]]);
    });

    test('waits for the prisoner’s fine', () => {
      const game = bosTurn({ players: [{}, { inJail: true }] });
      expect([due(game), cash(game)[1]]).toEqual(['Bo: seatCard', 17]);
    });

    test('for an empty seat only makes the drawer draw again', () => {
      const game = draws([19, 3]);
      expect([game.extensions.seatCards, cash(game)[0]]).toEqual([[], 20]);
    });

    test('is refused in a deck that would be drawn from for ever', () => {
      const decks = { chance: [{ type: 'seatCard', seat: 1 }] };
      expect(() => start({ rules: { decks } })).toThrow(/does not lead to another card/);
    });
  });
});
