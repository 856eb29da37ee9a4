import {
  classic,
  createEngine,
  createGame,
  debtOf,
  deedOf,
  defineVariant,
  describeCard,
  describeEvent,
  netWorth,
  unwrap,
} from 'board-rules';
import { expert, seatBot, trader } from 'board-rules/bots';
import { createNarrator, en } from 'board-rules/display';
import { incomeTaxChoice } from 'board-rules/extensions';
import { expectedRents, landingOdds, simulate, transcribeGame, winChances } from 'board-rules/sim';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ourTown } from '../../examples/our-town/town.js';
import { ada, bo, DARK_BLUES, does, script, tableFor, tableWith, thrownBy } from './table.js';

const town = tableFor(ourTown);

test('classic’s queries take an extended game', () => {
  const { start, play } = tableWith(script);
  const game = play(start({ deeds: [bo.owns([5])] }), does(['charge', 2, 0, 1550, 'toll']));
  expect([netWorth(game, 2), deedOf(game, 5).owner]).toEqual([1700, 2]);
  expect(debtOf(game)).toMatchObject({ reason: 'toll', shortfall: 50, raisable: 100 });
});

test('a square of an extension’s is no lot, whatever its fields', () => {
  const { start } = tableWith({
    squares: { club: { shape: v.object({ group: v.string() }), land() {} } },
  });
  const board = [
    { kind: 'go', name: 'GO' },
    { kind: 'club', name: 'Club', group: 'night' },
  ];
  expect(deedOf(start({ rules: { board } }), 1)).toBeUndefined();
});

describe('narration', () => {
  const narrator = createNarrator(en, [ourTown]);
  const rode = town.play(town.start(), ada.rolls(1, 1), ada.makes('ride'));
  const drew = town.play(town.start({ decks: { chance: [16] } }), ada.rolls(3, 4));

  test('has the extensions’ words', () => {
    expect(narrator.describeEvent(rode, rode.events[0])).toBe(
      'Ada pays the bank £30 for the subway.',
    );
    expect(narrator.describeEvent(drew, drew.events[2])).toBe(
      'Ada draws from Chance: “Change places with your richest rival.”',
    );
  });

  test('is plain without them', () => {
    expect(rode.events.map((event) => describeEvent(rode, event))).toEqual([
      'Ada pays the bank £30 (fare).',
      'Ada is taken to North Subway.',
    ]);
    expect(describeCard(drew, { type: 'swapPlaces' })).toBe('swapPlaces.');
  });
});

describe('the bots', () => {
  const options = {
    variant: ourTown,
    bots: ['trader', 'expert', 'passive', 'random'],
    games: 4,
    seed: 1,
    maxTurns: 200,
  };

  test('play our town in the simulator just as applyMove does', () => {
    const ends = [];
    simulate({ ...options, onGame: ({ state }) => ends.push(state) });
    const records = ends.map((_, game) => transcribeGame(options, game));
    expect(
      records.map(({ setup, moves }) => ({ ...unwrap(town.replay(setup, moves)), events: [] })),
    ).toEqual(ends);
    const played = records.flatMap(({ moves }) => moves.map(({ type }) => type));
    expect(played).toEqual(
      expect.arrayContaining(['stayOff', 'borrow', 'answer', 'offerPact', 'refusePact']),
    );
  });

  test('take the first answer in a phase that they do not know', () => {
    const game = town.play(town.start(), ada.rolls(1, 1));
    for (const bot of [trader, expert])
      expect(seatBot(bot, { game, player: 1, variant: ourTown })(game)).toEqual(
        ada.makes('stayOff'),
      );
  });

  test.each([
    ['trader', trader],
    ['expert', expert],
  ])('%s fears the rent that is charged, not the one that is printed', (_, bot) => {
    const { start, variant } = tableWith({
      data: { shape: v.number(), initial: () => 1 },
      rent: (amount, _, { data }) => data * amount,
    });
    const game = start({ players: [{ inJail: true }], deeds: [bo.owns(DARK_BLUES, 5)] });
    const choose = seatBot(bot, { game, player: 1, variant });
    expect([1, 0].map((rule0) => choose({ ...game, extensions: { rule0 } }).type)).toEqual([
      'roll',
      'payFine',
    ]);
  });
});

describe('win chances', () => {
  const secret = { shape: v.number(), initial: () => 1 };
  const secretWins = (hidden) =>
    tableWith({ hidden, onLanded: (game) => game.endGame('told', [game.hidden]) });

  test('follow the extensions, and owe nothing to their secrets', () => {
    const { start, variant } = secretWins({ ...secret, reshuffle: (_, random) => 2 + random(2) });
    const [first, second] = winChances(start(), { variant, rollouts: 200 }).players;
    expect(first.value).toBe(0);
    expect(second.value).toBeCloseTo(0.5, 0.6);
  });

  test('are refused if the secrets cannot be dealt afresh', () => {
    const { start, variant, viewFor } = secretWins(secret);
    expect(thrownBy(() => winChances(start(), { variant })).path).toBe('options.variant.reshuffle');
    expect(viewFor(start(), 1).extensions).toEqual({});
  });
});

describe('the exact odds', () => {
  const asked = { jail: 'leave', per: 'turn' };
  const site = (kind) => ({ kind, name: kind });
  // With a two-sided die, a token on GO goes to the slide or the park, and one on the park to GO or the slide.
  const rules = { board: ['go', 'slide', 'freeParking'].map(site), dice: { count: 1, sides: 2 } };

  test('use what a square declares', () => {
    const { variant } = tableWith({
      squares: {
        slide: { land: (game, player) => game.place(player, 0), odds: () => ({ place: 0 }) },
      },
    });
    const { squares } = landingOdds({ ...asked, variant, rules });
    for (const [at, share] of [2 / 3, 0, 1 / 3].entries())
      expect(squares[at]).toBeCloseTo(share, 12);
  });

  test('and what a card declares', () => {
    const { variant } = tableWith({
      cards: { arrest: { play: (game, player) => game.sendToJail(player), odds: () => 'jail' } },
    });
    const decks = (type) => ({ decks: { chance: [{ type }] } });
    expect(landingOdds({ ...asked, variant, rules: decks('arrest') })).toEqual(
      landingOdds({ ...asked, rules: decks('goToJail') }),
    );
  });

  test.each([
    [
      'a square that declares nothing',
      { squares: { slide: { land() {} } } },
      rules,
      'rules.board.1',
    ],
    [
      'a card that declares nothing',
      { cards: { swap: { play() {} } } },
      { decks: { chance: [{ type: 'swap' }] } },
      'rules.decks.chance.0',
    ],
    ['a hook that could move a token', { onLanded() {} }, {}, 'options.variant'],
  ])('refuse %s', (_, extension, rules, path) => {
    const { variant } = tableWith(extension);
    expect(thrownBy(() => landingOdds({ ...asked, variant, rules }))).toMatchObject({
      code: 'unsupported-rules',
      path,
    });
  });

  test('expected rents go through the extensions’ rent', () => {
    const { variant } = tableWith({ rent: (amount) => 2 * amount });
    const usual = expectedRents({ jail: 'leave' });
    for (const [at, { rentPerRoll }] of expectedRents({ jail: 'leave', variant }).entries()) {
      expect(rentPerRoll).toBeCloseTo(2 * usual[at].rentPerRoll, 10);
    }
  });

  test('and are refused if a charge may be taken over', () => {
    const { variant } = tableWith(incomeTaxChoice);
    expect(landingOdds({ ...asked, variant })).toEqual(landingOdds(asked));
    expect(thrownBy(() => expectedRents({ jail: 'leave', variant })).code).toBe(
      'unsupported-rules',
    );
  });
});

test('a variant spread from classic under another name keeps the queries, the words and the bots', () => {
  const variant = defineVariant({ ...classic, name: 'mine' });
  const game = createEngine([variant]).createGame({ variant: 'mine', seed: 1 });
  const paid = { type: 'paid', from: 1, to: 0, amount: 50, reason: 'fine', square: null };
  const options = { bots: ['trader', 'trader'], games: 5, seed: 1 };
  expect(netWorth(game, 1)).toBe(1500);
  expect(describeEvent(game, paid)).toBe(describeEvent(createGame({ variant: 'classic' }), paid));
  expect(simulate({ ...options, variant }).occupancy).toEqual(
    simulate({ ...options, variant: 'classic' }).occupancy,
  );
});
