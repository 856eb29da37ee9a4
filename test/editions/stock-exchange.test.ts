import { tradable } from 'board-rules';
import { seatBot, trader } from 'board-rules/bots';
import { createNarrator, en } from 'board-rules/display';
import { extendClassic } from 'board-rules/extensions';
import { expect, test } from 'vitest';
import { ourTown } from '../../examples/our-town/town.js';
import { exchange } from '../../examples/stock-exchange/exchange.js';
import { ada, bo, cash, tableFor } from './table.js';

const variant = extendClassic({ name: 'wallStreet', extensions: [exchange] });
const { start, play, refusal, netWorth, defaultMove } = tableFor(variant);
const holding = (shares, player = {}) =>
  start({ players: [player], extensions: { exchange: { 1: shares } } });

test('shares pay a dividend with the salary', () => {
  expect(cash(play(holding(2, { square: 37 }), ada.rolls(1, 2)))[0]).toBe(1730);
});

test('shares count toward net worth', () => {
  expect(netWorth(holding(2), 1)).toBe(1700);
});

test('shares are traded, and the narrator names them', () => {
  const game = play(holding(3), ada.offers(bo, { items: { share: 2 } }, { cash: 250 }));
  expect(createNarrator(en, [variant]).describeEvent(game, game.events[0])).toBe(
    'Ada offers Bo 2 shares for £250.',
  );
  expect(play(game, bo.accepts).extensions.exchange).toEqual({ 1: 1, 2: 2 });
  expect(() => tradable(game, 1)).toThrow(/items/);
});

test('an offer lapses if its shares are sold first', () => {
  const game = play(holding(1), ada.offers(bo, { items: { share: 1 } }), ada.makes('sellShare'));
  expect(game.events.at(-1)).toMatchObject({ type: 'tradeClosed', result: 'lapsed' });
});

test('shares are sold to pay a debt', () => {
  const game = play(holding(2, { cash: 0 }), ada.rolls(1, 3));
  expect([refusal(game, ada.goesBankrupt), defaultMove(game, 1)]).toEqual([
    'can-still-pay',
    ada.makes('sellShare'),
  ]);
  expect(cash(play(game, ada.makes('sellShare'), ada.makes('sellShare'), ada.paysDebt))[0]).toBe(0);
});

test('a bot buys shares with its spare cash', () => {
  const types = [1500, 300].map((amount) => {
    const game = play(holding(0, { cash: amount }), ada.rolls(4, 6));
    return seatBot(trader, { game, player: 1, variant })(game).type;
  });
  expect(types).toEqual(['buyShare', 'endTurn']);
});

test('an extension with items must say how they change hands', () => {
  const extensions = [{ ...exchange, transferItems: undefined }];
  expect(() => extendClassic({ name: 'broken', extensions })).toThrow(
    /exchange.transferItems is missing/,
  );
});

test('a loan of "Our town" counts against net worth', () => {
  const town = tableFor(ourTown);
  expect(town.netWorth(town.play(town.start(), ada.makes('borrow')), 1)).toBe(1500 + 500 - 550);
});
