import {
  applyMove,
  awaiting,
  createGame,
  defaultMove,
  loadGame,
  parseRules,
  saveGame,
  unwrap,
  viewFor,
} from 'board-rules';
import { describe, expect, test } from 'vitest';

const meta = { avatar: 'cat.png', tags: [1, null, { deep: true }] };

describe.each(['starter', 'quiz', 'classic'])('an app’s own data in %s', (variant) => {
  test('stays on a player and the rules through moves and saves, and every view shows it', () => {
    const first = createGame({ variant, players: [{ name: 'Ada', meta }, 'Bo'], rules: { meta } });
    const game = unwrap(
      loadGame(saveGame(unwrap(applyMove(first, defaultMove(first, awaiting(first)[0]))))),
    );
    const { players, rules } = viewFor(game, 'spectator');
    expect([players[0].meta, rules.meta, 'meta' in players[1]]).toEqual([meta, meta, false]);
    expect(Object.isFrozen(meta)).toBe(false);
  });

  test.each([
    ['too long', 'x'.repeat(4000)],
    ['no JSON', { when: new Date() }],
  ])('is refused if it is %s', (_, meta) => {
    expect(() => createGame({ variant, players: ['Ada', { name: 'Bo', meta }] })).toThrow(
      /^players\.1\.meta/,
    );
    expect(parseRules(variant, { meta }).left.path).toMatch(/^rules\.meta/);
  });
});

test('it stays on a square and a card', () => {
  const board = [
    { kind: 'go', name: 'GO', meta },
    { kind: 'chance', name: '?' },
  ];
  const game = createGame({
    variant: 'classic',
    rules: { board, decks: { chance: [{ type: 'collect', amount: 1, meta }] } },
  });
  const { rules } = unwrap(loadGame(saveGame(game)));
  expect([rules.board[0].meta, rules.decks.chance[0].meta]).toEqual([meta, meta]);
  expect(
    parseRules('starter', { board: [{ name: 'Go', price: 0, rent: 0, meta }] }).right.board[0].meta,
  ).toEqual(meta);
});
