import { classic, createEngine, quiz, starter, unwrap } from 'board-rules';
import { simulate, transcribeGame } from 'board-rules/sim';
import { describe, expect, test } from 'vitest';
import { goldRush } from '../../examples/fourth-variant/gold-rush.js';
import { planOf } from '../../src/sim/run/plan.js';
import { playGame, tallyFor } from '../../src/sim/run/run.js';
import { SETUPS, sum, TRADERS } from './setups.js';

const engine = createEngine([starter, quiz, classic, goldRush]);

/** Every state of a recorded game, by `applyMove`. */
function statesOf({ setup, moves }) {
  const states = [engine.createGame(setup)];
  for (const move of moves) states.push(unwrap(engine.applyMove(states.at(-1), move)));
  return states;
}

describe.each(Object.entries(SETUPS))('%s', (_, setup) => {
  const options = { ...setup, games: 3 };

  test('the simulator’s loop and applyMove agree, state for state', () => {
    const plan = planOf(options);
    const written = (state) => JSON.stringify({ ...state, rules: null, events: null });
    for (const game of [0, 1, 2]) {
      let frozen = engine.createGame(transcribeGame(options, game).setup);
      const { state, moves } = playGame(plan, game, tallyFor(plan), (move, live) => {
        frozen = unwrap(engine.applyMove(frozen, move));
        expect(written(live)).toBe(written(frozen));
      });
      expect(moves).toBeGreaterThan(10);
      expect(state).toEqual({ ...frozen, events: [] });
    }
  });

  test('the report is what the events of the recorded games add up to', () => {
    const results = [];
    const report = simulate({ ...options, onGame: (result) => results.push(result) });
    const games = results.map(({ game }) => statesOf(transcribeGame(options, game)));
    const events = games.flat().flatMap((state) => state.events);
    const ofType = (type) => events.filter((event) => event.type === type);

    expect(results.map(({ state }) => state)).toEqual(
      games.map((states) => ({ ...states.at(-1), events: [] })),
    );
    expect(report.moves).toBe(sum(games.map((states) => states.length - 1)));
    expect(report.rolls).toBe(ofType('rolled').length);
    expect(report.turns).toBe(ofType('turnEnded').length);
    const { squares, inJail } = report.occupancy;
    for (const [at, turns] of squares.entries()) {
      const ended = ofType('turnEnded').filter(({ square }) => square === at);
      expect(turns + (at === report.board.jail ? inJail : 0)).toBe(ended.length);
      const paid = ofType('paid').filter(({ square, from, to }) => square === at && from && to);
      const error = report.income[at] - sum(paid.map(({ amount }) => amount));
      expect(Math.abs(error)).toBeLessThanOrEqual(paid.length / 2048);
    }
  });
});

test.each(['classic', 'quiz'])(
  'a user’s bot sees just what viewFor shows in live %s',
  (variant) => {
    const seen = [];
    const watcher =
      ({ legalMoves, random }) =>
      (view) => {
        seen.push(view);
        const moves = legalMoves(view).filter(
          ({ type }) => !['resign', 'voteToEnd'].includes(type),
        );
        return moves[Math.floor(random() * moves.length)];
      };
    const options = { variant, bots: [watcher, 'random'], games: 1, seed: 5, maxTurns: 60 };
    const record = transcribeGame(options, 0);
    const live = statesOf(record).filter((_, at) => record.moves[at]?.player === 1);
    expect(seen.length).toBeGreaterThan(30);
    expect(seen).toEqual(live.map((state) => engine.viewFor(state, 1)));
  },
);

test('a record is plain JSON, and says who sat where', () => {
  const record = transcribeGame(
    { ...TRADERS, games: 1, rotateSeats: true, maxTurns: 20 },
    1_000_001,
  );
  expect(JSON.parse(JSON.stringify(record))).toStrictEqual(record);
  expect(record).toMatchObject({ seats: [1, 2, 0], error: null });
});
