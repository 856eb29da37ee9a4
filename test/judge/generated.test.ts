import { generateArgs } from 'board-rules/judge';
import { describe, expect, test } from 'vitest';
import { problem, useJudge } from './judging.js';

const make = (recipe, seed = 1) => generateArgs({ seed, args: [recipe] })[0];
const counting = (length) => ({ list: length, of: { int: [0, 0], step: 1 } });
const upTo = (length) => Array.from({ length }, (_, at) => at);

describe('a recipe', () => {
  test('makes the same values from the same seed, and others from another', () => {
    const recipe = { list: 20, of: [{ int: [-1e15, 1e15] }, { text: 3, of: 'ab' }] };
    expect(make(recipe)).toEqual(make(recipe));
    expect(make(recipe)).not.toEqual(make(recipe, 2));
  });

  test('draws every number of its range and every letter, and no other', () => {
    expect(new Set(make({ list: 200, of: { int: [-1, 2] } }))).toEqual(new Set([-1, 0, 1, 2]));
    expect(new Set(make({ text: 200, of: 'a😀' }))).toEqual(new Set('a😀'));
    const wide = make({ list: 200, of: { int: [0, 2 ** 40 - 1] } });
    expect(new Set(wide.map((number) => number % 4)).size).toBe(4);
  });

  test('joins and shuffles lists without opening their items', () => {
    expect(make({ join: [[[1, 2]], counting(2)] })).toEqual([[1, 2], 0, 1]);
    expect(make({ join: ['a', { text: 2, of: 'b' }] })).toBe('abb');
    const shuffled = make({ shuffle: { list: 50, of: [{ int: [0, 0], step: 1 }] } });
    expect(shuffled.flat()).not.toEqual(upTo(50));
    expect(shuffled.sort(([a], [b]) => a - b)).toEqual(upTo(50).map((number) => [number]));
  });

  test('makes a connected graph whose edges point forward', () => {
    const edges = make({ graph: 40, edges: 60, reach: 3, weight: 7 });
    expect(edges).toHaveLength(60);
    expect(edges.every(([a, b, weight]) => a >= 0 && a < b && b - a <= 3 && weight === 7)).toBe(
      true,
    );
    expect(new Set(edges.map(([, b]) => b))).toEqual(new Set(upTo(40).slice(1)));
  });

  test('makes a tree whose positions count from left to right, below a stem', () => {
    const tree = make({ tree: 100, of: { int: [0, 0], step: 1 }, stem: 60 });
    const inOrder = (node) => (node ? [...inOrder(node[1]), node[0], ...inOrder(node[2])] : []);
    const stem = (node) => (!node[1] === !node[2] ? 0 : 1 + stem(node[1] ?? node[2]));
    expect(inOrder(tree)).toEqual(upTo(100));
    expect(stem(tree)).toBeGreaterThanOrEqual(60);
  });
});

describe('a teacher’s problem with a generated test', () => {
  const judge = useJudge({ language: 'javascript' });
  const FAST = 'const f = (x) => new Set(x).size';
  const SLOW = 'const f = (x) => x.filter((n, at) => x.indexOf(n) === at).length';
  const distinct = (more, test) =>
    problem([{ args: [[4, 4, 5]], expected: 2 }], {
      generated: {
        timeLimit: 100,
        tests: [{ seed: 1, args: [counting(20_000)], ...test }],
        ...more,
      },
    });

  describe.each([
    ['an expected result', distinct({}, { expected: 20_000 })],
    ['a solution', distinct({ solution: { javascript: FAST } })],
  ])('and %s', (_, question) => {
    test.each([
      [FAST, 'right', 'All 2 tests pass.'],
      [
        SLOW,
        'wrong',
        'The program is right on the small tests, but it is too slow on a large one.',
      ],
      [`${SLOW} + 1`, 'wrong', 'The result is wrong on example 1.'],
      ['const f = () => 2', 'wrong', 'The result is wrong on a large hidden test.'],
    ])('marks %s as %s', async (source, result, feedback) => {
      expect(await judge.mark(question, source)).toEqual({ result, feedback });
    });

    test('leaves it out of a run of the examples', async () => {
      expect(await judge.run(question, SLOW)).toMatchObject({ feedback: 'The test passes.' });
    });
  });

  test.each([
    [{ python: 'f = len' }, 'no solution in javascript'],
    [{ javascript: 'const f = (x) => x.length' }, 'own solution fails its listed tests'],
    [{ javascript: SLOW }, 'own solution fails a generated test'],
  ])('is void with the solution %j', async (solution, reason) => {
    expect(await judge.mark(distinct({ solution }), FAST)).toEqual({
      result: 'void',
      feedback: expect.stringContaining(reason),
    });
  });
});
