import { createJudge, starterCode } from 'board-rules/judge';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DOUBLE, problem, returning, useJudge } from './judging.js';

const judge = useJudge({ language: 'python' });
const RIGHT = 'def f(x): return 2 * x';
const resultOf = async (question, source) => (await judge.mark(question, source)).result;

test.each([
  ['\uFEFFdef f(x):\r\n\treturn 2 * x\r\n', 'right', 'All 3 tests pass.'],
  ['def f(x) return', 'wrong', 'syntax error'],
  ['def g(x): pass', 'wrong', 'does not define'],
  ['def f(x): return {x}', 'wrong', 'JSON can hold'],
  ['def f(x): raise SystemExit', 'wrong', 'stopped with an error'],
  ['def f(x): return input()', 'wrong', 'stopped with an error'],
  ['import secret7001', 'wrong', 'stopped with an error'],
  [starterCode(DOUBLE.code, 'python'), 'wrong', 'result is wrong'],
  ['import numpy as np', 'void', 'uses numpy'],
  ['import threading\nthreading.Thread(target=int).start()', 'void', 'uses threading'],
  ['def f(x): return len(range(10 ** 12))', 'void', '64-bit'],
])('%s is %s', async (source, result, reason) => {
  expect(await judge.mark(DOUBLE, source)).toEqual({
    result,
    feedback: expect.stringContaining(reason),
  });
});

test('a run has the output, and the line of an error', async () => {
  const source = 'def f(x):\n  print("x is", x)\n  return 2 // (2 - x)';
  expect((await judge.run(DOUBLE, source)).examples).toMatchObject([
    { passed: true, output: 'x is 1\n' },
    {
      passed: false,
      output: 'x is 2\n',
      error: expect.stringMatching(/ZeroDivisionError.*line 3/),
    },
  ]);
});

test('extra output is dropped, but a program can still print to a file of its own', async () => {
  const source = `import io
big = [1] * 5000
def f(x):
    for n in range(50000): print(n, big)
    print(2 * x, file=(own := io.StringIO()))
    return int(own.getvalue())`;
  const { result, examples } = await judge.run(DOUBLE, source);
  expect([result, examples.map(({ output }) => output.length)]).toEqual(['right', [10_000, 0]]);
});

test('a recursion 10,000 deep works, through a cache too', async () => {
  const source = `from functools import cache
down = lambda n: n and 1 + down(n - 1)
cached = cache(lambda n: n and 1 + cached(n - 1))
def f(x): return [down(10000), cached(10000)]`;
  expect(await resultOf(returning([10_000, 10_000]), source)).toBe('right');
});

test('each test starts from a freshly run program', async () => {
  const source = `import collections, functools
seen = []
first = functools.cache(list)
def f(x, memo={}):
    seen.append(x)
    first().append(x)
    collections.Counter.kept = getattr(collections.Counter, 'kept', x)
    return memo.setdefault(0, x) + seen[0] + first()[0] - collections.Counter.kept`;
  expect(await resultOf(DOUBLE, source)).toBe('right');
});

test('nothing that one answer changes is there for the next', async () => {
  const changing = `import collections, json, pyodide_js
collections.Counter.most_common = None
json.JSONDecoder.kept = 1
open('/tmp/kept', 'w').close()
pyodide_js.constructor.constructor('globalThis.kept = 1')()
${RIGHT}`;
  const looking = `import collections, json, os, pyodide_js
def f(x): return [
    collections.Counter.most_common is None, hasattr(json.JSONDecoder, 'kept'), os.path.exists('/tmp/kept'),
    pyodide_js.constructor.constructor('return "kept" in globalThis')()]`;
  expect(await resultOf(DOUBLE, changing)).toBe('right');
  expect(await resultOf(returning([false, false, false, false]), looking)).toBe('right');
});

test.each([
  [[2 ** 64, 1e23, '1'.repeat(20)], '[2 ** 64, 10 ** 23, "1" * 20]', 'right'],
  [2 ** 64, '2 ** 64 + 1', 'void'],
  [2 ** 53 - 1, '2 ** 53 - 2', 'wrong'],
  [[[1], [0, 1], 0.1], '[deque([1]), range(2), Fraction(1, 10)]', 'right'],
  [[2 ** 40, true], '[min(sys.maxsize, 2 ** 40), sys.maxsize == 2 ** 63 - 1]', 'right'],
  [
    [1e11, 1e11 + 1, 1],
    '[bisect_left(range(10 ** 12), 10 ** 22, key=lambda n: n * n), bisect(range(10 ** 12), 10 ** 11), bisect([1, 3], 1)]',
    'right',
  ],
])('for %j, %s is %s', async (expected, value, result) => {
  const imports =
    'import sys\nfrom bisect import *\nfrom collections import deque\nfrom fractions import Fraction';
  expect(await resultOf(returning(expected), `${imports}\nf = lambda x: ${value}`)).toBe(result);
});

test('a large integer reaches the program exactly', async () => {
  const question = problem([{ args: [2 ** 64], expected: '18446744073709551616' }]);
  expect(await resultOf(question, 'f = str')).toBe('right');
});

test('the app is told of each restart, and closing during one voids what waits', async () => {
  const onRestart = vi.fn();
  const own = await createJudge({ language: 'python', trusted: true, onRestart });
  onTestFinished(() => own.close());
  await own.mark(DOUBLE, RIGHT);
  await own.mark(DOUBLE, RIGHT);
  expect(onRestart.mock.calls.flat().slice(0, 2)).toEqual([true, false]);
  const waiting = own.mark(DOUBLE, RIGHT);
  await own.close();
  expect((await waiting).result).toBe('void');
});
