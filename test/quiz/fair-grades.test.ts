// The ruling on a player's grade.

import { classReportCsv } from 'board-rules/questions';
import {
  classReport,
  createLeaderboard,
  gradePlayer,
  loadLeaderboard,
  recordGame,
  saveLeaderboard,
  unwrap,
} from 'board-rules/quiz';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  attempt,
  giveUp,
  host,
  landOn,
  pass,
  play,
  QUESTION_SQUARES,
  right,
  table,
  verdict,
  vote,
  wrong,
} from './table.js';

const STEPS = {
  right: [attempt(), right],
  wrong: [attempt(), wrong],
  giveUp: [attempt(), giveUp],
  pass: [pass],
};
const GRADES = ['F', 'D', 'C-', 'C', 'B-', 'B', 'A-', 'A'];

/** Ada plays alone, and faces one easy question on each of the first squares. */
function alone(results, rules = {}) {
  const game = table({ players: ['Ada'], rules: { maxRounds: 100, ...rules } });
  return play(
    game,
    ...results.flatMap((result, at) => [landOn(QUESTION_SQUARES[at]), ...STEPS[result]]),
  );
}

const times = (count, result) => Array(count).fill(result);

describe('a game with a round limit goes by answers', () => {
  test.each([
    // The share is (4 × right − wrong) ÷ (4 × faced), and the scale runs from 60 to 200.
    [times(5, 'right'), 1, 'A'],
    [[...times(4, 'right'), 'pass'], 0.8, 'A-'],
    [[...times(4, 'right'), 'wrong'], 0.75, 'A-'],
    [[...times(5, 'right'), 'pass', 'pass'], 5 / 7, 'A-'],
    [[...times(3, 'right'), 'wrong', 'giveUp'], 0.5, 'B-'],
    [['right', ...times(4, 'pass')], 0.2, 'C-'],
    [['right', ...times(4, 'wrong')], 0, 'F'],
    [times(5, 'wrong'), 0, 'F'],
  ])('%j', (results, share, grade) => {
    expect(gradePlayer(alone(results), 1)).toMatchObject({
      basis: 'answers',
      share,
      grade,
      reason: null,
    });
  });

  test('a harder question weighs more', () => {
    const game = table({
      players: ['Ada'],
      rules: { maxRounds: 9, minQuestions: 2 },
      squares: { 2: { solved: 2 } },
    });
    const played = play(game, landOn(1), pass, landOn(2), attempt(), right);
    expect(gradePlayer(played, 1).share).toBe(12 / 16);
  });

  test('an extra try is one question, and a void answer, a block and a finished square are none', () => {
    const game = table({
      players: ['Ada', 'Bo'],
      rules: { maxRounds: 9, judge: 'host' },
      seats: [{ tokens: { extraTry: 1 } }],
      squares: { 3: { blockedBy: 2 }, 4: { solved: 3 } },
    });
    const skip = host('skipTurn');
    const retried = [
      landOn(1),
      attempt({ extraTry: true }),
      wrong,
      verdict('wrong'),
      right,
      verdict('right'),
    ];
    const voided = [landOn(2), attempt(), right, verdict('void')];
    const played = play(game, ...retried, skip, ...voided, skip, landOn(3), skip, landOn(4));
    expect(gradePlayer(played, 1)).toMatchObject({ turns: 4, questions: 1, share: 1 });
  });
});

test('a game with no limit goes by the score if the players end it, and by answers if the host does', () => {
  const game = alone(times(5, 'right'), { maxRounds: null });
  expect(gradePlayer(play(game, vote(1)), 1)).toMatchObject({ basis: 'score', grade: 'C-' });
  expect(gradePlayer(play(game, host('endGame')), 1)).toMatchObject({
    basis: 'answers',
    grade: 'A',
  });
});

test('one right answer and a vote is no A', () => {
  expect(gradePlayer(play(alone(['right'], { maxRounds: null }), vote(1)), 1).grade).toBe('D');
});

describe('no grade', () => {
  const game = play(table(), landOn(1), attempt(), right, host('endGame'));
  const reasons = ['too-few-questions', 'no-turn'];

  test('the grade, the report, its CSV and the leaderboard all say why', () => {
    const expected = reasons.map((reason) => ({ grade: null, reason }));
    const leaderboard = unwrap(recordGame(createLeaderboard(), game, 'monday'));
    expect([1, 2].map((id) => gradePlayer(game, id))).toMatchObject(expected);
    expect(classReport(game).players).toMatchObject(expected);
    expect(unwrap(loadLeaderboard(saveLeaderboard(leaderboard))).games[0].results).toMatchObject(
      expected,
    );
    expect(classReportCsv(classReport(game), 'players')).toMatch(
      /too few questions.*\r\n.*had no turn/,
    );
  });

  test('a turn that is skipped, or that the end cuts short, is no turn', () => {
    const ended = play(table(), host('skipTurn'), landOn(1), vote(1), vote(2));
    expect([1, 2].map((id) => gradePlayer(ended, id).reason)).toEqual(['no-turn', 'no-turn']);
  });

  test('rules.minQuestions sets how many questions a grade needs', () => {
    const grades = [4, 5].map((count) => gradePlayer(alone(times(count, 'right')), 1).grade);
    expect([...grades, gradePlayer(alone(['right'], { minQuestions: 1 }), 1).grade]).toEqual([
      null,
      'A',
      'A',
    ]);
  });
});

describe('properties', () => {
  const seeded = { seed: 1, numRuns: 25 };
  const results = fc.array(fc.constantFrom(...Object.keys(STEPS)), { minLength: 5, maxLength: 9 });
  const scales = fc
    .uniqueArray(fc.integer({ min: -50, max: 1000 }), { minLength: 1, maxLength: 5 })
    .map((bounds) => ({
      bands: bounds
        .sort((a, b) => b - a)
        .map((from, at) => ({ grade: `G${at}`, from, exclusive: at % 2 === 0 })),
      otherwise: 'bottom',
    }));

  test('on any scale, all right gets the top grade and none right gets the bottom one', () => {
    const [best, worst] = ['right', 'pass'].map((result) => alone(times(5, result)));
    fc.assert(
      fc.property(scales, (scale) => {
        expect([best, worst].map((game) => gradePlayer(game, 1, scale).grade)).toEqual([
          'G0',
          'bottom',
        ]);
      }),
      { ...seeded, numRuns: 200 },
    );
  });

  test('on the same questions, one more right answer never lowers a grade', () => {
    fc.assert(
      fc.property(results, fc.nat(4), scales, (played, at, scale) => {
        const games = [played, played.with(at, 'right')].map((list) => alone(list));
        const [before, after] = games.map((game) => GRADES.indexOf(gradePlayer(game, 1).grade));
        expect(after).toBeGreaterThanOrEqual(before);
        const order = [...scale.bands.map(({ grade }) => grade), 'bottom'];
        const [was, is] = games.map((game) => order.indexOf(gradePlayer(game, 1, scale).grade));
        expect(is).toBeLessThanOrEqual(was);
      }),
      seeded,
    );
  });

  test('rent, steals, corners and awards never change a grade that goes by answers', () => {
    fc.assert(
      fc.property(results, fc.constantFrom(0, 6, 12, 18), (played, corner) => {
        const game = table({ rules: { maxRounds: 100, rentRate: 1, startBonus: { points: 30 } } });
        const moves = played.flatMap((result, at) => {
          const square = QUESTION_SQUARES[at];
          const rival = [landOn(square), attempt(), right];
          const extras = [
            landOn(corner),
            host('chargeRent', { target: 1, square }),
            host('skipTurn'),
          ];
          return [
            landOn(square),
            ...STEPS[result],
            ...rival,
            ...extras,
            host('award', { target: 1, amount: 20 }),
          ];
        });
        const { grade, share } = gradePlayer(alone(played), 1);
        expect(gradePlayer(play(game, ...moves), 1)).toMatchObject({ grade, share });
      }),
      seeded,
    );
  });
});
