import { compare, comparisonCsv, landingOdds, reportCsv, simulate } from 'board-rules/sim';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { COLLINS_SHORT_STAY } from '../odds/published.js';

const options = { variant: 'classic', bots: ['trader', 'passive'], games: 30, seed: 1 };
const rowsOf = (csv) =>
  Papa.parse(csv, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;

test('the squares’ CSV takes exact odds as further columns', () => {
  const report = simulate({ ...options, games: 1 });
  const rows = rowsOf(
    reportCsv(report, 'squares', { Exact: landingOdds({ jail: 'leave', per: 'roll' }) }),
  );
  expect(100 * rows[24].Exact).toBeCloseTo(COLLINS_SHORT_STAY.squares[24], 3);
  expect(rows.reduce((sum, { Exact }) => sum + Exact, 0)).toBeCloseTo(1, 9);
});

test('odds for a board of another size are refused', () => {
  const report = simulate({ ...options, games: 1 });
  expect(() => reportCsv(report, 'squares', { Exact: { squares: [1], inJail: 0 } })).toThrow(
    expect.objectContaining({ code: 'invalid-options', path: 'odds.Exact.squares' }),
  );
});

test('a comparison’s CSV has a row for each measure', () => {
  const rows = rowsOf(
    comparisonCsv(compare({ ...options, rules: { maxRounds: 3 } }, { rules: { maxRounds: 2 } })),
  );
  expect(rows.map(({ Measure }) => Measure)).toEqual([
    'Mean rounds',
    'Share of games that finish',
    'Share of games won by bot 1',
    'Share of games won by bot 2',
  ]);
  // Nobody goes bankrupt so early, so every game lasts until its limit.
  expect(rows[0]).toMatchObject({
    Baseline: 3,
    Changed: 2,
    Difference: -1,
    '95% low': -1,
    '95% high': -1,
    'More than luck': 1,
    Games: 30,
    'Changed bots': 'trader, passive',
  });
  expect(rows[0]['Baseline rules']).not.toBe(rows[0]['Changed rules']);
});

test('a damaged comparison is refused', () => {
  expect(() => comparisonCsv({})).toThrow(expect.objectContaining({ code: 'invalid-report' }));
});
