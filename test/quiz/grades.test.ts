import { gradeFor } from 'board-rules/quiz';
import { describe, expect, it } from 'vitest';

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
  });

  it('does not fail a score that is no number', () => {
    expect(() => gradeFor(Number.NaN)).toThrow('score must be a number');
  });
});
