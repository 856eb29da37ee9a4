import {
  applyMove,
  BoardRulesError,
  chargeRent,
  checkMove,
  createGame,
  legalMoves,
  parseRules,
  playerOf,
  resolveSquare,
  saveGame,
  viewFor,
} from 'board-rules';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playFor, VARIANTS } from './games.js';

const circular = { type: 'roll', player: 1 };
circular.self = circular;
const revoked = Proxy.revocable({}, {});
revoked.revoke();

describe.each(VARIANTS)('a move in %s', (variant) => {
  const game = createGame({ variant, seed: 1 });
  const [{ type }] = legalMoves(game, 1);

  test.each(
    [
      ['null', null, 'invalid-move'],
      ['undefined', undefined, 'invalid-move'],
      ['a string', type, 'invalid-move'],
      ['a list', [type, 1], 'invalid-move'],
      ['an unknown type', { type: 'fly', player: 1 }, 'unknown-move'],
      ['an inherited name as its type', { type: 'constructor', player: 1 }, 'unknown-move'],
      ['no player', { type }, 'invalid-move'],
      ['NaN', { type, player: Number.NaN }, 'invalid-move'],
      ['a fraction', { type, player: 1.5 }, 'invalid-move'],
      ['a bigint', { type, player: 1n }, 'invalid-move'],
      ['a stray field', { type, player: 1, extra: 1 }, 'invalid-move'],
      [
        'a __proto__ key',
        JSON.parse(`{"type":"${type}","player":1,"__proto__":{}}`),
        'invalid-move',
      ],
      ['a cycle', circular, 'invalid-move'],
      ['a revoked proxy', revoked.proxy, 'invalid-move'],
      ['a vast sparse list', { type, player: 1, dice: new Array(2 ** 31) }, 'invalid-move'],
      ['nobody', { type, player: 9 }, 'unknown-player'],
      ['the wrong player', { type, player: 2 }, 'not-your-turn'],
      ['the host as a player', { type, player: 0 }, 'players-only'],
      [
        'a player as the host',
        { type: 'chargeRent', player: 1, target: 2, square: 1 },
        'host-only',
      ],
    ].map(([name, move, code]) => [name, () => move, code]),
  )('that is %s is refused', (_, move, code) => {
    expect(applyMove(game, move()).left.code).toBe(code);
    expect(checkMove(viewFor(game, 1), move()).code).toBe(code);
  });

  test('that is any value at all gets a coded error, and changes nothing', () => {
    const before = saveGame(game);
    const anything = fc.anything({
      withBigInt: true,
      withDate: true,
      withMap: true,
      withNullPrototype: true,
      withTypedArray: true,
    });
    fc.assert(
      fc.property(anything, (value) => {
        for (const act of [applyMove, resolveSquare, chargeRent]) {
          expect(act(game, value).left).toMatchObject({
            code: expect.stringMatching(/^[a-z-]+$/),
            message: expect.any(String),
          });
        }
      }),
      { seed: 1, numRuns: 300 },
    );
    expect(saveGame(game)).toBe(before);
  });
});

test('a move after the end is refused', () => {
  const { game } = playFor({ variant: 'starter' }, 10);
  expect(applyMove(game, { type: 'advance', player: 1 }).left.code).toBe('game-over');
});

test('the caller’s objects are neither frozen nor kept', () => {
  const rules = { manualDice: true, speedDieFaces: [1] };
  const position = { players: [{ jailCards: ['chance'] }] };
  const move = { type: 'roll', player: 1, dice: [1, 2] };
  const game = applyMove(createGame({ variant: 'classic', rules, position }), move).right;
  move.dice[0] = 6;
  rules.speedDieFaces[0] = 6;
  position.players[0].jailCards.pop();
  expect([game.events[0].dice, game.rules.speedDieFaces, game.players[0].jailCards]).toEqual([
    [1, 2],
    [1],
    ['chance'],
  ]);
});

describe('a bad setup throws, naming the field', () => {
  test.each([
    [undefined, 'unknown-variant', 'variant'],
    [{ variant: 'chess' }, 'unknown-variant', 'variant'],
    [{ variant: 'classic', sede: 1 }, 'invalid-options', 'setup.sede'],
    [{ variant: 'classic', seed: Number.NaN }, 'invalid-options', 'setup.seed'],
    [{ variant: 'classic', players: ['Ada'] }, 'invalid-players', 'players'],
    [{ variant: 'classic', players: 7 }, 'invalid-players', 'players'],
    [{ variant: 'classic', players: ['Ada', ''] }, 'invalid-players', 'players.1'],
    [{ variant: 'classic', rules: [] }, 'invalid-rules', 'rules'],
    [{ variant: 'classic', rules: { salry: 1 } }, 'invalid-rules', 'rules.salry'],
    [{ variant: 'classic', rules: { salary: -1 } }, 'invalid-rules', 'rules.salary'],
    [{ variant: 'starter', rules: { steps: [1, 0.5] } }, 'invalid-rules', 'rules.steps.1'],
    [{ variant: 'starter', position: { current: 3 } }, 'invalid-position', 'position.current'],
    [
      { variant: 'starter', position: { players: [{}, {}, {}] } },
      'invalid-position',
      'position.players',
    ],
    [
      { variant: 'starter', position: { players: [{ square: 4 }] } },
      'invalid-position',
      'position.players.0.square',
    ],
    [
      { variant: 'starter', position: { squares: { 4: {} } } },
      'invalid-position',
      'position.squares.4',
    ],
    [
      { variant: 'starter', position: { squares: { go: {} } } },
      'invalid-position',
      'position.squares.go',
    ],
    [
      { variant: 'starter', position: { squares: { 1: { owner: 3 } } } },
      'invalid-position',
      'position.squares.1.owner',
    ],
  ])('%j', (setup, code, path) => {
    expect(() => createGame(setup)).toThrow(BoardRulesError);
    expect(() => createGame(setup)).toThrow(
      expect.objectContaining({ code, path, message: expect.stringContaining(path) }),
    );
  });
});

test('asking about a player who is not there throws', () => {
  const game = createGame({ variant: 'starter' });
  expect(() => playerOf(game, 0)).toThrow('There is no player 0');
  expect(() => viewFor(game, 3)).toThrow('There is no player 3');
  expect(() => viewFor(game, 'referee')).toThrow('There is no player referee');
  expect(legalMoves(game, 3)).toEqual([]);
});

test('a view is refused where a whole state is needed', () => {
  const view = viewFor(createGame({ variant: 'classic' }), 1);
  expect(() => saveGame(view)).toThrow('state must not be a view.');
  expect(() => applyMove(view, { type: 'roll', player: 1 })).toThrow('state must not be a view.');
});

test('rules come from JSON text, with or without a byte-order mark and a $schema', () => {
  expect(parseRules('classic', '\uFEFF{ "$schema": "x", "salary": 400 }').right).toMatchObject({
    salary: 400,
    jailFine: 50,
  });
  expect(parseRules('classic', '{ "salary": ').left.code).toBe('invalid-rules');
  expect(parseRules('chess', {}).left.code).toBe('unknown-variant');
});
