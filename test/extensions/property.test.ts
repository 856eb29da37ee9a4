// Prices, building rights, further buildings, and what else a player can own.
import { deedOf, netWorth } from 'board-rules';
import { expert, passive, seatBot, trader } from 'board-rules/bots';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  ada,
  BROWNS,
  bo,
  cash,
  cy,
  does,
  due,
  houses,
  LIGHT_BLUES,
  MAYFAIR,
  script,
  tableWith,
  thrownBy,
  told,
  typesOf,
} from './table.js';

describe('price', () => {
  const table = tableWith({
    price: (amount, { player, item }) =>
      player === 1 ? amount / (item === 'lot' ? 4 : 2) : amount,
  });
  const { start, play, legalMoves, variant } = table;
  const poor = [{ cash: 60 }];

  test('is what buying and building cost', () => {
    expect(cash(play(start(), ada.rolls(2, 3), ada.buys))[0]).toBe(1450);
    expect(cash(play(start({ deeds: [ada.owns(BROWNS)] }), ada.builds(1)))[0]).toBe(1475);
  });

  test('decides what is legal, and what a bot can afford', () => {
    const offered = play(start({ players: poor }), ada.rolls(2, 3));
    expect(typesOf(legalMoves(offered, 1))).toContain('buy');
    expect(seatBot(passive, { game: offered, player: 1, variant })(offered)).toEqual(ada.buys);
    const richer = play(start({ players: [{ cash: 190 }] }), ada.rolls(2, 3));
    expect(seatBot(trader, { game: richer, player: 1, variant })(richer)).toEqual(ada.buys);
  });

  test('shows in the engine’s deed, and the query by itself refuses', () => {
    expect([1, 2].map((player) => table.deedOf(start(), 5, player).price)).toEqual([50, 200]);
    expect(thrownBy(() => deedOf(start(), 5)).code).toBe('extended-game');
  });
});

describe('mayBuild', () => {
  const { start, play, refusal } = tableWith({
    mayBuild: (_, { player, square }, { view }) =>
      deedOf(view, square).groupSquares.filter((lot) => view.squares[lot].owner === player)
        .length >= 2,
  });
  const split = start({ deeds: [ada.owns([6, 8]), bo.ownsMortgaged([9])] });

  test('allows building on two streets of three, evenly between them, and the game saves', () => {
    const game = play(split, ada.builds(6), ada.builds(8), ada.builds(6));
    expect(houses(game, LIGHT_BLUES)).toEqual([2, 1, 0]);
    expect(refusal(game, ada.builds(6))).toBe('uneven-building');
  });

  test('the third street can still be traded, and is then built on first', () => {
    const built = play(split, ada.builds(6), ada.builds(8), ada.builds(6), ada.builds(8));
    const game = play(built, bo.offers(ada, { squares: [9] }), ada.accepts, ada.lifts(9));
    expect(refusal(game, ada.builds(6))).toBe('uneven-building');
    expect(houses(play(game, ada.builds(9)), LIGHT_BLUES)).toEqual([2, 2, 1]);
  });
});

describe('further buildings', () => {
  const table = tableWith();
  const { play, refusal, rentFor } = table;
  const street = (name) => {
    return {
      kind: 'street',
      name,
      group: 'a',
      price: 100,
      houseCost: 50,
      rent: [1, 2, 3, 4, 5, 6, 70],
    };
  };
  const station = { kind: 'station', name: 'Halt', group: 's', price: 200, rent: [25] };
  const rules = {
    board: [{ kind: 'go', name: 'GO' }, street('High'), street('Low'), station],
    buildings: [
      { name: 'tower', on: 'street', stock: 1 },
      { name: 'depot', on: 'station', stock: 1, price: 100, rentMultiplier: 2 },
    ],
  };
  const start = (more = {}) =>
    table.start({ rules: { ...rules, ...more }, deeds: [ada.owns([1, 2], 5), ada.owns([3])] });

  test('a street has a seventh rent, and gives its hotel back', () => {
    const game = play(start(), ada.builds(1));
    expect([rentFor(game, 1), cash(game)[0]]).toEqual([70, 1450]);
    expect(table.bankStock(game)).toEqual({ houses: 32, hotels: 11, tower: 0, depot: 1 });
    expect([refusal(game, ada.builds(2)), refusal(game, ada.builds(1))]).toEqual([
      'bank-shortage',
      'fully-built',
    ]);
  });

  test('it sells for half, down to a hotel or, if the bank has none, to houses', () => {
    const sold = play(start(), ada.builds(1), ada.sells(1));
    expect([houses(sold, [1, 2]), cash(sold)[0]]).toEqual([[5, 5], 1475]);
    const short = table.start({
      rules: { ...rules, hotels: 1 },
      deeds: [ada.owns([1, 2], [6, 5])],
    });
    const game = play(short, ada.sells(1));
    expect([houses(game, [1, 2]), cash(game)[0]]).toEqual([[4, 4], 1575]);
  });

  test('a station has a building, which counts toward worth and must go before a mortgage', () => {
    const game = play(start(), ada.builds(3));
    expect([rentFor(game, 3), netWorth(game, 1) - netWorth(start(), 1)]).toEqual([50, 0]);
    expect(refusal(game, ada.mortgages(3))).toBe('group-has-buildings');
    expect(cash(play(game, ada.sells(3), ada.mortgages(3)))[0]).toBe(1550);
  });

  test('every street needs a rent for every level', () => {
    expect(thrownBy(() => table.start({ rules: { buildings: rules.buildings } })).path).toBe(
      'rules.board.1.rent',
    );
  });
});

describe('assets', () => {
  const table = tableWith({
    name: 'shares',
    data: { shape: v.number(), initial: () => 250 },
    assets: (player, { data }) => [
      ...(player === 1 && data > 0
        ? [{ worth: data, raises: data, move: ada.makes('sellShares') }]
        : []),
      ...(player === 2 ? [{ worth: -1400 }] : []),
    ],
    moves: {
      sellShares: {
        during: 'any',
        check: ({ data }, { player }) => (player === 1 && data > 0 ? undefined : 'no-shares'),
        play(game, { player }) {
          game.grant(player, game.data, 'shares');
          game.data = 0;
        },
      },
    },
  });
  const { start, play, refusal, defaultMove, legalMoves, standings, variant } = table;
  const before = start({ players: [{ cash: 0, square: 35 }], deeds: [cy.owns([MAYFAIR])] });
  const owing = play(before, ada.rolls(1, 3));

  test('count toward net worth and the standings, and a loan counts against them', () => {
    expect([1, 2].map((id) => table.netWorth(before, id))).toEqual([250, 100]);
    expect(standings(before).map(({ player }) => player)).toEqual([3, 1, 2]);
    expect(thrownBy(() => netWorth(before, 1)).code).toBe('extended-game');
  });

  test('a debtor sells them, and does not go bankrupt', () => {
    expect(table.debtOf(owing)).toMatchObject({ shortfall: 50, raisable: 250 });
    expect(refusal(owing, ada.goesBankrupt)).toBe('can-still-pay');
    expect(typesOf(legalMoves(owing, 1))).toEqual(['sellShares', 'resign']);
    expect(cash(play(owing, defaultMove(owing, 1), ada.paysDebt))[0]).toBe(200);
  });

  test.each([trader, expert, passive])('and so does $displayName', (bot) => {
    expect(seatBot(bot, { game: owing, player: 1, variant })(owing)).toEqual(
      ada.makes('sellShares'),
    );
  });
});

test('starting cash is told the number of players', () => {
  const { start } = tableWith({ startingCash: (_, { players }) => 24 - 2 * players });
  expect([cash(start({ seats: 2 })), cash(start({ seats: 4 }))[0]]).toEqual([[20, 20], 16]);
});

describe('actions', () => {
  const { start, play, awaiting, viewFor } = tableWith(script);

  test('startAuction auctions a lot that the bank holds, and no other', () => {
    const game = play(
      start({ deeds: [bo.owns([5])] }),
      does(['startAuction', 5], ['startAuction', 6]),
    );
    expect([game.phase.square, awaiting(game)]).toEqual([6, [1, 2, 3]]);
  });

  test('releaseFromJail frees a prisoner at no cost', () => {
    const game = play(
      start({ players: [{}, { inJail: true, jailRolls: 1 }] }),
      does(['releaseFromJail', 2]),
    );
    expect(game.players[1]).toMatchObject({ inJail: false, jailRolls: 0, cash: 1500 });
    expect(told(game, 'released')).toEqual([{ type: 'released', player: 2, by: 'extension' }]);
  });

  test('mark puts one label on a square, and takes it off', () => {
    const marked = play(start(), does(['mark', 5, 'Works'], ['mark', 5, 'Closed']));
    expect(marked.marks).toEqual([{ square: 5, by: 'script', label: 'Closed' }]);
    expect(play(marked, does(['mark', 5, null])).marks).toEqual([]);
  });

  test('no view shows an action that waits, or that one does', () => {
    const asking = ['ask', { type: 'choice', player: 2 }];
    const views = [does(asking), does(asking, ['grant', 1, 777, 'gift'])].map((move) =>
      viewFor(play(start(), move), 2),
    );
    expect(views[1]).toEqual(views[0]);
  });
});

describe('immediate operations', () => {
  test('take effect before the function returns', () => {
    const { start, play } = tableWith({
      onLanded(game, player) {
        game.now.pay(0, player, 500, 'gift');
        game.now.pay(player, 0, cash(game.view)[player - 1] / 10, 'tithe');
      },
    });
    expect(cash(play(start(), ada.rolls(4, 6)))[0]).toBe(1800);
  });

  test('a payment that the payer cannot make is a fault, and not a negative balance', () => {
    const { start, applyMove } = tableWith({
      onLanded: (game) => game.now.pay(1, 0, 1501, 'toll'),
    });
    expect(thrownBy(() => applyMove(start(), ada.rolls(4, 6))).code).toBe('invalid-action');
  });

  test('a move can take the place of a roll', () => {
    const { start, play } = tableWith({
      moves: {
        walk: {
          during: 'roll',
          play({ now }, { player }) {
            now.useRoll();
            now.advance(player, 10);
          },
        },
      },
    });
    expect(due(play(start(), ada.makes('walk')))).toBe('Ada: endTurn');
  });
});
