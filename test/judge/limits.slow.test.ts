import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DOUBLE, problem, useJudge } from './judging.js';

const LANGUAGES = {
  javascript: {
    right: 'const f = (x) => 2 * x',
    looping: 'function f(n) { while (n--); return 0 }',
    slow: [
      'function f() { for (;;); }',
      'function f() { for (;;) try { for (;;); } catch {} }',
      'const f = () => /(a+)+$/.test("a".repeat(60) + "b")',
      'const f = () => Array.prototype.includes.call({ length: 2 ** 50 }, 1)',
      'function f() { for (;;) console.log("flood") }',
      'function f() { for (;;) "a".localeCompare("b") }',
      'async function f() { for (;;) await 0 }',
      'function f() { const big = new Uint8Array(1e7); for (;;) big.copyWithin(1, 0) }',
    ],
    greedy: [
      ['too much', 'const f = () => "x".repeat(11e6)'],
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
    slow: [
      'def f(x):\n  while True:\n    try: print("flood")\n    except BaseException: pass',
      'def f(x): return 7 ** 10 ** 8',
      'import time\nwhile True: time.sleep(1)',
    ],
    looping: 'def f(n):\n  for _ in range(n): pass\n  return 0',
    greedy: [
      ['too deep', 'def f(x): return 1 + f(x)'],
      ['memory', 'def f(x): return len(bytearray(10 ** 9))'],
    ],
  },
};

describe.each(Object.entries(LANGUAGES))('%s', (language, { right, slow, greedy, looping }) => {
  const [patient, hasty] = [useJudge({ language }), useJudge({ language, timeLimit: 100 })];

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

  test('the verdict is the same on an idle and on a busy machine', async () => {
    const passes = async (loops) =>
      (await hasty.mark(problem([{ args: [loops], expected: 0 }]), looping)).result === 'right';
    // Finds two numbers of loops, within a quarter of each other, on the two sides of the limit.
    let [few, many] = [10_000, 10_000_000];
    while (many > 1.25 * few) {
      const middle = Math.round(Math.sqrt(few * many));
      if (await passes(middle)) few = middle;
      else many = middle;
    }
    const hogs = Array.from(
      { length: 2 * availableParallelism() },
      () => new Worker('for (;;);', { eval: true }),
    );
    onTestFinished(() => Promise.all(hogs.map((hog) => hog.terminate())));
    expect([await passes(few), await passes(many)]).toEqual([true, false]);
  });
});
