import { classReportCsv } from 'board-rules/questions';
import { classReport, loadGame, saveGame, unwrap, viewFor } from 'board-rules/quiz';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import {
  attempt,
  bankOf,
  giveUp,
  host,
  landOn,
  pass,
  play,
  right,
  table,
  verdict,
  wrong,
  yesNo,
} from './table.js';

const rules = { questions: bankOf(20, 1), minQuestions: 1 };
const tries = (square, move) => [landOn(square), attempt(), move];
const end = host('endGame');

/** A new game removes line breaks and tabs from a name, but a stored game may hold them. */
const named = (game, name) => ({ ...game, players: [{ ...game.players[0], name }] });

// Ada misses T1 and solves T2. Bo gives up on T1, and pays her rent on T2.
const first = play(
  table({ rules }),
  ...tries(1, wrong),
  ...tries(1, giveUp),
  ...tries(2, right),
  landOn(2),
  pass,
  end,
);
// Cy solves T1 and misses T2; Di answers nothing.
const second = play(
  table({ rules, players: ['Cy', 'Di'], seed: 2 }),
  ...tries(1, right),
  landOn(6),
  ...tries(2, wrong),
  end,
);

describe('the class report', () => {
  const report = classReport([first, second]);

  // Ada and Cy earned 4 - 1 of 8 points, which is 112.5 on the scale from 60 to 200.
  it('gives each player a score, a grade and an accuracy that rent does not touch', () => {
    expect(report.players).toMatchObject([
      {
        table: 1,
        rank: 1,
        name: 'Ada',
        score: 63.5,
        grade: 'C',
        right: 1,
        wrong: 1,
        accuracy: 0.5,
      },
      { table: 1, rank: 2, name: 'Bo', score: 58.5, grade: 'F', right: 0, wrong: 1, accuracy: 0 },
      { table: 2, rank: 1, name: 'Cy', score: 63, grade: 'C', accuracy: 0.5 },
      { table: 2, rank: 2, name: 'Di', score: 60, grade: null, accuracy: null },
    ]);
  });

  it('adds up topics and missed questions over the tables, the worst first', () => {
    expect(report.topics).toEqual([
      { topic: 'T1', right: 1, wrong: 2, accuracy: 1 / 3 },
      { topic: 'T2', right: 1, wrong: 1, accuracy: 0.5 },
    ]);
    expect(report.missed).toMatchObject([
      { prompt: 'T1 easy 0?', answers: ['yes'], wrong: 2, right: 1 },
      { prompt: 'T2 easy 0?', wrong: 1, right: 1 },
    ]);
    expect(classReport(first).missed).toHaveLength(1);
  });

  it('counts both answers of an extra try, and no void one', () => {
    const start = table({ rules: { judge: 'host' }, seats: [{ tokens: { extraTry: 1 } }] });
    const retried = play(
      start,
      landOn(1),
      attempt({ extraTry: true }),
      wrong,
      verdict('wrong'),
      right,
      verdict('right'),
    );
    const { players } = classReport(play(retried, ...tries(2, wrong), verdict('void')));
    expect(players).toMatchObject([
      { right: 1, wrong: 1 },
      { right: 0, wrong: 0 },
    ]);
  });

  it('grades on the scale that it is given', () => {
    const scale = { bands: [{ grade: 'Pass', from: 100 }], otherwise: 'Not yet' };
    const grades = classReport(first, { scale }).players.map(({ grade }) => grade);
    expect(grades).toEqual(['Pass', 'Not yet']);
  });

  it('works from a saved game, and says that a view will not do', () => {
    expect(classReport(unwrap(loadGame(saveGame(first))))).toEqual(classReport(first));
    expect(() => classReport(viewFor(first, 'host'))).toThrow('games must be whole quiz states');
  });
});

describe('its CSV', () => {
  const rowsOf = (csv) => Papa.parse(csv, { delimiter: ',', skipEmptyLines: true }).data;

  it('has the three tables, or one', () => {
    expect(classReportCsv(classReport(first)).split('\r\n')).toEqual([
      '\uFEFF"Table","Rank","Name","Score","Grade","Out","Right","Wrong","Accuracy (%)","Why no grade"',
      '1,1,"Ada",63.5,"C","no",1,1,50,',
      '1,2,"Bo",58.5,"F","no",0,1,0,',
      '',
      '"Topic","Right","Wrong","Accuracy (%)"',
      '"T1",0,2,0',
      '"T2",1,0,100',
      '',
      '"Question","Answer","Topic","Id","Right","Wrong","Accuracy (%)"',
      '"T1 easy 0?","yes","T1",,0,2,0',
      '',
    ]);
    expect(rowsOf(classReportCsv(classReport([first, second]), 'topics'))[1]).toEqual([
      'T1',
      '1',
      '2',
      '33.3',
    ]);
    expect(() => classReportCsv(classReport(first), 'grades')).toThrow('part must be');
  });

  it.each(['=1+1', '+1', '-1+1', '@SUM(A1)', '\t=1', ' =1', '=1+1\n"two", lines', '＝1+1'])(
    'keeps %j as text in every column',
    (text) => {
      const questions = [yesNo(text, { id: text, topic: text, options: [text, 'no'] })];
      const start = table({ players: 1, seats: [{ score: 0 }], rules: { questions } });
      const rows = rowsOf(
        classReportCsv(classReport(named(play(start, ...tries(1, wrong)), text))),
      );
      const safe = `'${text.replace('\t', "\t'")}`;
      expect(rows[1].slice(2, 4)).toEqual([safe, '-1']);
      expect(rows[3][0]).toBe(safe);
      expect(rows[5].slice(0, 4)).toEqual([safe, safe, safe, safe]);
    },
  );
});

it.each(['Ada;=1+1;', 'Ada\n@SUM(1)', 'Ada;  -1+1', 'Ada\r+1'])(
  'the name %j holds no formula for a spreadsheet that splits at semicolons',
  (name) => {
    const csv = classReportCsv(classReport(named(table({ players: 1 }), name)), 'players');
    expect(csv.split(/[;\r\n]/).filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
    expect(Papa.parse(csv, { delimiter: ',', newline: '\r\n' }).data[1][2].replace("'", '')).toBe(
      name,
    );
  },
);
