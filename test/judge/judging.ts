import { createJudge } from 'board-rules/judge';
import { afterAll, beforeAll } from 'vitest';

/** A judge for a suite. */
export function useJudge(options) {
  const judge = {};
  beforeAll(async () => {
    Object.assign(judge, await createJudge({ trusted: true, ...options }));
  });
  afterAll(() => judge.close());
  return judge;
}

/** A problem whose function is `f(x)`. */
export const problem = (tests, more = {}) => ({
  kind: 'open',
  prompt: 'Write f.',
  code: { name: 'f', parameters: ['x'], tests, ...more },
});

export const returning = (expected, more) => problem([{ args: [0], expected }], more);

export const DOUBLE = problem([
  { args: [7001], expected: 14_002, hidden: true },
  { args: [1], expected: 2 },
  { args: [2], expected: 4 },
]);
