import { awaiting, viewFor } from 'board-rules';
import { builtInBots, expert, seatBot, trader } from 'board-rules/bots';
import { simulate } from 'board-rules/sim';
import { describe, expect, test } from 'vitest';
import { atTurnEnd, choiceOf, classic, landOn, movesOf, owned, play } from './table.js';

const ORANGE = [16, 18, 19];
const RED = [21, 23, 24];
const DARK_BLUE = [37, 39];

/** The highest bid for Vine Street that player 1 is still willing to beat. */
function limitOf(bot, squares) {
  const game = play(landOn(classic({ current: 2, squares }), 19), { type: 'decline', player: 2 });
  let amount = 10;
  while (choiceOf(bot, play(game, { type: 'bid', player: 2, amount }), 1).type === 'bid') {
    amount += 10;
  }
  return amount;
}

const offered = (squares, give, take) =>
  play(classic({ current: 2, squares }), { type: 'offerTrade', player: 2, to: 1, give, take });

describe.each(['trader', 'expert'])('%s', (name) => {
  const bot = builtInBots[name];

  test('bids more to complete a group, or to block one', () => {
    const plain = limitOf(bot, {});
    expect(limitOf(bot, owned(1, [16, 18]))).toBeGreaterThan(plain);
    expect(limitOf(bot, owned(2, [16, 18]))).toBeGreaterThan(plain);
  });

  test('lifts the mortgages of a whole group, and then builds on it', () => {
    const squares = { ...owned(1, ORANGE), ...owned(1, [16], { mortgaged: true }) };
    const { types, state } = movesOf(bot, atTurnEnd(classic({ squares })));
    expect(types.slice(0, 2)).toEqual(['unmortgage', 'build']);
    for (const street of ORANGE) expect(state.squares[street].houses).toBeGreaterThanOrEqual(3);
  });

  test('mortgages a station before it sells a house', () => {
    const squares = { ...owned(1, ORANGE, { houses: 3 }), ...owned(1, [5]) };
    const game = landOn(classic({ players: [{ cash: 0 }], squares }), 4);
    expect(movesOf(bot, game).types.slice(0, 4)).toEqual(['mortgage', 'sell', 'sell', 'payDebt']);
  });

  test('leaves jail while the board is open, and stays when it is built up', () => {
    const jailed = (squares) => classic({ players: [{ inJail: true }], squares });
    expect(choiceOf(bot, jailed({})).type).toBe('payFine');
    expect(choiceOf(bot, jailed(owned(2, ORANGE, { houses: 5 }))).type).toBe('roll');
  });

  test('asks for the lot that completes its group, and gives up when refused', () => {
    let game = atTurnEnd(classic({ squares: { ...owned(1, [16, 18]), ...owned(2, [19]) } }));
    const choose = seatBot(bot, { game, player: 1 });
    const offers = [];
    for (let move = choose(game); move.type !== 'endTurn'; move = choose(game)) {
      offers.push(move);
      game = play(game, move, { type: 'rejectTrade', player: 2, id: game.moveNumber + 1 });
    }
    expect(offers[0]).toMatchObject({ to: 2, take: { squares: [19] } });
    // The expert may also offer to sell its own share.
    const prices = offers
      .filter(({ take }) => take.squares.length > 0)
      .map(({ give }) => give.cash);
    expect(prices[0]).toBeGreaterThan(200);
    expect(prices).toEqual([...new Set(prices)].sort((a, b) => a - b));
  });

  test('will not complete a rival’s group for twice the list price', () => {
    const squares = { ...owned(2, [16, 18]), ...owned(1, [19]) };
    const game = offered(squares, { cash: 400 }, { squares: [19] });
    expect(choiceOf(bot, game).type).toBe('rejectTrade');
  });

  test('takes the lot that completes its own group for a station', () => {
    const squares = { ...owned(1, [5, 16, 18]), ...owned(2, [19]) };
    const game = offered(squares, { squares: [19] }, { squares: [5] });
    expect(choiceOf(bot, game).type).toBe('acceptTrade');
  });

  test('takes the bus past a hotel', () => {
    const position = {
      players: [{ square: 14, lapped: true }],
      squares: owned(2, ORANGE, { houses: 5 }),
    };
    const roll = { type: 'roll', player: 1, dice: [2, 4], speedDie: 'bus' };
    const game = play(classic(position, { speedDie: true, manualDice: true }), roll);
    expect(choiceOf(bot, game).steps).toBe(6);
  });

  test('ends at least 98% of four-player games within 500 rounds', () => {
    const options = { variant: 'classic', bots: Array(4).fill(name), seed: 'ends', games: 300 };
    const { finished, games } = simulate({ ...options, rules: { maxRounds: 500 } });
    expect(finished / games).toBeGreaterThanOrEqual(0.98);
  });
});

test('the trader keeps more cash against higher rents', () => {
  const kept = (houses) => {
    const squares = { ...owned(1, RED), ...owned(2, DARK_BLUE, { houses }) };
    return movesOf(trader, atTurnEnd(classic({ squares }))).state.players[0].cash;
  };
  expect(kept(0)).toBeGreaterThan(0);
  expect(kept(3)).toBeGreaterThan(kept(0));
  expect(kept(5)).toBeGreaterThan(kept(3));
});

test('two traders swap the lots that complete a group each', () => {
  const squares = { ...owned(1, [16, 18, 24]), ...owned(2, [19, 21, 23]) };
  let game = atTurnEnd(classic({ squares }));
  for (const player of [1, 2]) {
    expect(awaiting(game)).toEqual([player]);
    game = play(game, seatBot(trader, { game, player })(viewFor(game, player)));
  }
  expect([19, 24].map((square) => game.squares[square].owner)).toEqual([1, 2]);
});

test('the expert mortgages a utility to build', () => {
  const squares = { ...owned(1, ORANGE, { houses: 2 }), ...owned(1, [12]) };
  const game = atTurnEnd(classic({ players: [{ cash: 50 }], squares }));
  expect(movesOf(expert, game).types).toEqual(['mortgage', 'build', 'endTurn']);
});

test('two experts finish at least 90% of their games within 500 rounds', () => {
  const options = { variant: 'classic', bots: ['expert', 'expert'], seed: 'test', games: 60 };
  const { finished, games } = simulate({ ...options, rules: { maxRounds: 500 } });
  expect(finished / games).toBeGreaterThanOrEqual(0.9);
});

test('the expert asks more for a street when the buyer can afford to build on the group', () => {
  const squares = { ...owned(2, [16, 18]), ...owned(1, [19]), ...owned(3, RED, { houses: 1 }) };
  function lowestAccepted(cashLeft) {
    for (let price = 100; price < 5000; price += 100) {
      const players = [{}, { cash: price + cashLeft }];
      const offer = { player: 2, to: 1, give: { cash: price }, take: { squares: [19] } };
      const game = classic({ current: 2, players, squares }, {}, 4);
      const answer = choiceOf(expert, play(game, { type: 'offerTrade', ...offer }));
      if (answer.type === 'acceptTrade') return price;
    }
    return Infinity;
  }
  expect(lowestAccepted(0)).toBeLessThan(lowestAccepted(1500));
});

test('the expert wins at least 55% against three traders', () => {
  const bots = ['expert', 'trader', 'trader', 'trader'];
  const { wins, games } = simulate({
    variant: 'classic',
    bots,
    games: 600,
    seed: 'test',
    rotateSeats: true,
  });
  expect(wins[0] / games).toBeGreaterThanOrEqual(0.55);
});

test.each([
  [1, [2, 3], 2],
  [2, [1, 3], 3],
  [3, [1, 2], 1],
])('of two equal deals, the trader in seat %i asks the next player first', (player, others, to) => {
  const squares = { ...owned(player, [23]), ...owned(others[0], [21]), ...owned(others[1], [24]) };
  const game = atTurnEnd(classic({ current: player, squares }, {}, 3));
  expect(choiceOf(trader, game)).toMatchObject({ type: 'offerTrade', to });
});

test.each([trader, expert])('before its lap, bot %# asks for no house that is auctioned', (bot) => {
  const position = {
    players: [{ lapped: false }, { lapped: true }],
    squares: { ...owned(1, ORANGE), ...owned(2, RED) },
  };
  const choiceWith = (houses) =>
    choiceOf(bot, atTurnEnd(classic(position, { lapBeforeBuying: true, houses }))).type;
  expect([choiceWith(32), choiceWith(1)]).toEqual(['build', 'endTurn']);
});
