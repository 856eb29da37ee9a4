import { parseXml } from '@rgrove/parse-xml';
import { defineBot, random } from 'board-rules/bots';
import {
  estimateRounds,
  estimateShare,
  heatMapSvg,
  rankSquares,
  reportCsv,
  reportTable,
  simulate,
} from 'board-rules/sim';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { sum, TRADERS, thrownBy } from './setups.js';

const STARTER = { variant: 'starter', bots: ['random', 'random'], games: 4, seed: 1 };
const starter = simulate(STARTER);
const classic = simulate({ ...TRADERS, games: 40 });

const onBoard = (names, more) =>
  simulate({
    ...STARTER,
    rules: { board: names.map((name) => ({ name, price: 1, rent: 1 })) },
    ...more,
  });

describe('estimates', () => {
  test.each([
    [81, 263],
    [15, 148],
    [1, 29],
    [28, 29],
  ])('%i of %i is 1.96 standard errors from each end', (count, total) => {
    const { value, low, high } = estimateShare(count, total);
    const score = (share) => (count / total - share) / Math.sqrt((share * (1 - share)) / total);
    expect(value).toBe(count / total);
    expect(score(low)).toBeCloseTo(1.96, 3);
    expect(score(high)).toBeCloseTo(-1.96, 3);
  });

  test('more confidence is a wider interval, and no trials say nothing', () => {
    // With no successes, the upper end is z² / (n + z²).
    const highs = [0.9, 0.99, 0.999].map((level) => estimateShare(0, 10, level).high);
    expect(highs).toEqual([2.706, 6.635, 10.828].map((zz) => expect.closeTo(zz / (10 + zz), 4)));
    expect(estimateShare(0, 0)).toEqual({ value: 0, low: 0, high: 1 });
  });

  test('games of 2, 4, 4 and 10 rounds have a mean of 5 and a standard error of √3', () => {
    const rounds = { finished: { 2: 1, 4: 1 }, unfinished: { 4: 1, 10: 1 } };
    const { value, low, high } = estimateRounds({ ...starter, rounds });
    expect(value).toBe(5);
    expect(high - 5).toBeCloseTo(1.96 * Math.sqrt(3), 3);
    expect(5 - low).toBeCloseTo(high - 5);
  });
});

test('the ranking puts In Jail apart from Just Visiting', () => {
  const ranking = rankSquares(classic, 'roll');
  const { inJail, squares } = classic.occupancyPerRoll;
  expect(ranking).toHaveLength(41);
  expect(ranking[0]).toMatchObject({ rank: 1, name: 'In Jail', square: 10, count: inJail });
  expect(ranking.find(({ name }) => name === 'Just Visiting').count).toBe(squares[10]);
  expect(ranking[40]).toMatchObject({ name: 'Go To Jail', share: 0 });
  expect(sum(ranking.map(({ share }) => share))).toBeCloseTo(1, 12);
});

test('the text table', () => {
  expect(reportTable(starter).split('\n')).toEqual([
    'Games of starter: 4. Turns: 40. Rolls: 0.',
    'Finished: 4. Stopped: 0. Tied: 0. No winner: 0.',
    'Mean rounds: 5.0 (95% interval 5.0 to 5.0).',
    '',
    'Bot     Wins   Share     95% interval',
    'random     4  100.0%  51.0% to 100.0%',
    'random     0    0.0%    0.0% to 49.0%',
    '',
    'Seat  Wins   Share     95% interval',
    '1        4  100.0%  51.0% to 100.0%',
    '2        0    0.0%    0.0% to 49.0%',
    '',
    'Rank  Square  Name                Per turn  Per roll  Income a game',
    '   1       1  Mediterranean Ave.    30.00%     0.00%            2.0',
    '   1       3  Reading Railroad      30.00%     0.00%           25.0',
    '   3       0  Go                    20.00%     0.00%            0.0',
    '   3       2  Baltic Ave.           20.00%     0.00%            4.0',
  ]);
  expect(reportTable(onBoard(['two\nlines\u001b[2J']), 'squares')).toContain('two lines [2J');
});

describe('CSV', () => {
  const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

  test('has a row for each square, and In Jail last', () => {
    const rows = rowsOf(reportCsv(classic));
    expect(rows).toHaveLength(41);
    expect(rows[39]).toMatchObject({ Name: 'Mayfair', Income: `${classic.income[39]}` });
    expect(rows[40]).toMatchObject({ Name: 'In Jail', Turns: `${classic.occupancy.inJail}` });
    expect(sum(rows.map((row) => Number(row.Rolls)))).toBe(classic.rolls);
  });

  test.each(['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\t1', '＝1', '=1\n2'])(
    'keeps %j as text',
    (name) => {
      const bot = defineBot({ displayName: name }, random);
      const report = onBoard([name, 'a, "b"'], { bots: [bot, bot], seed: name });
      expect(rowsOf(reportCsv(report)).map((row) => row.Name)).toEqual([`'${name}`, 'a, "b"']);
      expect(rowsOf(reportCsv(report, 'bots'))[0].Bot).toBe(`'${name}`);
      expect(rowsOf(reportCsv(report, 'summary'))[0].Seed).toBe(`'${name}`);
    },
  );
});

describe('the heat map', () => {
  const childrenOf = (parent, tag) => parent.children.filter(({ name }) => name === tag);
  const cellsOf = (svg) =>
    childrenOf(parseXml(svg).root, 'g').map((cell) => ({
      title: childrenOf(cell, 'title')[0].text,
      fill: childrenOf(cell, 'rect')[0].attributes.fill,
      place: cell.attributes.transform,
    }));

  test('lays the board round a ring, with In Jail inside it', () => {
    const cells = cellsOf(heatMapSvg(classic));
    expect(cells[0].place).toBe('translate(800 800)');
    expect(cells[30]).toEqual({
      title: 'Go To Jail: 0.00%',
      fill: 'rgb(255,252,225)',
      place: 'translate(800 0)',
    });
    expect(cells[40]).toMatchObject({ fill: 'rgb(240,90,50)', place: 'translate(80 720)' });
    expect(cellsOf(heatMapSvg(starter, 'income'))[3].title).toBe('Reading Railroad: 25.0');
  });

  test.each([2, 3, 5, 8, 9, 41])('gives each of %i squares, and In Jail, a cell', (size) => {
    const kinds = ['go', 'jail', ...Array(size - 2).fill('freeParking')];
    const rules = { board: kinds.map((kind) => ({ kind, name: kind })) };
    const svg = heatMapSvg(simulate({ ...STARTER, variant: 'classic', rules, maxTurns: 9 }));
    expect(new Set(cellsOf(svg).map(({ place }) => place)).size).toBe(size + 1);
  });

  test('shows names as text', () => {
    const names = ['<script>alert(1)</script>', 'Fish & "Chips"', ']]>', '😀'.repeat(50)];
    const svg = heatMapSvg(onBoard([...names, 'a\u0000\ud800b']));
    expect(svg).not.toContain('<script');
    expect(cellsOf(svg).map(({ title }) => title.replace(/: [\d.]+%$/, ''))).toEqual([
      ...names,
      'a  b',
    ]);
  });
});

test.each([
  ['count', () => estimateShare(3, 2)],
  ['total', () => estimateShare(0, Number.NaN)],
  ['confidence', () => estimateShare(1, 2, 95)],
  ['per', () => rankSquares(starter, 'game')],
  ['part', () => reportTable(starter, 'all')],
  ['part', () => reportCsv(starter, 'toString')],
  ['measure', () => heatMapSvg(starter, 'rent')],
  ['report.games', () => heatMapSvg({ ...starter, games: '<b>' })],
])('a bad %s is named', (path, call) => {
  expect(thrownBy(call)).toMatchObject({ name: 'BoardRulesError', path });
});
