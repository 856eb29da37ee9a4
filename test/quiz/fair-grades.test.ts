import { readFileSync } from 'node:fs';
import {
  classReport,
  createLeaderboard,
  gradePlayer,
  loadGame,
  loadLeaderboard,
  rankLeaderboard,
  recordGame,
  saveGame,
  saveLeaderboard,
  unwrap,
  viewFor,
} from 'board-rules/quiz';
import { describe, expect, it } from 'vitest';
import { ADA, attempt, BO, CY, host, landOn, play, right, roll, table, vote } from './table.js';

const end = host('endGame');
const skip = host('skipTurn');
const solves = (...squares) => squares.flatMap((square) => [landOn(square), attempt(), right]);
const turns = (game) =>
  game.players.map(({ id }) => gradePlayer(viewFor(game, 'spectator'), id).turns);
const record = (...games) =>
  games.reduce((board, game, at) => unwrap(recordGame(board, game, `${at}`)), createLeaderboard());
const lesson = (more) => table({ rules: { maxRounds: 10 }, ...more });

describe('a game that ends early', () => {
  // Both have 72. Three flawless turns gain 10 points from the questions met, and under 2 more
  // from harder levels and Start, so that is an A.
  const threeRounds = play(lesson(), ...solves(1, 2, 3, 4, 5, 7));

  it.each([
    ['by the host', [end]],
    ['by a vote', [vote(ADA), vote(BO)]],
    ['after a roll into a new round', [roll(3), end]],
    ['with a question open', [roll(3), attempt(), end]],
  ])('%s gives flawless players an A, in the report and on the leaderboard', (_, moves) => {
    const game = play(threeRounds, ...moves);
    expect(turns(game)).toEqual([3, 3]);
    expect(classReport(game).players.map(({ grade }) => grade)).toEqual(['A', 'A']);
    expect(record(game).games[0].results.map(({ grade }) => grade)).toEqual(['A', 'A']);
  });

  it('in the middle of a round holds a turn against only the player who had it', () => {
    const game = play(threeRounds, landOn(6), end);
    expect(turns(game)).toEqual([4, 3]);
    expect([ADA, BO].map((id) => gradePlayer(game, id).grade === 'A')).toEqual([false, true]);
  });

  it('counts the turn at whose end a vote is counted', () => {
    expect(turns(play(threeRounds, landOn(8), attempt(), vote(ADA), vote(BO), right))).toEqual([
      4, 3,
    ]);
  });

  it('does not count a turn that was skipped before the roll, but counts one skipped after it', () => {
    expect(turns(play(threeRounds, skip, landOn(8), attempt(), skip, end))).toEqual([3, 4]);
  });
});

it.each([
  [ADA, [1, 3, 3]],
  [BO, [3, 1, 3]],
  [CY, [3, 3, 1]],
])(
  'player %i, who leaves after one round of three, is graded on that round',
  (target, expected) => {
    const start = table({ players: 3, rules: { maxRounds: 3 } });
    const game = play(
      start,
      ...solves(1, 2, 3),
      host('removePlayer', { target }),
      ...solves(4, 5, 7, 8),
    );
    expect([game.outcome.reason, turns(game)]).toEqual(['max-rounds', expected]);
    expect(gradePlayer(game, target)).toMatchObject({ rounds: 1, grade: 'A' });
    expect(unwrap(loadGame(saveGame(game)))).toEqual(game);
  },
);

describe('a leaderboard', () => {
  const rows = (...tables) =>
    rankLeaderboard(record(...tables.map((players) => play(table({ players }), ...solves(1), end))))
      .map(({ name, games, wins }) => `${name} ${wins}/${games}`)
      .sort();

  it.each([[[end]], [[vote(ADA), vote(BO)]], [[skip, end]]])(
    'gives no win before any roll',
    (moves) => {
      const game = play(lesson(), ...moves);
      expect(game.outcome.winners).toEqual([]);
      expect(rankLeaderboard(record(game)).map(({ wins }) => wins)).toEqual([0, 0]);
    },
  );

  it('keeps apart two players who have sat at one table', () => {
    expect(rows(['Sam', 'sam'], ['sam', 'Bo'], ['sam', 'BO'])).toEqual([
      'Bo 0/2',
      'Sam 1/1',
      'sam 2/3',
    ]);
    expect(rows(['Sam', 'Sam'], ['sam', 'Bo'])).toEqual(['Bo 0/1', 'Sam 0/1', 'Sam 2/2']);
  });

  const game = play(lesson(), ...solves(1, 2), end);

  it('knows a game again that an earlier release gave other grades', () => {
    const old = unwrap(loadLeaderboard(saveLeaderboard(record(game)).replaceAll('"A"', '"D"')));
    expect(old.games[0].results[0].grade).toBe('D');
    expect(unwrap(recordGame(old, game, '0'))).toBe(old);
  });

  it('can be added to twice over, and neither copy knows of the other’s game', () => {
    const start = record(game);
    const ids = (board, ...more) =>
      more.reduce((now, id) => unwrap(recordGame(now, game, id)), board).games.map(({ id }) => id);
    expect(ids(start, 'a', 'b', 'a')).toEqual(['0', 'a', 'b']);
    expect(ids(start, 'b', 'a', '0')).toEqual(['0', 'b', 'a']);
  });

  it('leaves the caller’s own objects unfrozen, and sees their changes', () => {
    const file = new URL('./fixtures/leaderboard-format-1.json', import.meta.url);
    const own = JSON.parse(readFileSync(file, 'utf8'));
    expect(Object.isFrozen(unwrap(recordGame(own, game, 'friday')).games[0])).toBe(true);
    own.games[0].id = 'friday';
    expect(recordGame(own, game, 'friday').left.code).toBe('duplicate-game');
  });
});
