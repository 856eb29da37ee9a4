import {
  applyMove,
  checkMove,
  createEngine,
  createGame,
  parseRules,
  replay,
  resolveSquare,
  unwrap,
  viewFor,
} from 'board-rules';
import { createNarrator, en, es, extendLocale } from 'board-rules/display';
import { hostControls, incomeTaxChoice } from 'board-rules/extensions';
import { describe, expect, test } from 'vitest';
import { goldRush } from '../../examples/fourth-variant/gold-rush.js';
import { ourTown } from '../../examples/our-town/town.js';
import {
  ada,
  BROWNS,
  bo,
  cy,
  DARK_BLUES,
  MAYFAIR,
  PARK_LANE,
  play,
  start,
  tableFor,
  tableWith,
  thrownBy,
} from '../extensions/table.js';

const [english, spanish] = [en, es].map((locale) => createNarrator(locale, [ourTown]));
const inEuros = start({ rules: { currency: '€' } });

test('money, plurals and lists go by the language', () => {
  expect([english, spanish].map(({ formatMoney }) => formatMoney(inEuros, 1500))).toEqual([
    '€1,500',
    '1.500\u00a0€',
  ]);
  const quiz = createGame({ variant: 'quiz' });
  expect([1, 1.5].map((score) => spanish.formatMoney(quiz, score))).toEqual([
    '1 punto',
    '1,5 puntos',
  ]);
  const tie = { type: 'gameEnded', reason: 'max-rounds', winners: [1, 2, 3] };
  expect(spanish.describeEvent(inEuros, tie)).toContain('Ada, Bo y Cy');
});

describe('an error', () => {
  const bidding = play(start(), ada.rolls(2, 3), ada.declines);
  const error = checkMove(bidding, bo.bids(5000));

  test('holds its facts, and writes amounts as formatMoney does', () => {
    expect(error).toEqual({
      code: 'cannot-afford',
      message: 'Bo needs £5,000, and has £1,500.',
      params: { player: 2, amount: 5000, cash: 1500, shortfall: 3500 },
    });
    expect(spanish.describeError(bidding, error)).toBe(
      'Bo necesita 5.000\u00a0£ y tiene 1.500\u00a0£.',
    );
  });

  test('in a setup can be shown under a form’s own label', () => {
    const thrown = thrownBy(() => createGame({ variant: 'classic', rules: { maxRounds: 0 } }));
    expect(thrown.params).toMatchObject({ field: 'rules.maxRounds', limit: 1, received: 0 });
    expect(english.describeError(null, thrown)).toBe('rules.maxRounds must be at least 1, not 0.');
    expect(spanish.describeError(null, thrown, 'El número de rondas')).toBe(
      'El número de rondas debe ser como mínimo 1, no 0.',
    );
  });

  test('in a board names its square, and its kinds, in the language', () => {
    const board = [
      { kind: 'go', name: 'Salida' },
      { kind: 'goToJail', name: '{field}' },
    ];
    expect(spanish.describeError(null, parseRules('classic', { board }).left)).toBe(
      'rules.board.1 necesita una cárcel en el tablero. Esa casilla es «{field}».',
    );
  });

  test('in a replay says which move', () => {
    const { left } = replay({ variant: 'classic', players: ['Ada', 'Bo'], seed: 1 }, [
      bo.makes('roll'),
    ]);
    expect(spanish.describeError(inEuros, left)).toBe(
      'Se rechaza la jugada 1. Es el turno de Ada.',
    );
  });

  test('of an app’s own keeps its message', () => {
    expect(spanish.describeError(inEuros, { code: 'cannot-afford', message: 'Broke!' })).toBe(
      'Broke!',
    );
  });
});

describe('a move’s label has its price and its square', () => {
  const game = start({
    players: [{ square: 35 }],
    deeds: [ada.owns(BROWNS, [4, 5]), ada.ownsMortgaged([PARK_LANE]), ada.owns([5])],
  });

  test.each([
    [ada.builds(1), 'Build a hotel on Old Kent Road for £50'],
    [ada.sells(3), 'Sell a hotel from Whitechapel Road for £25'],
    [ada.mortgages(5), "Mortgage King's Cross Station for £100"],
    [ada.lifts(PARK_LANE), 'Lift the mortgage on Park Lane for £193'],
    [ada.takesBus(6), 'Take the bus 6 squares, to Old Kent Road'],
    [
      ada.offers(bo, { squares: [5], cash: 1000 }, { jailCards: 1 }),
      "Offer Bo King's Cross Station and £1,000 for 1 jail card",
    ],
  ])('%j', (move, label) => {
    expect(english.describeMove(game, move)).toBe(label);
  });

  test('a purchase, and a hotel that takes its group down', () => {
    expect(english.describeMove(play(game, ada.rolls(1, 3)), ada.buys)).toBe(
      'Buy Mayfair for £400',
    );
    const short = start({ rules: { houses: 0 }, deeds: [ada.owns(DARK_BLUES, 5)] });
    expect(english.describeMove(short, ada.sells(MAYFAIR))).toContain('for £1,000');
  });
});

describe('a state in words', () => {
  test('has all that a classic player needs', () => {
    const before = start({
      rules: { maxRounds: 30 },
      players: [
        { square: 35, jailCards: ['chance'] },
        { inJail: true, jailRolls: 1 },
        { bankrupt: true },
      ],
      deeds: [bo.owns(BROWNS, [4, 5]), ada.ownsMortgaged([PARK_LANE])],
    });
    expect(english.describeState(play(before, ada.rolls(1, 3))).split('\n')).toEqual([
      'Round 1 of 30, Ada’s turn.',
      'Ada may buy Mayfair (#39, £400), or decline it.',
      'Ada (player 1): £1,500, on #39 Mayfair, 1 jail card.',
      '  dark blue 1/2: #37 Park Lane (Mortgaged)',
      'Bo (player 2): £1,500, in jail after 1 failed roll.',
      '  brown 2/2: #1 Old Kent Road (4 houses), #3 Whitechapel Road (a hotel)',
      'Cy (player 3): out.',
      expect.stringMatching(/^The bank has 28 houses and 11 hotels. For sale: #5 #6 .* #35 #39\.$/),
    ]);
  });

  test('asks the quiz’s question, and never gives its key, even from the host’s view', () => {
    const questions = [{ kind: 'text', prompt: 'The capital of Peru?', accepted: ['Lima'] }];
    const landed = unwrap(
      resolveSquare(createGame({ variant: 'quiz', rules: { questions } }), {
        player: 1,
        square: 1,
      }),
    );
    const asked = unwrap(applyMove(landed, ada.makes('attempt')));
    for (const view of [asked, viewFor(asked, 'host')]) {
      expect(english.describeState(view)).toContain('The capital of Peru?');
      expect(english.describeState(view)).not.toContain('Lima');
    }
  });
});

test('a partial locale goes over a whole one, and leaves that as it was', () => {
  const money = (amount) => `${amount} gold`;
  const ours = createNarrator(
    extendLocale(en, {
      bank: 'the crown',
      classic: { money, cards: { goToJail: 'To the tower!' } },
    }),
  );
  const game = play(start({ players: [{ cash: 200 }] }), ada.rolls(1, 3));
  expect(ours.describeEvent(game, game.events.at(-1))).toBe(
    'Ada pays the crown 200 gold in Income Tax.',
  );
  expect(ours.describeError(game, checkMove(game, ada.offers(cy, { cash: 5 })))).toBe(
    'Ada needs 5 gold, and has 0 gold.',
  );
  expect(
    [ours, english].map(({ describeCard }) => describeCard(game, { type: 'goToJail' })),
  ).toEqual(['To the tower!', 'You are under arrest, and off to jail.']);
});

describe('an extension’s words', () => {
  const town = tableFor(ourTown);
  const borrowed = town.play(town.start(), ada.makes('borrow'));
  const refused = town.checkMove(borrowed, ada.makes('borrow'));

  test('come in the locale’s language', () => {
    expect(spanish.describeEvent(borrowed, borrowed.events[0])).toBe(
      'Ada recibe 500\u00a0£ de préstamo.',
    );
    expect([refused.message, spanish.describeError(borrowed, refused)]).toEqual([
      'Pay back your last loan first.',
      'Devuelve antes tu último préstamo.',
    ]);
    expect(spanish.describeState(borrowed)).toContain('Cuotas pendientes: Ada (5).');
  });

  test('fall back on its own language, under whatever the locale adds', () => {
    const french = createNarrator(
      extendLocale(en, { tag: 'fr', extensions: { loans: { moves: { borrow: 'Emprunter' } } } }),
      [ourTown],
    );
    expect([
      french.describeMove(borrowed, ada.makes('borrow')),
      french.describeError(borrowed, refused),
    ]).toEqual(['Emprunter', refused.message]);
  });

  test('are in both languages for those that ship', () => {
    const { start, play, variant } = tableWith(incomeTaxChoice, hostControls);
    const game = play(start(), ada.rolls(1, 3));
    const labels = (locale) =>
      ['payShareOfWorth', 'endGame'].map((type) =>
        createNarrator(locale, [variant]).describeMove(game, { type, player: 1 }),
      );
    expect(labels(en)).toEqual(['Pay a share of your worth (£150)', 'End the game now']);
    expect(labels(es)).toEqual([
      'Pagar una parte del patrimonio (150\u00a0£)',
      'Terminar la partida ya',
    ]);
  });
});

test('a game of your own is told plainly, even where it borrows a type for other fields', () => {
  const game = createEngine([goldRush]).createGame({
    variant: goldRush.name,
    players: ['Ada', 'undefined'],
  });
  expect(english.describeMove(game, { type: 'dig', player: 1, depth: 3 })).toBe('dig (depth: 3)');
  expect(english.describeEvent(game, { type: 'rolled', player: 1, total: 7 })).toBe(
    'rolled (player: Ada, total: 7).',
  );
  expect(english.describeEvent(game, { type: 'turnEnded', player: 2 })).toBe(
    'undefined’s turn ends.',
  );
  expect(english.describeState(game)).toContain('Ada (player 1)');
});

test('a tag is not a locale', () => {
  expect(thrownBy(() => createNarrator('es'))).toMatchObject({
    code: 'invalid-options',
    path: 'locale',
  });
});
