import { starterCode } from 'board-rules/judge';
import { describe, expect, test } from 'vitest';
import { DOUBLE, returning, useJudge } from './judging.js';

const LANGUAGES = {
  javascript: {
    right: 'const f = (x) => 2 * x',
    slow: [
      'function f() { for (;;); }',
      'function f() { for (;;) try { for (;;); } catch {} }',
      'const f = () => /(a+)+$/.test("a".repeat(60) + "b")',
      'const f = () => Array.prototype.includes.call({ length: 2 ** 50 }, 1)',
    ],
    greedy: [
      ['too much', 'function f() { for (;;) try { console.log("flood".repeat(20)) } catch {} }'],
      ['too much', 'const f = () => "x".repeat(2e6)'],
      ['too deep', 'const f = (x) => 1 + f(x)'],
      ['too deep', 'const f = () => JSON.parse("[".repeat(1e6))'],
      ['memory', 'function f() { const all = []; for (;;) all.push(new Array(1e5).fill(1)) }'],
      ['memory', 'function f() { for (let list = null; ; list = { list }); }'],
      ['memory', 'const f = () => new ArrayBuffer(2e9)'],
      ['memory', 'const f = () => "x".repeat(2 ** 29)'],
    ],
  },
  python: {
    right: 'def f(x): return 2 * x',
    slow: ['def f(x):\n  while True: pass'],
    greedy: [
      ['too much', 'def f(x):\n  while True: print("flood" * 20)'],
      ['too deep', 'def f(x): return 1 + f(x)'],
      ['memory', 'def f(x): return len(bytearray(10 ** 9))'],
    ],
  },
};

describe.each(Object.entries(LANGUAGES))('%s', (language, { right, slow, greedy }) => {
  const [patient, hasty] = [useJudge({ language }), useJudge({ language, timeLimit: 2000 })];

  async function expectWrong(judge, source, reason) {
    expect(await judge.mark(DOUBLE, source)).toEqual({
      result: 'wrong',
      feedback: expect.stringContaining(reason),
    });
    expect((await judge.mark(DOUBLE, right)).result).toBe('right');
  }

  test.each(slow)('%s runs out of time, and the judge lives on', (source) =>
    expectWrong(hasty, source, 'out of time'),
  );

  test.each(greedy)('%s: %s', (reason, source) => expectWrong(patient, source, reason));
});

describe('python', () => {
  const judge = useJudge({ language: 'python' });

  test.each([
    ['def f(x) return', 'syntax error'],
    ['def g(x): pass', 'does not define'],
    ['def f(x): return {x}', 'JSON can hold'],
    ['def f(x): raise SystemExit', 'stopped with an error'],
    ['def f(x): return input()', 'stopped with an error'],
    [starterCode(DOUBLE.code, 'python'), 'result is wrong'],
  ])('%s is wrong', async (source, reason) => {
    expect(await judge.mark(DOUBLE, source)).toEqual({
      result: 'wrong',
      feedback: expect.stringContaining(reason),
    });
  });

  test('a run has the output, and the line of an error', async () => {
    const { examples } = await judge.run(
      DOUBLE,
      'def f(x):\n  print("x is", x)\n  return 2 // (2 - x)',
    );
    expect(examples).toMatchObject([
      { passed: true, output: 'x is 1\n' },
      {
        passed: false,
        output: 'x is 2\n',
        error: expect.stringMatching(/ZeroDivisionError.*line 3/),
      },
    ]);
  });

  test('a recursion 10,000 deep works', async () => {
    const source = 'def down(n): return n and 1 + down(n - 1)\ndef f(x): return down(10000)';
    expect((await judge.mark(returning(10_000), source)).result).toBe('right');
  });

  test('what a program does to a module is undone for the next', async () => {
    await judge.mark(
      DOUBLE,
      'import builtins, math\nkept = math.pi = builtins.len = builtins.extra = 3',
    );
    const source =
      'import builtins, math\ndef f(x): return [math.pi > 3, len("ab"), "kept" in globals(), hasattr(builtins, "extra")]';
    expect((await judge.mark(returning([true, 2, false, false]), source)).result).toBe('right');
  });
});
