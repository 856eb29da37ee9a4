import { createJudge, starterCode } from 'board-rules/judge';
import { revealQuestion } from 'board-rules/quiz';
import { describe, expect, test } from 'vitest';
import { DOUBLE, returning, useJudge } from './judging.js';

const judge = useJudge({ language: 'javascript' });
const RIGHT = 'const f = (x) => 2 * x';
const resultOf = async (question, source) => (await judge.mark(question, source)).result;

test.each(
  [
    [RIGHT, 'right', 'All 3 tests pass.'],
    ['function f(x) { return x + 1 }', 'wrong', 'The result is wrong on example 2.'],
    ['const f = (x) => x < 3 ? 2 * x : x', 'wrong', 'The result is wrong on a hidden test.'],
    [
      'function f(x) { if (x > 2) throw new Error(x + String(f)); return 2 * x }',
      'wrong',
      'The program stopped with an error on a hidden test.',
    ],
    ['function f(x) {', 'wrong', 'The code has a syntax error.'],
    ['function g(x) {}', 'wrong', 'The code does not define the function that was asked for.'],
    [
      starterCode(DOUBLE.code, 'javascript'),
      'wrong',
      'The function returned no value that JSON can hold on example 1.',
    ],
  ].map(([source, result, feedback]) => ({ source, result, feedback })),
)('$source: $feedback', async ({ source, ...judgement }) => {
  expect(await judge.mark(DOUBLE, source)).toEqual(judgement);
});

test.each([
  [{ a: 1, b: [2] }, '{ b: [2], a: 1 }', {}, 'right'],
  [{ a: 1 }, '{ a: 1, b: 2 }', {}, 'wrong'],
  [1, '"1"', {}, 'wrong'],
  [1, 'true', {}, 'wrong'],
  [0, '-0', {}, 'right'],
  [5, '5n', {}, 'right'],
  [[1, 2], 'Int32Array.of(1, 2)', {}, 'right'],
  [null, 'NaN', {}, 'wrong'],
  [[null], '[undefined]', {}, 'wrong'],
  [{}, 'new Set([1])', {}, 'wrong'],
  ['é😀\u0000', '"é😀\\0"', {}, 'right'],
  [[1, 2], '[2, 1]', {}, 'wrong'],
  [[1, 2], '[2, 1]', { anyOrder: true }, 'right'],
  [[1, 2, 2], '[1, 1, 2]', { anyOrder: true }, 'wrong'],
  [[[1, 2]], '[[2, 1]]', { anyOrder: true }, 'wrong'],
  [[0.3], '[0.1 + 0.2]', {}, 'wrong'],
  [[0.3], '[0.4]', { tolerance: 0.1 }, 'right'],
  [[0.3], '[0.41]', { tolerance: 0.1 }, 'wrong'],
  [[1, 3], '[2, 0]', { anyOrder: true, tolerance: 1 }, 'right'],
])('for %j, %s with %j is %s', async (expected, value, options, result) => {
  expect(await resultOf(returning(expected, options), `const f = () => (${value})`)).toBe(result);
});

test('a run has the shown tests alone, with their output and errors', async () => {
  const source =
    'console.log("hi");\nfunction f(x) { console.log({ x }); return x > 1 ? x.a.b : 2 }';
  for (const question of [DOUBLE, revealQuestion(DOUBLE)]) {
    expect((await judge.run(question, source)).examples).toEqual([
      { args: [1], expected: 2, returned: 2, passed: true, output: 'hi\n{"x":1}\n' },
      {
        args: [2],
        expected: 4,
        passed: false,
        output: '{"x":2}\n',
        error: expect.stringMatching(/TypeError.*line 2/),
      },
    ]);
  }
});

test('a program finds nothing of the host, and nothing of the program before', async () => {
  await judge.mark(DOUBLE, `globalThis.kept = Array.prototype.kept = 1; ${RIGHT}`);
  const names = ['process', 'require', 'fetch', 'setTimeout', 'postMessage', 'std', 'os', 'kept'];
  const source = `const outer = console.log.constructor('return globalThis')();
    const f = () => ${JSON.stringify(names)}.filter((name) => name in outer || name in [])`;
  expect(await resultOf(returning([]), source)).toBe('right');
});

test.each([
  [10_000, 'const down = (n) => n && 1 + down(n - 1)'],
  [10_000, 'function down(n) { for (const m of n ? [n - 1] : []) return 1 + down(m); return 0 }'],
  [7500, 'const down = (n) => n && 1 + [n - 1].map((m) => down(m))[0]'],
])('a recursion %i deep works: %s', async (depth, down) => {
  expect(await resultOf(returning(depth), `${down}; const f = () => down(${depth})`)).toBe('right');
});

test('a program that spoils the writing of its result is wrong, and the judge lives on', async () => {
  const source = 'RegExp.prototype.test = () => true; function f() {}';
  expect([await resultOf(DOUBLE, source), await resultOf(DOUBLE, RIGHT)]).toEqual([
    'wrong',
    'right',
  ]);
});

test('answers sent at once each get their own mark', async () => {
  const results = [RIGHT, 'const f = () => 0', RIGHT].map((source) => resultOf(DOUBLE, source));
  expect(await Promise.all(results)).toEqual(['right', 'wrong', 'right']);
});

describe('it is void', () => {
  test.each([
    ['a question with no code', { kind: 'open', prompt: 'Why?' }, RIGHT],
    ['a question without its hidden tests', revealQuestion(DOUBLE), RIGHT],
    ['a source that is no text', DOUBLE, null],
  ])('for %s', async (_, question, source) => {
    expect(await resultOf(question, source)).toBe('void');
  });

  test('when the judge is closed, under way or after', async () => {
    const own = await createJudge({ language: 'javascript', timeLimit: 60_000 });
    const marks = [own.mark(DOUBLE, 'for (;;);'), own.mark(DOUBLE, RIGHT)];
    await new Promise((resolve) => setTimeout(resolve, 100));
    await own.close();
    const all = await Promise.all([...marks, own.mark(DOUBLE, RIGHT)]);
    expect(all.map(({ result }) => result)).toEqual(['void', 'void', 'void']);
  });
});

test.each([
  ['invalid-options', { language: 'cobol' }],
  ['invalid-options', { language: 'javascript', timeLimit: 0 }],
  ['invalid-options', undefined],
  ['untrusted-code', { language: 'python' }],
])('createJudge rejects with %s for %j', async (code, options) => {
  await expect(createJudge(options)).rejects.toMatchObject({ code });
});
