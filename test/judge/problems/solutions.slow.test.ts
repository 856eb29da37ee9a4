import { readdirSync, readFileSync } from 'node:fs';
import { algorithmProblems } from 'board-rules/judge';
import { describe, expect, test } from 'vitest';
import { useJudge } from '../judging.js';
import { MISTAKES } from './mistakes.js';

function filesIn(path) {
  const folder = new URL(path, import.meta.url);
  return readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8'));
}

const [GOOD, PLAIN] = [filesIn('../fixtures/'), filesIn('./fixtures/')];

/** The file of solutions that defines the function. */
const solution = (files, keyword, name) =>
  files.find((text) => text.includes(`${keyword} ${name}(`));

/** A good solution must pass with this share of the time. */
const SHARE = 1 / 5;

function withLessTime(problem) {
  const { generated } = problem.code;
  if (!generated) return problem;
  const timeLimit = (generated.timeLimit ?? 1000) * SHARE;
  return { ...problem, code: { ...problem.code, generated: { ...generated, timeLimit } } };
}

describe.each([
  ['javascript', 'function'],
  ['python', 'def'],
])('in %s', (language, keyword) => {
  const [judge, hasty] = [useJudge({ language }), useJudge({ language, timeLimit: 3000 * SHARE })];

  test.each(algorithmProblems)('the good solution to $id has time to spare', async (problem) => {
    const source = solution(GOOD, keyword, problem.id);
    expect((await hasty.mark(withLessTime(problem), source)).feedback).toMatch(/tests pass/);
  });

  test.each(algorithmProblems.filter(({ code }) => code.generated))(
    'the plain solution to $id is right but too slow',
    async (problem) => {
      expect(await judge.mark(problem, solution(PLAIN, keyword, problem.id))).toEqual({
        result: 'wrong',
        feedback: 'The program is right on the small tests, but it is too slow on a large one.',
      });
    },
  );
});

describe('a plausible mistake', () => {
  const judge = useJudge({ language: 'javascript' });

  test.each(algorithmProblems)('in $id gives a wrong result', async (problem) => {
    const source = solution(GOOD, 'function', problem.id).replace(...MISTAKES[problem.id]);
    const { result, feedback } = await judge.mark(problem, source);
    expect([result, feedback]).toEqual([
      'wrong',
      expect.stringMatching(/result is wrong|returned no value/),
    ]);
  });
});
