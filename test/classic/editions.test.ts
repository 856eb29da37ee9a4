import { bankStock, deedOf, formatMoney } from 'board-rules';
import { describe, expect, test } from 'vitest';
import { CARDS, SQUARES } from './printed.js';
import { start } from './table.js';

describe.each([
  { edition: 'uk', column: 0, decks: CARDS.modern, money: '£1,500' },
  { edition: 'us', column: 1, decks: CARDS.modern, money: '$1,500' },
  { edition: 'uk-1996', column: 0, decks: CARDS.older, money: '£1,500' },
])('the $edition edition', ({ edition, column, decks, money }) => {
  const game = start({ rules: { edition } });

  test('has the printed board', () => {
    const printed = SQUARES.map((row) => row.split('|').map((cell) => cell.trim()));
    if (edition === 'uk-1996') printed[29][7] = '22 120 360 850 1025 1200';
    const squares = game.rules.board.map(({ name, kind, tax }, square) => {
      const deed = deedOf(game, square);
      const amounts = deed
        ? [deed.group, deed.price, deed.mortgageValue, deed.houseCost, deed.rent.join(' ')]
        : [tax];
      return [name, kind, ...amounts].filter(Boolean).join();
    });
    expect(squares).toEqual(
      printed.map((row) => [row[column], ...row.slice(2)].filter(Boolean).join()),
    );
  });

  test.each(['chance', 'communityChest'])('has the printed %s cards', (deck) => {
    expect(game.rules.decks[deck].map((card) => Object.values(card).join(' '))).toEqual(
      decks[deck],
    );
    expect(game.hidden.decks[deck].toSorted((a, b) => a - b)).toEqual([...Array(16).keys()]);
  });

  test('has the printed bank', () => {
    expect(formatMoney(game, game.players[0].cash)).toBe(money);
    expect(bankStock(game)).toEqual({ houses: 32, hotels: 12 });
  });
});

test('London is the default', () => {
  expect(start().rules).toEqual(start({ rules: { edition: 'uk' } }).rules);
});
