import { createGame, gradeFor, scaleFor } from 'board-rules/quiz';
import { describe, expect, it } from 'vitest';

const game = (rules, players = 4) => createGame({ variant: 'quiz', players, rules });
const starts = (scale) => scale.bands.map(({ from }) => from);

describe('gradeFor', () => {
  it.each([
    [1000, 'A'],
    [180, 'A'],
    [179.5, 'A-'],
    [160, 'A-'],
    [159.5, 'B'],
    [140, 'B'],
    [139.5, 'B-'],
    [120, 'B-'],
    [119.5, 'C'],
    [100, 'C'],
    [99.5, 'C-'],
    [80, 'C-'],
    [79.5, 'D'],
    [60.5, 'D'],
    [60, 'F'],
    [-1, 'F'],
  ])('gives %d the grade %s', (score, grade) => {
    expect(gradeFor(score)).toBe(grade);
  });

  it('takes a scale as data', () => {
    const scale = { bands: [{ grade: 'Pass', from: 70 }], otherwise: 'Not yet' };
    expect([gradeFor(70, scale), gradeFor(69, scale)]).toEqual(['Pass', 'Not yet']);
    expect(scaleFor(game({ grades: scale }))).toEqual(scale);
  });

  it('does not fail a score that is no number', () => {
    expect(() => gradeFor(Number.NaN)).toThrow('score must be a number');
  });
});

describe('scaleFor', () => {
  it('starts A near 112 for four players and ten rounds, and 60 is still an F', () => {
    const scale = scaleFor(game({ maxRounds: 10 }));
    expect(Math.abs(scale.bands[0].from - 112)).toBeLessThan(1);
    expect([112, 60.5, 60].map((score) => gradeFor(score, scale))).toEqual(['A', 'D', 'F']);
  });

  it('shrinks the bands evenly: one turn on two squares is worth half of 4 and half of 2', () => {
    const scale = scaleFor(game({ maxRounds: 1, board: ['start', 'question'] }, 1));
    expect(starts(scale)).toEqual([63, 62.5, 62, 61.5, 61, 60.5, 60]);
  });

  it('follows the dice: one turn of a two-sided die cannot reach a third square', () => {
    const rules = { maxRounds: 1, dice: { sides: 2 }, startBonus: { points: 0 } };
    const board = ['start', 'question', 'block', 'question'];
    expect(scaleFor(game({ ...rules, board }, 1)).bands[0].from).toBe(60 + 4 / 2);
    // Two players: one of them lands there half of the time, and both a quarter.
    const shared = (4 / 2 + (4 + 8) / 4) / 2;
    expect(scaleFor(game({ ...rules, board }, 2)).bands[0].from).toBe(60 + shared);
  });

  it('never asks more than the standard scale', () => {
    const standard = [180, 160, 140, 120, 100, 80, 60];
    expect(starts(scaleFor(game({})))).toEqual(standard);
    expect(starts(scaleFor(game({ maxRounds: 1e6 }, 1)))).toEqual(standard);
  });

  it('fits any number of rounds that it is given', () => {
    expect(scaleFor(game({}), 10)).toEqual(scaleFor(game({ maxRounds: 10 })));
    expect(() => scaleFor(game({}), 0)).toThrow('rounds must be a whole number from 1');
  });
});
