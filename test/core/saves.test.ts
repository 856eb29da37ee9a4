import { readdirSync, readFileSync } from 'node:fs';
import {
  applyMove,
  awaiting,
  createEngine,
  createGame,
  defaultMove,
  defineVariant,
  loadGame,
  loadHistory,
  saveGame,
  starter,
  unwrap,
} from 'board-rules';
import * as classicAlone from 'board-rules/classic';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { playFor, playUntil, VARIANTS } from './games.js';

const playOn = (game, count) =>
  count === 0 || game.outcome
    ? game
    : playOn(unwrap(applyMove(game, defaultMove(game, awaiting(game)[0]))), count - 1);

const midAuction = playUntil(
  { variant: 'classic', players: 3, seed: 1 },
  ({ phase }) => phase.bid > 1,
).game;

function edited(game, edit) {
  const save = JSON.parse(saveGame(game));
  edit(save.state, save);
  return JSON.stringify(save);
}

test.each([
  ['mid-auction', midAuction, 'auction'],
  [
    'mid-question',
    playUntil({ variant: 'quiz', seed: 1 }, ({ phase }) => phase.type === 'answer').game,
    'answer',
  ],
  ['mid-exam', playFor({ variant: 'starter' }, 3).game, 'advance'],
])('a game saved %s loads whole, frozen, and plays on alike', (_, game, phase) => {
  const loaded = unwrap(loadGame(saveGame(game)));
  expect(loaded.phase.type).toBe(phase);
  expect(saveGame(loaded)).toBe(saveGame(game));
  expect(Object.isFrozen(loaded.players[0])).toBe(true);
  expect(playOn(loaded, 50)).toEqual(playOn(game, 50));
});

test('a byte-order mark, indentation and another order of keys are fine', () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const text = JSON.stringify(JSON.parse(saveGame(midAuction)), reversed, '\t');
  expect(unwrap(loadGame(`\uFEFF${text.replaceAll('\n', '\r\n')}\n`))).toEqual(midAuction);
});

describe('what every release must go on loading', () => {
  const folder = new URL('./fixtures/', import.meta.url);
  const read = (name) => readFileSync(new URL(name, folder), 'utf8');

  test.each(readdirSync(folder))('%s', (name) => {
    const game = name.includes('history')
      ? unwrap(loadHistory(read(name))).present
      : unwrap(loadGame(read(name)));
    expect(name).toContain(game.variant);
    expect(playOn(game, 3).moveNumber).toBe(game.moveNumber + 3);
  });

  test.each(VARIANTS)('there is a save of %s in the format that it writes now', (variant) => {
    const { format } = JSON.parse(saveGame(createGame({ variant })));
    const text = read(`${variant}-save-${format}.json`);
    expect(unwrap(loadGame(text))).toEqual(JSON.parse(text).state);
  });
});

describe('a save is refused, with its cause', () => {
  const edit = (change) => edited(midAuction, change);
  test.each(
    [
      ['no text', null, 'invalid-save'],
      ['cut short', saveGame(midAuction).slice(0, -20), 'invalid-save'],
      ['other JSON', '[1, 2]', 'invalid-save'],
      ['too long', `"${'x'.repeat(16_000_000)}"`, 'too-large'],
      ['too deep', '['.repeat(1_000_000), 'too-deep'],
      ['newer', edit((_, save) => save.format++), 'newer-format', 'format'],
      ['of another game', edit((state) => (state.variant = 'chess')), 'unknown-variant', 'variant'],
      [
        'a lost rule',
        edit((state) => delete state.rules.salary),
        'invalid-save',
        'state.rules.salary',
      ],
      ['a bad rule', edit((state) => (state.rules.salary = 'x')), 'invalid-rules', 'rules.salary'],
      [
        'a lost generator',
        edit((state) => state.hidden.random.pop()),
        'invalid-save',
        'state.hidden.random',
      ],
      [
        'cash below zero',
        edit((state) => (state.players[1].cash = -1)),
        'invalid-save',
        'state.players.1.cash',
      ],
      [
        'a lost card',
        edit((state) => state.hidden.decks.chance.pop()),
        'impossible-state',
        'state.hidden.decks.chance',
      ],
      [
        'a house on nobody’s street',
        edit((state) => (state.squares[39].houses = 1)),
        'impossible-state',
        'state.squares.39.houses',
      ],
      [
        'a house that stands nowhere',
        edit((state) => state.housesBuilt++),
        'impossible-state',
        'state.housesBuilt',
      ],
      [
        'more hotels than there are',
        edit((state) => (state.hotelsBuilt = 99)),
        'impossible-state',
        'state.hotelsBuilt',
      ],
      [
        'a bid above the leader’s cash',
        edit((state) => (state.phase.bid = 9999)),
        'impossible-state',
        'state.phase',
      ],
    ].map(([name, text, ...rest]) => [name, () => text, ...rest]),
  )('%s', (_, text, code, path) => {
    for (const load of [loadGame, classicAlone.loadGame]) {
      const error = load(text()).left;
      expect([error.code, error.path]).toEqual([code, path ?? error.path]);
    }
  });
});

test.each(VARIANTS)(
  'a %s save with any one value changed is refused, or else plays on',
  (variant) => {
    const { states } = playFor({ variant, seed: 2 }, 120);
    const pathsIn = (value, path) =>
      value && typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [
            [...path, key],
            ...pathsIn(value[key], [...path, key]),
          ])
        : [];
    const value = fc.constantFrom(
      0,
      1,
      2,
      3,
      7,
      39,
      500,
      -1,
      true,
      false,
      null,
      'roll',
      'over',
      [],
      {},
    );
    fc.assert(
      fc.property(
        fc.constantFrom(...states),
        fc.nat(),
        fc.nat(),
        value,
        (game, part, pick, wrong) => {
          const key = Object.keys(game)[part % Object.keys(game).length];
          const paths = [[key], ...pathsIn(game[key], [key])];
          const path = paths[pick % paths.length];
          const loaded = loadGame(
            edited(game, (state) => {
              path.slice(0, -1).reduce((holder, step) => holder[step], state)[path.at(-1)] = wrong;
            }),
          );
          expect(loaded.left ?? unwrap(loadGame(saveGame(playOn(loaded.right, 12))))).toBeDefined();
        },
      ),
      { seed: 1, numRuns: 400 },
    );
  },
);

test('an old save goes through each migration in turn', () => {
  const first = edited(createGame({ variant: 'starter' }), (state) => {
    state.seats = state.players;
    delete state.players;
  });
  const migrate = ({ seats, ...state }, from) =>
    from === 1 ? { ...state, players: seats } : { ...state, round: state.players.length };
  const third = createEngine([defineVariant({ ...starter, version: 3, migrate })]);
  expect(unwrap(third.loadGame(first))).toMatchObject({
    round: 2,
    players: [{ name: 'dog' }, { name: 'hat' }],
  });
  expect(createEngine([{ ...starter, version: 2 }]).loadGame(first).left.message).toMatch(
    /no migration/,
  );
});

test('a save that lacks a rule added later loads with its default', () => {
  const old = createGame({ variant: 'starter', rules: { salary: 70 } });
  const parseRules = v.strictObject({
    ...starter.parseRules.entries,
    bonus: v.optional(v.strictObject({ amount: v.optional(v.number(), 5) }), {}),
  });
  const later = createEngine([defineVariant({ ...starter, parseRules })]);
  expect(unwrap(later.loadGame(saveGame(old)))).toEqual({
    ...old,
    rules: { ...old.rules, bonus: { amount: 5 } },
  });
});

test('a classic save that lacks a house rule is a game without it', () => {
  const save = edited(midAuction, (state) => delete state.rules.lapBeforeBuying);
  expect(unwrap(loadGame(save))).toEqual(midAuction);
});
