import { readFileSync } from 'node:fs';
import {
  createLeaderboard,
  loadLeaderboard,
  rankLeaderboard,
  recordGame,
  saveLeaderboard,
  unwrap,
  viewFor,
} from 'board-rules/quiz';
import { describe, expect, it } from 'vitest';
import { host, play, table, vote } from './table.js';

const FORMAT_1 = readFileSync(
  new URL('./fixtures/leaderboard-format-1.json', import.meta.url),
  'utf8',
);
/** Everybody has had a turn, and the players vote to end, so grades go by the score. */
function ended(players, seats) {
  const voters = seats.flatMap(({ disqualified }, at) => (disqualified ? [] : [vote(at + 1)]));
  return play(table({ players, seats, round: 2 }), ...voters);
}
const monday = ended(['Ada', 'Bo'], [{ score: 150 }, { score: 90.5 }]);
const tuesday = ended(
  ['ada', 'Cy', 'Di'],
  [{ score: 100 }, { score: 150 }, { score: 200, disqualified: true }],
);
const once = unwrap(recordGame(createLeaderboard(), monday, 'monday'));
const both = unwrap(recordGame(once, viewFor(tuesday, 'spectator'), 'tuesday'));

describe('a leaderboard', () => {
  it('ranks by best score across games, with ties shared and players who were out last', () => {
    expect(rankLeaderboard(both)).toMatchObject([
      { rank: 1, name: 'Ada', best: { score: 150, grade: 'B' }, games: 2, wins: 1, average: 125 },
      { rank: 1, name: 'Cy', games: 1, wins: 1 },
      { rank: 3, name: 'Bo', wins: 0 },
      { rank: 4, name: 'Di' },
    ]);
    expect(once.games).toHaveLength(1);
  });

  it('records a game once, and no other under its id', () => {
    expect(unwrap(recordGame(both, monday, 'monday'))).toBe(both);
    expect(recordGame(both, tuesday, 'monday').left.code).toBe('duplicate-game');
    const loaded = unwrap(loadLeaderboard(FORMAT_1));
    const seats = [{ score: 150 }, { score: 90.5 }];
    const asStored = play(table({ seats }), host('endGame'));
    expect(unwrap(recordGame(loaded, asStored, 'monday'))).toBe(loaded);
  });

  it('refuses a game that is still on, and a missing id', () => {
    expect(recordGame(both, table(), 'today').left.code).toBe('game-not-over');
    expect(recordGame(both, monday, undefined).left.code).toBe('invalid-game-id');
  });

  it('records why a player has no grade, and loads it again', () => {
    const stopped = play(table({ seats: [{ score: 112 }] }), host('endGame'));
    const board = unwrap(recordGame(createLeaderboard(), stopped, 'stopped'));
    expect(board.games[0].results[0]).toMatchObject({ score: 112, grade: null, reason: 'no-turn' });
    expect(unwrap(loadLeaderboard(saveLeaderboard(board)))).toEqual(board);
  });

  it('loads what it saved, and format 1 in every release', () => {
    expect(unwrap(loadLeaderboard(saveLeaderboard(both)))).toEqual(both);
    expect(unwrap(loadLeaderboard(`\uFEFF${FORMAT_1}`))).toEqual(JSON.parse(FORMAT_1));
  });

  it.each([
    ['invalid-save', 'not complete JSON', FORMAT_1.slice(0, 100)],
    ['invalid-save', 'must be text', null],
    ['invalid-save', 'leaderboard.games.0.results.1.score', FORMAT_1.replace('90.5', '"90.5"')],
    ['invalid-save', 'an id of their own', FORMAT_1.replace('tuesday', 'monday')],
    ['newer-format', 'format 2', '{ "format": 2 }'],
  ])('gives %s: %s', (code, cause, text) => {
    expect(loadLeaderboard(text).left).toMatchObject({
      code,
      message: expect.stringContaining(cause),
    });
  });
});
