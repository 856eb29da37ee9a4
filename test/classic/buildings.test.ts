import { awaiting, bankStock, legalMoves } from 'board-rules';
import { describe, expect, test } from 'vitest';
import {
  ada,
  BROWNS,
  bo,
  cash,
  cy,
  DARK_BLUES,
  due,
  houses,
  LIGHT_BLUES,
  MAYFAIR,
  ORANGES,
  play,
  refusal,
  start,
} from './table.js';

const lightBlues = (built, rules = {}) => start({ deeds: [ada.owns(LIGHT_BLUES, built)], rules });

describe('building', () => {
  test('needs the whole group of streets, unmortgaged, and the cash', () => {
    const building = (square, ...deeds) => refusal(start({ deeds }), ada.builds(square));
    expect(building(1, ada.owns([1]), bo.owns([3]))).toBe('incomplete-group');
    expect(building(1, ada.owns([1]), ada.ownsMortgaged([3]))).toBe('group-mortgaged');
    expect(building(1, bo.owns(BROWNS))).toBe('not-owner');
    expect(building(5, ada.owns([5, 15, 25, 35]))).toBe('not-a-street');
    expect([building(0), building(40)]).toEqual(['not-a-lot', 'unknown-square']);
    const poor = start({ players: [{ cash: 49 }], deeds: [ada.owns(BROWNS)] });
    expect(refusal(poor, ada.builds(1))).toBe('cannot-afford');
  });

  test('is even', () => {
    const game = play(lightBlues(0), ada.builds(8), ada.builds(6));
    expect(refusal(game, ada.builds(8))).toBe('uneven-building');
    const built = play(game, ada.builds(9), ada.builds(8));
    expect(houses(built, LIGHT_BLUES)).toEqual([1, 2, 1]);
    expect(cash(built)[0]).toBe(1300);
  });

  test('as is selling', () => {
    expect(refusal(lightBlues([1, 2, 1]), ada.sells(6))).toBe('uneven-building');
    expect(refusal(lightBlues([4, 5, 4]), ada.sells(6))).toBe('uneven-building');
    expect(refusal(lightBlues(0), ada.sells(6))).toBe('no-buildings');
  });

  test('a hotel needs four houses or a hotel on every lot, and returns four to the bank', () => {
    expect(refusal(lightBlues([4, 4, 3]), ada.builds(6))).toBe('uneven-building');
    const game = play(lightBlues([4, 4, 5]), ada.builds(6));
    expect(houses(game, LIGHT_BLUES)).toEqual([5, 4, 5]);
    expect(bankStock(game)).toEqual({ houses: 28, hotels: 10 });
    expect(cash(game)[0]).toBe(1450);
    expect(refusal(game, ada.builds(6))).toBe('fully-built');
  });
});

describe('the bank', () => {
  const others = [6, 8, 9, 11, 13, 14];

  test('has 32 houses', () => {
    const game = start({ deeds: [ada.owns([...BROWNS, ...others], 4), ada.owns(ORANGES)] });
    expect(refusal(game, ada.builds(16))).toBe('bank-shortage');
    expect(refusal(play(game, ada.builds(1)), ada.builds(16))).toBeUndefined();
  });

  test('and 12 hotels', () => {
    const game = start({
      deeds: [ada.owns([...BROWNS, ...others, ...ORANGES], 5), ada.owns(DARK_BLUES, 4)],
    });
    expect(refusal(play(game, ada.builds(37)), ada.builds(MAYFAIR))).toBe('bank-shortage');
  });

  test('pays half the deed’s building price', () => {
    const game = start({ deeds: [ada.owns([...BROWNS, ...DARK_BLUES], 1)] });
    expect(cash(play(game, ada.sells(1)))[0]).toBe(1525);
    expect(cash(play(game, ada.sells(MAYFAIR)))[0]).toBe(1600);
  });
});

describe('selling a hotel', () => {
  // Each step lost brings 25.
  test.each([
    [[5, 5, 5], 4, [4, 5, 5], 1],
    [[5, 5, 5], 3, [1, 1, 1], 12],
    [[5, 5, 5], 2, [0, 1, 1], 13],
    [[5, 5, 5], 0, [0, 0, 0], 15],
    [[5, 4, 5], 1, [1, 2, 2], 9],
    [[5, 4, 4], 0, [2, 3, 3], 5],
    [[5, 4, 4], 3, [3, 4, 4], 2],
  ])('from %j, with %i houses in the bank, leaves %j', (before, stock, after, steps) => {
    const standing = 4 * before.filter((built) => built === 4).length;
    const game = play(lightBlues(before, { houses: standing + stock }), ada.sells(6));
    expect(houses(game, LIGHT_BLUES)).toEqual(after);
    expect(cash(game)[0]).toBe(1500 + 25 * steps);
    expect(bankStock(game).houses).toBe(0);
  });
});

describe('a shortage', () => {
  const deeds = [ada.owns(BROWNS), bo.owns(DARK_BLUES), cy.owns([6, 8])];
  const lastHouse = (position = {}) => start({ deeds, rules: { houses: 1 }, ...position });
  const auction = () => play(lastHouse(), ada.builds(1));

  test('with none in the bank, building is refused', () => {
    expect(refusal(lastHouse({ rules: { houses: 0 } }), ada.builds(1))).toBe('bank-shortage');
  });

  test.each([
    ['there is one for each builder', { rules: { houses: 2 } }],
    ['the rival cannot afford one', { players: [{}, { cash: 199 }] }],
    ['the rival has a mortgage', { deeds: [...deeds, bo.ownsMortgaged([37])] }],
    [
      'the rival needs a hotel',
      { deeds: [...deeds, bo.owns(DARK_BLUES, 4)], rules: { houses: 9 } },
    ],
  ])('there is no auction when %s', (_, position) => {
    const game = play(lastHouse(position), ada.builds(1));
    expect([due(game), cash(game)[0], houses(game, [1])[0]]).toEqual(['Ada: roll', 1450, 1]);
  });

  test('a request is the opening bid, at list price, of an auction among those who could build', () => {
    expect(auction().phase).toMatchObject({ prize: 'house', leader: 1, bid: 50, bidders: [1, 2] });
    expect(refusal(auction(), cy.bids(500, 6))).toBe('not-bidding');
    const game = play(auction(), bo.passes);
    expect([due(game), cash(game)[0], houses(game, [1])[0]]).toEqual(['Ada: roll', 1450, 1]);
  });

  test('the host has no bid, though the bank holds a whole group', () => {
    expect(legalMoves(auction(), 0)).toEqual([]);
  });

  test('each bid names its square, and is at least that square’s building price', () => {
    const bids = [bo.bids(200), bo.bids(200, 1), bo.bids(199, MAYFAIR), bo.bids(200, MAYFAIR)];
    expect(bids.map((bid) => refusal(auction(), bid))).toEqual([
      'wrong-square',
      'not-owner',
      'bid-too-low',
      undefined,
    ]);
  });

  test('the winner pays the bid, builds where it said, and can sell for half the list price', () => {
    const game = play(auction(), bo.bids(200, MAYFAIR), ada.bids(260, 3), bo.passes);
    expect(houses(game, [1, 3, MAYFAIR])).toEqual([0, 1, 0]);
    expect(cash(game)).toEqual([1240, 1500, 1500]);
    expect(cash(play(game, ada.sells(3)))[0]).toBe(1265);
  });

  test('nobody sells or mortgages meanwhile', () => {
    const built = [...deeds, bo.owns(DARK_BLUES, [1, 0]), bo.owns([5])];
    const game = play(start({ deeds: built, rules: { houses: 2 } }), ada.builds(1));
    expect(awaiting(game)).toEqual([2]);
    expect([refusal(game, bo.sells(37)), refusal(game, bo.mortgages(5))]).toEqual([
      'wrong-phase',
      'wrong-phase',
    ]);
    expect(refusal(game, bo.bids(200, 37))).toBe('uneven-building');
  });

  test('the last hotel is auctioned too, and only for a street that can take it', () => {
    const built = [ada.owns(BROWNS, 4), bo.owns(DARK_BLUES, 4), bo.owns(ORANGES)];
    const open = play(start({ deeds: built, rules: { hotels: 1 } }), ada.builds(1));
    expect(refusal(open, bo.bids(200, 16))).toBe('wrong-square');
    const game = play(open, bo.bids(200, MAYFAIR), ada.passes);
    expect(houses(game, [1, MAYFAIR])).toEqual([4, 5]);
    expect(bankStock(game)).toEqual({ houses: 20, hotels: 0 });
  });
});
