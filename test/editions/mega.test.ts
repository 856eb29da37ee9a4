import { describe, expect, test } from 'vitest';
import {
  ada,
  bo,
  CHANCE,
  cash,
  cy,
  due,
  houses,
  lotsOf,
  megaTable,
  owners,
  squaresOf,
  tickets,
  told,
} from './table.js';

const { start, play, refusal, createGame, legalMoves, rentFor, bankStock, tradable } = megaTable;
const BROWNS = [1, 3, 4];
const BLUES = [7, 8, 11, 12];
const PINKS = [15, 16, 18, 19];
const STATIONS = [6, 20, 33, 45];
const LOTS = lotsOf(start());

const at = (square, position = {}) => start({ players: [{ square }], ...position });
/** Ada comes to a square by a throw of 4. */
const landOn = (square, position = {}) => play(at(square - 4, position), ada.rolls(1, 2, 1));
const held = (game) => game.extensions.busTickets.held;
const uses = (square) => ada.makes('useTicket', { square });

test('1. two to eight players start with 2,500, and the bank has its stock', () => {
  const game = createGame({ variant: 'mega', players: 8 });
  expect(cash(game)).toEqual(Array(8).fill(2500));
  expect(bankStock(game)).toEqual({ houses: 32, hotels: 12, skyscraper: 8, depot: 4 });
  expect(game.extensions.busTickets).toEqual({ held: {}, plain: 13, cancelling: 3 });
  expect([game.squares.length, LOTS.length]).toEqual([52, 37]);
  expect(() => createGame({ variant: 'mega', players: 9 })).toThrow(/2 to 8/);
});

describe('2. the Speed Die', () => {
  test('is rolled from the first turn, and a number adds to the distance', () => {
    expect(refusal(start(), ada.rolls(1, 2))).toBe('dice-required');
    expect(squaresOf(play(start(), ada.rolls(1, 2, 3)))[0]).toBe(6);
  });

  test('is never rolled in jail', () => {
    expect(refusal(start({ players: [{ inJail: true }] }), ada.rolls(1, 2, 3))).toBe(
      'dice-not-allowed',
    );
  });

  test('Mr. Monopoly goes on to the next unowned lot', () => {
    expect(play(at(10), ada.rolls(1, 2, 'mrMonopoly')).phase).toEqual({ type: 'buy', square: 15 });
  });

  test('triples go anywhere, and earn no second roll', () => {
    const game = play(start(), ada.rolls(2, 2, 2), ada.movesTo(26));
    expect([squaresOf(game)[0], due(game)]).toEqual([26, 'Ada: endTurn']);
  });
});

describe('3. the Bus', () => {
  const bus = ada.rolls(1, 2, 'bus');

  test('moves by the ordinary dice, settles the square, and then offers a ticket', () => {
    const game = play(start(), bus);
    expect(game.phase).toEqual({ type: 'buy', square: 3 });
    const after = play(game, ada.buys, ada.makes('takeTicket'));
    expect([held(after), squaresOf(after)[0], due(after)]).toEqual([{ 1: 1 }, 3, 'Ada: endTurn']);
  });

  test('or a ride to the next card', () => {
    const game = play(
      start({ decks: { chance: [CHANCE.collect50] } }),
      bus,
      ada.buys,
      ada.makes('rideToCard'),
    );
    expect([squaresOf(game)[0], cash(game)[0]]).toEqual([9, 2490]);
  });

  test('the ride is forced when no ticket is left', () => {
    const game = at(10, { extensions: tickets({}, 0), decks: { communityChest: [3] } });
    expect(squaresOf(play(game, bus))[0]).toBe(22);
  });

  test('gives nothing to a player whom the square has jailed', () => {
    expect(due(play(at(36), bus))).toBe('Ada: endTurn');
  });
});

describe('4. a ticket', () => {
  const extensions = tickets({ 1: 2 });
  const stops = (square) =>
    legalMoves(at(square, { extensions }), 1).flatMap((move) =>
      move.type === 'useTicket' ? move.square : [],
    );

  test('reaches the rest of the side, with the next corner', () => {
    expect([stops(10), stops(49)]).toEqual([
      [11, 12, 13],
      [50, 51, 0],
    ]);
    expect([stops(13).at(0), stops(13).at(-1)]).toEqual([14, 26]);
    expect([9, 10, 14].map((to) => refusal(at(10, { extensions }), uses(to)))).toEqual(
      Array(3).fill('not-on-this-side'),
    );
  });

  test('takes the place of the roll, and leaves the game', () => {
    const game = play(at(49, { extensions }), uses(0));
    expect([due(game), cash(game)[0], game.extensions]).toEqual([
      'Ada: endTurn',
      2700,
      tickets({ 1: 1 }),
    ]);
  });

  test('may take the place of the roll after a double', () => {
    const game = play(
      at(10, { extensions }),
      ada.rolls(1, 1, 'bus'),
      ada.declines,
      ada.passes,
      bo.passes,
      cy.passes,
      ada.makes('takeTicket'),
      uses(13),
    );
    expect([squaresOf(game)[0], due(game)]).toEqual([13, 'Ada: endTurn']);
  });

  test('cannot be used in jail, or by a player who has none', () => {
    expect(refusal(start({ players: [{ inJail: true }], extensions }), uses(15))).toBe(
      'no-bus-from-jail',
    );
    expect(refusal(start(), uses(1))).toBe('no-ticket');
  });

  test('can be traded', () => {
    const game = start({ extensions });
    const offer = (busTicket) => ada.offers(bo, { items: { busTicket } }, { cash: 80 });
    expect(tradable(game, 1).items).toEqual({ busTicket: 2 });
    const after = play(game, offer(2), bo.accepts);
    expect([held(after), cash(after)]).toEqual([{ 1: 0, 2: 2 }, [2580, 2420, 2500]]);
    const bad = [
      offer(3),
      ada.offers(bo, { items: { share: 1 } }),
      ada.offers(bo, { items: { busTicket: 0 } }),
    ];
    expect(bad.map((move) => refusal(game, move))).toEqual(Array(3).fill('invalid-trade'));
  });

  test('goes to a bankrupt holder’s creditor', () => {
    const game = start({ players: [{ cash: 0 }], deeds: [bo.owns([4])], extensions });
    expect(held(play(game, ada.rolls(1, 2, 1), ada.goesBankrupt))).toEqual({ 2: 2 });
  });
});

describe('5. cancelling tickets', () => {
  test('one cancels every other ticket, the drawer’s too', () => {
    expect(held(landOn(32, { extensions: tickets({ 1: 2, 2: 1 }, 0, 1) }))).toEqual({ 1: 1 });
  });

  test('three of the 16 cancel', () => {
    let game = start({ seats: 2 });
    const drawn = [];
    for (let turn = 0; turn < 17; turn++) {
      game = play(game, { type: 'resolveSquare', player: 0, target: game.current, square: 32 });
      drawn.push(...told(game, 'ticketDrawn'));
      game = play(game, { type: 'endTurn', player: game.current });
    }
    expect([drawn.length, drawn.filter(({ cancels }) => cancels).length]).toEqual([16, 3]);
  });
});

describe('6. the Auction square', () => {
  const picks = (square) => ada.makes('auctionLot', { square });

  test('auctions an unowned lot that the player picks', () => {
    const game = landOn(14, { deeds: [bo.owns([1])] });
    expect([1, 2, 99].map((square) => refusal(game, picks(square)))).toEqual(
      Array(3).fill('not-for-sale'),
    );
    expect(owners(play(game, picks(51), bo.bids(10), cy.passes, ada.passes), [51])).toEqual([2]);
  });

  test('with none left, leads to the highest rent', () => {
    const game = landOn(14, { deeds: [ada.owns(LOTS), bo.owns([15, 51])] });
    expect([squaresOf(game)[0], cash(game)[0]]).toEqual([51, 2450]);
  });

  test('which is the nearest if several tie', () => {
    expect(squaresOf(landOn(14, { deeds: [ada.owns(LOTS), bo.owns([6, 33])] }))[0]).toBe(33);
  });

  test('and nowhere if the player would owe nothing', () => {
    expect(squaresOf(landOn(14, { deeds: [ada.owns(LOTS)] }))[0]).toBe(14);
  });
});

describe('7. the other new squares', () => {
  const empty = { extensions: tickets({}, 0) };

  test('Bus Ticket gives a ticket, if any is left', () => {
    expect([held(landOn(32)), held(landOn(32, empty))]).toEqual([{ 1: 1 }, {}]);
  });

  test('Birthday Gift gives 100 or a ticket', () => {
    const [rich, rider] = ['takeGift', 'takeTicket'].map((type) =>
      play(landOn(47), ada.makes(type)),
    );
    expect([cash(rich)[0], held(rich), cash(rider)[0], held(rider)]).toEqual([
      2600,
      {},
      2500,
      { 1: 1 },
    ]);
    expect(cash(landOn(47, empty))[0]).toBe(2600);
  });
});

describe('8. all the streets of a group but one', () => {
  test('take houses and hotels, evenly', () => {
    const game = play(start({ deeds: [ada.owns([7, 8, 11]), bo.owns([12])] }), ada.builds(7));
    expect(refusal(game, ada.builds(7))).toBe('uneven-building');
    expect(houses(play(start({ deeds: [ada.owns([1, 3], 4)] }), ada.builds(1)), [1])).toEqual([5]);
  });

  test('fewer do not, in play or in a position', () => {
    expect(refusal(start({ deeds: [ada.owns([7, 8])] }), ada.builds(7))).toBe('incomplete-group');
    expect(() => start({ deeds: [ada.owns([7, 8], 1)] })).toThrow(/needs more streets/);
  });

  test('earn double rent while unbuilt, and the whole group earns triple', () => {
    const rentWith = (count, built = 0) =>
      rentFor(start({ deeds: [bo.owns(BLUES.slice(0, count), built)] }), 7);
    expect([rentWith(2), rentWith(3), rentWith(4), rentWith(3, 1)]).toEqual([6, 12, 18, 30]);
  });
});

describe('9. a shared group', () => {
  const game = start({ deeds: [ada.owns([1, 3], 2), bo.owns([4])] });

  test('is even among the builder’s own streets', () => {
    expect(refusal(game, ada.builds(1))).toBeUndefined();
  });

  test('the last street is built on first', () => {
    const whole = play(game, bo.offers(ada, { squares: [4] }), ada.accepts, ada.builds(4));
    expect([1, 4].map((square) => refusal(whole, ada.builds(square)))).toEqual([
      'uneven-building',
      undefined,
    ]);
  });

  test('only an owner with no building in it may trade or mortgage', () => {
    const partly = start({ deeds: [ada.owns([1, 3], [1, 0]), bo.owns([4])] });
    const moves = [bo.mortgages(4), ada.mortgages(3), ada.offers(cy, { squares: [3] })];
    expect(moves.map((move) => refusal(partly, move))).toEqual([
      undefined,
      'group-has-buildings',
      'group-has-buildings',
    ]);
  });
});

const repairs = (deeds) =>
  2500 - cash(landOn(9, { deeds, decks: { chance: [CHANCE.repairs] } }))[0];

describe('10. a skyscraper', () => {
  test('needs the whole group, with a hotel on every street', () => {
    const refused = (deed, rules = {}) => refusal(start({ deeds: [deed], rules }), ada.builds(1));
    expect(refused(ada.owns([1, 3], 5))).toBe('incomplete-group');
    expect(refused(ada.owns(BROWNS, [5, 5, 4]))).toBe('uneven-building');
    expect(refused(ada.owns(BROWNS, [5, 5, 4]), { evenBuilding: false })).toBe('incomplete-group');
    expect(refused(ada.owns(BROWNS, [5, 6, 6]))).toBeUndefined();
  });

  test('costs a house price, returns the hotel, and sells for half', () => {
    const game = play(start({ deeds: [ada.owns(BROWNS, 5)] }), ada.builds(1));
    expect([houses(game, [1]), cash(game)[0], rentFor(game, 1)]).toEqual([[6], 2450, 750]);
    expect(bankStock(game)).toMatchObject({ hotels: 10, skyscraper: 7 });
    const sold = play(game, ada.sells(1));
    expect([houses(sold, [1]), cash(sold)[0]]).toEqual([[5], 2475]);
  });

  test('counts as a hotel for repairs', () => {
    expect(repairs([ada.owns(BROWNS, 6)])).toBe(300);
  });
});

describe('11. a depot', () => {
  const game = play(start({ deeds: [ada.owns([6])] }), ada.builds(6));

  test('costs 100, needs only its station, and doubles the rent', () => {
    expect([houses(game, [6]), cash(game)[0], rentFor(game, 6)]).toEqual([[1], 2400, 50]);
    expect(rentFor(start({ deeds: [bo.owns(STATIONS, 1)] }), 6)).toBe(400);
    expect(refusal(start({ deeds: [ada.ownsMortgaged([6])] }), ada.builds(6))).toBe(
      'group-mortgaged',
    );
  });

  test('sells for 50, and must be sold before a mortgage or a trade', () => {
    const moves = [ada.mortgages(6), ada.offers(bo, { squares: [6] })];
    expect(moves.map((move) => refusal(game, move))).toEqual(Array(2).fill('group-has-buildings'));
    expect(cash(play(game, ada.sells(6), ada.mortgages(6)))[0]).toBe(2550);
  });

  test('costs nothing in repairs', () => {
    expect(repairs([ada.owns([6], 1)])).toBe(0);
  });
});

test('12. the first player to ask gets the last skyscraper, with no auction', () => {
  const deeds = [
    cy.owns(BROWNS, 6),
    cy.owns(PINKS, 6),
    ada.owns(BLUES, 5),
    bo.owns([48, 49, 51], 5),
  ];
  const game = play(start({ deeds }), bo.builds(51));
  expect([houses(game, [51]), due(game), refusal(game, ada.builds(7))]).toEqual([
    [6],
    'Ada: roll',
    'bank-shortage',
  ]);
});

describe('13. utilities and cards', () => {
  test.each([
    [[10], 16],
    [[10, 17], 40],
    [[10, 17, 36], 80],
  ])('the utilities %j charge %i on a throw of 4', (squares, rent) => {
    expect(cash(landOn(10, { deeds: [bo.owns(squares)] }))[1]).toBe(2500 + rent);
  });

  test('a card leads to the square of its name', () => {
    const { board, decks } = start().rules;
    const names = decks.chance
      .filter(({ type }) => type === 'advanceTo')
      .map(({ to }) => board[to].name);
    expect(names).toEqual([
      'GO',
      'Reading Railroad',
      'St. Charles Place',
      'Illinois Avenue',
      'Boardwalk',
    ]);
  });
});

test('14. Luxury Tax is 100, and Arctic Avenue with a hotel charges 500', () => {
  expect(cash(landOn(50))[0]).toBe(2400);
  expect(rentFor(start({ deeds: [bo.owns(BROWNS, 5)] }), 4)).toBe(500);
});
