import { classReport, createGame } from 'board-rules';
import { classReportCsv } from 'board-rules/questions';
import { reportCsv, simulate } from 'board-rules/sim';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';

const TEXTS = [
  'a;=1+1;',
  'a\t=1+1',
  'a\n@SUM(1)',
  'a\r+1',
  'a;"=1',
  'a; \u00a0-1',
  'a;\t＝1',
  '\t=1',
  'a,=1',
];

function classCsv(text) {
  const report = classReport(createGame({ variant: 'quiz', players: [text] }));
  const tally = { right: 0, wrong: 1, accuracy: 0 };
  return classReportCsv({
    ...report,
    topics: [{ topic: text, ...tally }],
    missed: [{ prompt: text, answers: [text], topic: text, id: text, ...tally }],
  });
}

function simulationCsv(text) {
  const board = [text, text].map((name) => ({ name, price: 1, rent: 1 }));
  const bots = ['random', 'random'];
  const report = simulate({ variant: 'starter', rules: { board }, bots, games: 1, seed: text });
  return reportCsv(report) + reportCsv(report, 'summary');
}

describe.each([
  ['classReportCsv', classCsv],
  ['reportCsv', simulationCsv],
])('%s', (_, write) => {
  test.each(TEXTS)('has no formula for %j, wherever a spreadsheet splits it', (text) => {
    const csv = write(text);
    const cells = Papa.parse(csv, { delimiter: ',', newline: '\r\n' }).data.flat();
    // Expecting another separator, a spreadsheet takes our quotes for text.
    const pieces = [/[;\r\n]/, /[\t\r\n]/].flatMap((separator) => csv.split(separator));
    expect([...cells, ...pieces].filter((cell) => /^[\s"]*[=+\-@＝]/.test(cell))).toEqual([]);
    expect(cells.map((cell) => cell.replaceAll("'", ''))).toContain(text);
  });
});

test('code in a question gains an apostrophe only where a cell could start with a formula', () => {
  expect(classCsv('int i = 0; ++i;')).toContain(`"int i = 0;' ++i;"`);
});

test('text with nothing to run is unchanged', () => {
  expect(classCsv('x = 1; y - 2\tz')).toContain('"x = 1; y - 2\tz"');
});
