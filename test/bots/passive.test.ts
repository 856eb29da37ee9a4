import { passive } from 'board-rules/bots';
import { transcribeGame } from 'board-rules/sim';
import { expect, test } from 'vitest';
import { choiceOf, classic, landOn, movesOf, owned } from './table.js';

test('it buys with its last pound, and no further', () => {
  const at = (cash) => landOn(classic({ players: [{ cash }], squares: owned(1, [5]) }), 39);
  expect(choiceOf(passive, at(400)).type).toBe('buy');
  expect(movesOf(passive, at(399)).types).toEqual(['decline', 'pass']);
});

test('it rolls in jail, though it has a card and the fine', () => {
  const game = classic({ players: [{ inJail: true, jailCards: ['chance'] }] });
  expect(choiceOf(passive, game).type).toBe('roll');
});

test('it mortgages to pay a tax, or else goes bankrupt', () => {
  const taxed = (squares) => landOn(classic({ players: [{ cash: 0 }], squares }), 38);
  expect(movesOf(passive, taxed(owned(1, [5]))).types).toEqual(['mortgage', 'payDebt', 'endTurn']);
  expect(movesOf(passive, taxed({})).types).toEqual(['declareBankruptcy']);
});

test('it never bids, builds or trades', () => {
  const options = { variant: 'classic', bots: ['passive', 'trader', 'passive'], games: 1, seed: 1 };
  const { moves } = transcribeGame({ ...options, maxTurns: 900 }, 0);
  const types = new Set(moves.filter(({ player }) => player !== 2).map(({ type }) => type));
  expect(types).toContain('rejectTrade');
  for (const type of ['bid', 'build', 'offerTrade', 'acceptTrade', 'payFine']) {
    expect(types).not.toContain(type);
  }
});
