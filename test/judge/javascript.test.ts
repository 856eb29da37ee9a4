import { Console } from 'node:console';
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
  [[0.3], '[0.1 + 0.2]', {}, 'right'],
  [2 ** 64, '2n ** 64n', {}, 'right'],
  [2 ** 64, '2n ** 64n + 1n', {}, 'void'],
  [2 ** 64, '2n ** 65n', {}, 'wrong'],
  [[0.3], '[0.4]', { tolerance: 0.1 }, 'right'],
  [[0.3], '[0.41]', { tolerance: 0.1 }, 'wrong'],
  [[1, 3], '[2, 0]', { anyOrder: true, tolerance: 1 }, 'right'],
])('for %j, %s with %j is %s', async (expected, value, options, result) => {
  expect(await resultOf(returning(expected, options), `const f = () => (${value})`)).toBe(result);
});

test.each([
  'export function f(x) { return 2 * x }',
  'export const f = (x) => 2 * x',
  'export default function (x) { return 2 * x }',
  'export default { f: (x) => 2 * x }',
  'const twice = (x) => 2 * x; export { twice as f }',
  'const helper = 2; function f(x) { return helper * x } export default helper',
  'module.exports = (x) => 2 * x',
  'module.exports = { f(x) { return 2 * x } }',
  'exports.f = (x) => 2 * x',
  'const f = (x) => 2 * x; if (require.main === module) throw 1; module.exports = f',
  'import { unused } from "lodash"; export const f = (x) => 2 * x',
  'function f<T extends number>(x: T): number { return (2 * x) as number }',
  'enum By { Two = 2 } class Box { constructor(readonly n: number) {} } const f = (x: number) => new Box(x).n * By.Two',
  'export function f(x) { for (i = 0; i < 2; i++); return i * x }',
  'const f = (x) => { const [a, b] = [0, 1]; return a < b > (a) ? 2 * x : 0 }',
  'async function f(x) { return 2 * (await x) }',
  '#!/usr/bin/env node\nconst module = 2; const f = (x) => module * x',
  '\uFEFFfunction f(x) {\r\n  return 2 * x;\r\n}\r\n',
])('this way to write a program works: %s', async (source) => {
  expect(await resultOf(DOUBLE, source)).toBe('right');
});

test('a function may have the name of a built-in, which does not stand in for it', async () => {
  const question = returning('0', { name: 'escape' });
  expect(await resultOf(question, 'export default () => "0"')).toBe('right');
  expect((await judge.mark(question, '')).feedback).toMatch(/does not define/);
});

test('an error in TypeScript has the line that the author wrote it on', async () => {
  const source = 'type N = number;\n\nexport async function f(x: N) {\n  return x.a.b;\n}';
  expect((await judge.run(DOUBLE, source)).examples[0].error).toMatch(/TypeError.*line 4/);
});

test.each([
  `const a = { m: new Map([[1, new Set([2])]]), d: new Date(5), t: Int8Array.of(3), r: /x/g };
   a.self = a; const b = structuredClone(a); a.m.get(1).add(9); a.t[0] = 0;
   return [[...b.m.get(1)], +b.d, b.t[0], b.r.flags, b.self === b]`,
  'return ["b", "A", "a", "B", "é"].sort((a, b) => a.localeCompare(b))',
  'return ["a10", "a9"].sort((a, b) => a.localeCompare(b, "en", { numeric: true }))',
  'return [(1234567.5).toLocaleString("en-US"), (10n ** 20n).toLocaleString("de")]',
  'return typeof performance.now()',
])('this gives what it gives under Node: %s', async (body) => {
  expect(await resultOf(returning(Function(body)()), `function f() { ${body} }`)).toBe('right');
});

test('every method of Node’s console can be called', async () => {
  const methods = Object.keys(Console.prototype);
  expect(methods).toEqual(expect.arrayContaining(['assert', 'time', 'groupEnd']));
  const source = `for (const name of ${JSON.stringify(methods)}) console[name](0); ${RIGHT}`;
  expect(await resultOf(DOUBLE, source)).toBe('right');
});

test.each([
  ['new Intl.Collator()', 'void', 'The program uses Intl, which the judge does not have'],
  ['setTimeout(f)', 'void', 'uses setTimeout'],
  ['require("fs")', 'void', 'uses import or require'],
  ['secret7001', 'wrong', 'The program stopped with an error on example 1.'],
])('the feedback for %s names only a known feature', async (use, result, feedback) => {
  expect(await judge.mark(DOUBLE, `const f = () => ${use}`)).toEqual({
    result,
    feedback: expect.stringContaining(feedback),
  });
});

test.each([
  'let calls = 0; const f = (x) => 2 * x + calls++',
  'function f(x) { globalThis.first ??= x; return 2 * first }',
  'function f(x) { Array.prototype.first ??= x; return 2 * [].first }',
])('each test starts from a freshly run program: %s', async (source) => {
  expect(await resultOf(DOUBLE, source)).toBe('right');
});

test('extra output is dropped, and takes no time', async () => {
  const source = `const big = Array(5000).fill(1);
    function f(x) { for (let n = 0; n < 50000; n++) console.log(n, big); return 2 * x }`;
  const { result, examples } = await judge.run(DOUBLE, source);
  expect([result, examples.map(({ output }) => output.length)]).toEqual(['right', [10_000, 0]]);
  expect(await resultOf(DOUBLE, source)).toBe('right');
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
  const names = ['process', 'fetch', 'setTimeout', 'postMessage', 'std', 'os', 'kept'];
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
  const source = 'Number.isFinite = () => true; function f() {}';
  expect([await resultOf(DOUBLE, source), await resultOf(DOUBLE, RIGHT)]).toEqual([
    'wrong',
    'right',
  ]);
});

test('a very deeply nested result is wrong, and does not make the judge reject', async () => {
  const source =
    'function f() { let list = []; for (let n = 0; n < 4000; n++) list = [list]; return list }';
  expect(await judge.run(returning([1], { anyOrder: true }), source)).toMatchObject({
    result: 'wrong',
    feedback: 'The function returned too much on example 1.',
  });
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
