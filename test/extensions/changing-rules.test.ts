// Forbidding, replacing and leaving out classic's own rules.
import { classic, createEngine, mayOfferTrade, raisable, refuse } from 'board-rules';
import { expert, passive, seatBot, trader } from 'board-rules/bots';
import { extendClassic, speedDie } from 'board-rules/extensions';
import { simulate } from 'board-rules/sim';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  ada,
  BROWNS,
  bo,
  CHANCE,
  cash,
  cy,
  due,
  MAYFAIR,
  owners,
  squaresOf,
  tableFor,
  tableWith,
  thrownBy,
  typesOf,
} from './table.js';

const forbidding = (type) => ({
  checkMove: (_, move) =>
    move.type === type ? refuse('forbidden', 'Not in this game.') : undefined,
});

describe('checkMove', () => {
  test('forbids a built-in move, which legalMoves and defaultMove then leave out', () => {
    const { start, play, refusal, legalMoves, defaultMove } = tableWith(forbidding('decline'));
    const offered = play(start(), ada.rolls(2, 3));
    expect(refusal(offered, ada.declines)).toBe('forbidden');
    expect(typesOf(legalMoves(offered, 1))).toEqual(['buy', 'resign']);
    expect(defaultMove(offered, 1)).toEqual(ada.buys);
  });

  test('may give a code, whose message is in the extension’s words', () => {
    const { start, checkMove } = tableWith({
      checkMove: (_, { type }) => (type === 'resign' ? 'stay' : undefined),
      words: { errors: { stay: 'Nobody leaves.' } },
    });
    expect(checkMove(start(), ada.resigns)).toMatchObject({
      code: 'stay',
      message: 'Nobody leaves.',
    });
  });

  test('a debtor who may not mortgage cannot raise that cash, and so may go bankrupt', () => {
    const table = tableWith(forbidding('mortgage'));
    const owing = table.play(
      table.start({ players: [{ cash: 10 }], deeds: [ada.owns([MAYFAIR])] }),
      ada.rolls(1, 3),
    );
    expect(table.raisable(owing, 1)).toBe(0);
    expect(table.defaultMove(owing, 1)).toEqual(ada.goesBankrupt);
    expect(thrownBy(() => raisable(owing, 1)).code).toBe('extended-game');
  });

  test.each(['decline', 'buy', 'mortgage', 'build', 'sell', 'offerTrade', 'bid', 'payFine'])(
    'the bots obey a ban on %s',
    (type) => {
      const { variant } = tableWith(forbidding(type));
      const bots = [trader, expert, passive];
      const options = { variant, bots, games: 2, seed: 1, maxTurns: 250 };
      expect(simulate({ ...options, rules: { dealtDeeds: 7 } }).turns).toBeGreaterThan(50);
    },
  );
});

describe('without', () => {
  const without = (...names) => tableFor(extendClassic({ name: 'simple', without: names }));
  const deeds = [ada.owns([...BROWNS, 5])];

  test.each([
    ['mortgages', ada.mortgages(5), 'mortgages-off'],
    ['building', ada.builds(1), 'building-off'],
    ['trading', ada.offers(bo, { cash: 1 }), 'trading-off'],
  ])('%s refuses its moves, and never lists them', (name, move, code) => {
    const { start, refusal, legalMoves } = without(name);
    expect(refusal(start({ deeds }), move)).toBe(code);
    expect(typesOf(legalMoves(start({ deeds }), 1))).not.toContain(move.type);
    expect(tableFor(classic).refusal(tableFor(classic).start({ deeds }), move)).toBeUndefined();
  });

  test('auctions leaves a declined lot and an estate with the bank', () => {
    const { start, play } = without('auctions');
    const game = play(start({ deeds: [cy.owns([6])] }), ada.rolls(2, 3), ada.declines, cy.resigns);
    expect([due(game), owners(game, [5, 6])]).toEqual(['Ada: endTurn', [0, 0]]);
  });

  test('the engine’s queries know, and a query by itself refuses the game', () => {
    const table = without('trading');
    expect(table.mayOfferTrade(table.start(), 1)).toBe(false);
    expect(thrownBy(() => mayOfferTrade(table.start(), 1)).code).toBe('extended-game');
  });

  test('the bots play a game that has none of the four', () => {
    const { variant } = without('auctions', 'building', 'mortgages', 'trading');
    const options = { variant, bots: [trader, expert, passive], games: 2, seed: 1 };
    expect(simulate({ ...options, rules: { maxRounds: 40 } }).stopped).toBe(0);
  });

  test('names only rules that can be left out', () => {
    expect(thrownBy(() => without('turns')).path).toBe('options.without.0');
  });
});

describe('replaces', () => {
  test('a move can call the one that it replaces, and keeps its shape and its check', () => {
    const { start, play, refusal } = tableWith({
      replaces: ['roll'],
      moves: {
        roll: {
          during: ['roll', 'rentRoll'],
          play(game, { player }, _, replaced) {
            game.now.pay(player, 0, 7, 'toll');
            replaced();
          },
        },
      },
    });
    const game = play(start(), ada.rolls(4, 6));
    expect([cash(game)[0], squaresOf(game)[0]]).toEqual([1493, 10]);
    expect(refusal(start(), ada.makes('roll'))).toBe('dice-required');
  });

  test('a check can allow what the one that it replaces refuses', () => {
    const { start, play } = tableWith({
      replaces: ['declareBankruptcy'],
      moves: {
        declareBankruptcy: {
          during: 'debt',
          check(_game, _move, _phase, replaced) {
            const refusal = replaced();
            return refusal?.code === 'can-still-pay' ? undefined : refusal;
          },
          play: (_game, _move, _phase, replaced) => replaced(),
        },
      },
    });
    const before = start({ players: [{ cash: 10 }], deeds: [ada.owns([MAYFAIR])] });
    expect(play(before, ada.rolls(1, 3), ada.goesBankrupt).players[0].bankrupt).toBe(true);
  });

  test('a square and a card keep their fields', () => {
    const twice = (_game, _player, _piece, replaced) => [replaced(), replaced()];
    const { start, play } = tableWith({
      replaces: ['tax', 'collect'],
      squares: { tax: { land: twice } },
      cards: { collect: { play: twice } },
    });
    expect(cash(play(start(), ada.rolls(1, 3)))[0]).toBe(1100);
    const drawing = start({ decks: { chance: [CHANCE.collect50] } });
    expect(cash(play(drawing, ada.rolls(3, 4)))[0]).toBe(1600);
  });

  test('two debts that one effect opens are both waited for', () => {
    const twice = (_game, _player, _piece, replaced) => [replaced(), replaced()];
    const { start, play } = tableWith({ replaces: ['tax'], squares: { tax: { land: twice } } });
    const before = start({ players: [{ cash: 0 }], deeds: [ada.owns([MAYFAIR])] });
    expect(due(play(before, ada.rolls(1, 3), ada.mortgages(MAYFAIR), ada.paysDebt))).toBe(
      'Ada: debt',
    );
  });

  test('a phase can order the answers of the one that it replaces', () => {
    const { start, play, defaultMove } = tableWith({
      replaces: ['buy'],
      phases: { buy: { answers: (_game, _phase, _player, replaced) => replaced().toReversed() } },
    });
    expect(defaultMove(play(start(), ada.rolls(2, 3)), 1)).toEqual(ada.buys);
  });

  test('a name that it does not list still clashes, and a name that clashes with nothing is a mistake', () => {
    const moves = { buy: { during: 'buy', play() {} }, decline: { during: 'buy', play() {} } };
    expect(thrownBy(() => tableWith({ replaces: ['buy'], moves })).code).toBe(
      'clashing-extensions',
    );
    expect(thrownBy(() => tableWith({ replaces: ['rol'] })).path).toBe(
      'options.extensions.0.replaces',
    );
  });
});

test('a move in a built-in phase suspends that phase, so it is no way out of a debt', () => {
  const { start, play } = tableWith({
    moves: { beg: { during: 'debt', play: (game, { player }) => game.grant(player, 5, 'alms') } },
  });
  const game = play(start({ players: [{ cash: 0 }] }), ada.rolls(1, 3), ada.makes('beg'));
  expect([due(game), cash(game)[0]]).toEqual(['Ada: debt', 5]);
});

describe('the throw', () => {
  test('a further die adds its number, and travels under its own name', () => {
    const { start, play, refusal } = tableWith({
      dice: { boost: { title: 'boost die', faces: () => [1, 4] } },
    });
    const game = play(start(), ada.makes('roll', { dice: [2, 4], boost: 4 }));
    expect([squaresOf(game)[0], game.events[0].boost]).toEqual([10, 4]);
    expect(refusal(start(), ada.rolls(2, 4))).toBe('dice-required');
    expect(refusal(start(), ada.makes('roll', { dice: [2, 4], boost: 2 }))).toBe('invalid-dice');
  });

  test('rollsAgain decides what counts as a double', () => {
    const { start, play } = tableWith({ rollsAgain: (_, { dice }) => dice.includes(6) });
    expect(due(play(start(), ada.rolls(4, 6)))).toBe('Ada: roll');
    expect(due(play(start(), ada.rolls(5, 5)))).toBe('Ada: endTurn');
  });

  test('the Speed Die is an ordinary extension: a copy plays the same games as the built-in rule', () => {
    const copy = { ...speedDie, name: 'myDie' };
    const variant = extendClassic({ name: 'copy', without: ['speedDie'], extensions: [copy] });
    const options = { bots: ['trader', 'trader'], games: 5, seed: 1, rules: { speedDie: true } };
    const [own, builtIn] = [variant, classic].map((it) => simulate({ ...options, variant: it }));
    expect([own.moves, own.occupancy]).toEqual([builtIn.moves, builtIn.occupancy]);
  });
});

test('an extension that its `enabled` switches off has no hooks, and refuses its moves', () => {
  const { start, refusal, rentFor } = tableWith({
    name: 'boom',
    options: v.strictObject({ on: v.optional(v.boolean(), false) }),
    enabled: (rules) => rules.extensions.boom.on,
    rent: (amount) => 2 * amount,
    moves: { cheer: { during: 'rest', play() {} } },
  });
  const [off, on] = [false, true].map((on) =>
    start({ rules: { extensions: { boom: { on } } }, deeds: [bo.owns([5])] }),
  );
  expect([rentFor(off, 5), refusal(off, ada.makes('cheer'))]).toEqual([25, 'boom-off']);
  expect([rentFor(on, 5), refusal(on, ada.makes('cheer'))]).toEqual([50, undefined]);
});

test.each([trader, expert, passive])('$displayName follows advice that is legal', (bot) => {
  const { start, variant } = tableWith({
    moves: { cheer: { during: 'rest', play() {} } },
    advise: (_, player) => [
      { type: 'buy', player },
      { type: 'cheer', player },
    ],
  });
  const game = start();
  expect(seatBot(bot, { game, player: 1, variant })(game)).toEqual(ada.makes('cheer'));
});

test('an engine refuses a query that the game at hand does not have', () => {
  const { variant } = tableWith();
  const { createGame, netWorth } = createEngine([
    variant,
    { ...classic, name: 'bare', queries: {} },
  ]);
  expect(thrownBy(() => netWorth(createGame({ variant: 'bare' }), 1)).code).toBe('unknown-variant');
});
