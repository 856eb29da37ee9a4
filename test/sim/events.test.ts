import { classic, createEngine, unwrap } from 'board-rules';
import { extendClassic, highestThrowStarts } from 'board-rules/extensions';
import { gamesCsv, mergeReports, reportCsv, simulate, transcribeGame } from 'board-rules/sim';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { SETUPS, sum, TRADERS, thrownBy } from './setups.js';

const club = extendClassic({ name: 'club', extensions: [highestThrowStarts] });

describe('onEvent', () => {
  test.each([classic, club])('shows the events that applyMove gives, in $name', (variant) => {
    const options = { ...TRADERS, variant, games: 1, firstGame: 3, maxTurns: 120 };
    const shown = [];
    const onEvent = (event, state, game) => shown.push([game, state.moveNumber, event]);
    expect(simulate({ ...options, onEvent })).toEqual(simulate(options));

    const { createGame, applyMove } = createEngine([variant]);
    const { setup, moves } = transcribeGame({ ...options, onEvent }, 3);
    const states = [createGame(setup)];
    for (const move of moves) states.push(unwrap(applyMove(states.at(-1), move)));
    const told = states.flatMap((state, at) => state.events.map((event) => [3, at, event]));
    expect(shown).toEqual(told);
  });

  test('lets what it throws out unchanged', () => {
    const error = new RangeError('Enough.');
    const onEvent = () => {
      throw error;
    };
    expect(thrownBy(() => simulate({ ...TRADERS, games: 1, onEvent }))).toBe(error);
  });
});

describe('CSV', () => {
  const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
  const rules = { shortGame: true, jailTurns: 3, salary: 200, edition: 'us' };
  const results = [];
  const onGame = (result) => results.push(result);
  const report = simulate({ ...TRADERS, games: 9, rotateSeats: true, rules, onGame });

  test('has a row for each game', () => {
    const rows = rowsOf(gamesCsv(report, results));
    expect(rows).toHaveLength(9);
    expect(rows[1]).toMatchObject({ Game: '1', 'Seat 1': 'trader #3', 'Seat 2': 'trader #1' });
    expect(sum(rows.map((row) => Number(row.Turns)))).toBe(report.turns);
    const wins = [1, 2, 3].map((bot) => rows.filter((row) => row.Winner === `trader #${bot}`));
    expect(wins.map(({ length }) => length)).toEqual(report.wins);
    expect(thrownBy(() => gamesCsv(report, [{}])).path).toBe('results.0.game');
  });

  test('names the rules that make a difference, and its units', () => {
    const parts = ['summary', 'bots', 'seats', 'squares'].map((part) => reportCsv(report, part));
    for (const row of [...parts, gamesCsv(report, results)].flatMap(rowsOf)) {
      expect(row.Rules).toBe('classic (edition: "us", jailTurns: 3, shortGame: true)');
      expect(row.Units).toMatch(/game/);
    }
    expect(rowsOf(reportCsv(report))[0].Units).toMatch(/totals of 9 games, income is in \$/);
    expect(reportCsv(simulate({ ...SETUPS.quiz, games: 1 }))).toContain('income is in points');
  });

  test('tells bots of one name apart', () => {
    expect(rowsOf(reportCsv(report, 'bots')).map((row) => row['Bot number'])).toEqual([
      '1',
      '2',
      '3',
    ]);
  });

  test('is written for reports without labels, which merge as they did', () => {
    const [first, second] = [0, 1].map((firstGame) => {
      const { labels: _, ...old } = simulate({ ...TRADERS, games: 1, firstGame });
      return old;
    });
    const merged = mergeReports([first, second]);
    expect(merged).not.toHaveProperty('labels');
    expect(rowsOf(reportCsv(merged))[0].Rules).toBe('classic (not recorded)');
  });
});
