import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ourTown } from '../../examples/our-town/town.js';
import { filesIn } from '../docs/snippets.js';
import { ada, bo, cash, cy, due, MAYFAIR, squaresOf, tableFor } from './table.js';

const { start, play, refusal, rentFor } = tableFor(ourTown);
const SWAP = 16;

describe('the subway', () => {
  const platform = play(start(), ada.rolls(1, 1));

  test('takes a rider to the other end for the fare, with their double still to roll', () => {
    const game = play(platform, ada.makes('ride'));
    expect([squaresOf(game)[0], cash(game)[0], due(game)]).toEqual([22, 1470, 'Ada: roll']);
  });

  test('costs nothing to stay off', () => {
    const game = play(platform, ada.makes('stayOff'));
    expect([squaresOf(game)[0], cash(game)[0]]).toEqual([2, 1500]);
  });
});

describe('the card that swaps places', () => {
  const drawn = (players) =>
    squaresOf(play(start({ players, decks: { chance: [SWAP] } }), ada.rolls(3, 4)));

  test('swaps with the richest rival', () => {
    expect(drawn([{}, { square: 15 }, { square: 25, cash: 2000 }])).toEqual([25, 15, 7]);
  });

  test('passes over a prisoner', () => {
    expect(drawn([{}, { square: 15 }, { inJail: true, cash: 2000 }])).toEqual([15, 7, 10]);
  });
});

describe('a loan', () => {
  test('meets a debt', () => {
    const game = play(
      start({ players: [{ cash: 0 }] }),
      ada.rolls(1, 3),
      ada.makes('borrow'),
      ada.paysDebt,
    );
    expect([cash(game)[0], refusal(game, ada.makes('borrow'))]).toEqual([300, 'has-loan']);
  });

  test('costs 550 over five turns, and then another can be had', () => {
    const rules = {
      board: ['go', 'freeParking', 'freeParking'].map((kind) => ({ kind, name: kind })),
      decks: { chance: [] },
      salary: 0,
    };
    const round = [ada.rolls(1, 2), ada.endsTurn, bo.rolls(1, 2), bo.endsTurn];
    const game = play(
      start({ seats: 2, rules }),
      ada.makes('borrow'),
      ...Array(6).fill(round).flat(),
    );
    expect([cash(game)[0], refusal(game, ada.makes('borrow'))]).toEqual([1450, undefined]);
  });
});

describe('a pact', () => {
  const offered = play(start({ deeds: [bo.owns([5])] }), ada.makes('offerPact', { to: 2 }));

  test('frees its two sides from each other’s rent, and nobody else', () => {
    const game = play(offered, bo.makes('agreePact'), ada.rolls(2, 3));
    expect([cash(game), due(game), rentFor(game, 5)]).toEqual([
      [1500, 1500, 1500],
      'Ada: endTurn',
      0,
    ]);
    expect([1, 2, 3].map((visitor) => rentFor(game, 5, undefined, visitor))).toEqual([0, 0, 25]);
    expect(rentFor(play(game, ada.endsTurn), 5)).toBe(25);
  });

  test('needs the other side’s word', () => {
    expect(refusal(offered, cy.makes('agreePact'))).toBe('not-your-turn');
    expect(rentFor(play(offered, bo.makes('refusePact')), 5)).toBe(25);
  });
});

describe('the question before a rent', () => {
  const asked = play(
    start({ players: [{ square: 35 }], deeds: [bo.owns([MAYFAIR])] }),
    ada.rolls(1, 3),
  );
  const { a, b } = asked.phase;

  test('halves it for the right answer', () => {
    expect(cash(play(asked, ada.makes('answer', { product: a * b })))).toEqual([1475, 1525, 1500]);
  });

  test('leaves it whole for a wrong one', () => {
    expect(cash(play(asked, ada.makes('answer', { product: 1 })))).toEqual([1450, 1550, 1500]);
  });

  test('leaves nothing to pay an owner who has left meanwhile', () => {
    expect(cash(play(asked, bo.resigns, ada.makes('answer', { product: 1 })))[0]).toBe(1500);
  });
});

test('it is built from the public API, with no cast', () => {
  const source = filesIn('examples/our-town', /\.ts$/)
    .map((file) => readFileSync(file, 'utf8').replace(/\/\/.*|'as .*?'/g, ''))
    .join('');
  expect(source).not.toMatch(/\bas (?!const|v )|from '\.\.\//);
});
