// Each fixture is a game that release 0.2.0 stored, the moves that it then played, and where they led.
import { readdirSync, readFileSync } from 'node:fs';
import { classic, createEngine, quiz, starter, unwrap } from 'board-rules';
import { extendClassic } from 'board-rules/extensions';
import { mergeReports, simulate } from 'board-rules/sim';
import { describe, expect, test } from 'vitest';
import { ourTown } from '../../examples/our-town/town.js';
import { EXTENSIONS } from '../conformance/extended.js';

const FOLDER = 'test/releases/fixtures/0.2.0';
const read = (name) => JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));
const extended = extendClassic({ name: 'extended', extensions: EXTENSIONS });
const engine = createEngine([classic, quiz, starter, ourTown, extended]);

const playOn = (game, moves) =>
  moves.reduce((now, move) => unwrap(engine.applyMove(now, move)), game);

/** Format 2 has a `record` for each player of the quiz, where format 1 had `missedTurns`. */
function essentials({ players, squares, phase, current, round, outcome, events, extensions }) {
  const seats = players.map(({ record, missedTurns, ...player }) => player);
  return { players: seats, squares, phase, current, round, outcome, events, extensions };
}

describe.each(readdirSync(FOLDER).filter((name) => name !== 'simulations.json'))('%s', (name) => {
  const { save, history, later, end } = read(name);
  const expectSameEnd = (game) => expect(essentials(playOn(game, later))).toEqual(essentials(end));

  test('the save loads, and plays on as it did', () => {
    const game = unwrap(engine.loadGame(JSON.stringify(save)));
    expectSameEnd(game);
    expect(unwrap(engine.loadGame(engine.saveGame(game)))).toEqual(game);
  });

  test('the bare state plays on as it did, and can be saved', () => {
    expectSameEnd(save.state);
    const loaded = unwrap(engine.loadGame(JSON.stringify(save)));
    expect(unwrap(engine.loadGame(engine.saveGame(save.state)))).toEqual(loaded);
    expect(engine.awaiting(save.state)).toEqual(engine.awaiting(loaded));
  });

  test('the history replays to the same state', () => {
    const { present } = unwrap(engine.loadHistory(JSON.stringify(history)));
    expect(essentials(present)).toEqual(essentials(save.state));
    expectSameEnd(present);
  });

  test('the history of an app’s own store can be undone and redone', () => {
    const { initial, moves, cursor } = history;
    const kept = { initial: initial.state, moves, cursor, present: save.state };
    expect(essentials(engine.redo(engine.undo(kept)).present)).toEqual(essentials(save.state));
  });
});

test('only the answers of an old history keep their old marks', () => {
  const { history } = read('quiz-typed-marks.json');
  const asked = engine.jumpTo(unwrap(engine.loadHistory(JSON.stringify(history))), 2);
  const markOf = (answer) =>
    playOn(asked.present, [{ type: 'answer', player: 1, answer }]).events[0].result;
  expect(['210', '2^10', '2 10'].map(markOf)).toEqual(['right', 'right', 'wrong']);
});

test.each(read('simulations.json'))(
  'a seed gives the same games: $options.seed',
  ({ options, report }) => {
    expect(JSON.parse(JSON.stringify(simulate(options)))).toEqual(report);
    const later = simulate({ ...options, firstGame: options.games, games: 1 });
    expect(mergeReports([report, later]).games).toBe(options.games + 1);
  },
);
