import { readdirSync, readFileSync } from 'node:fs';
import { algorithmProblems } from 'board-rules/judge';
import { describe, expect, test } from 'vitest';
import { useJudge } from '../judging.js';
import { MISTAKES } from './mistakes.js';

const folder = new URL('../fixtures/', import.meta.url);
const files = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8'));

/** The file of solutions that defines it. */
const solution = (keyword, name) => files.find((text) => text.includes(`${keyword} ${name}(`));

describe.each([
  ['javascript', 'function'],
  ['python', 'def'],
])('in %s', (language, keyword) => {
  const judge = useJudge({ language });

  test.each(algorithmProblems)('the solution to $id is right', async (problem) => {
    expect(await judge.mark(problem, solution(keyword, problem.id))).toMatchObject({
      result: 'right',
    });
  });
});

describe('a plausible mistake', () => {
  const judge = useJudge({ language: 'javascript' });

  test.each(algorithmProblems)('in $id gives a wrong result', async (problem) => {
    const source = solution('function', problem.id).replace(...MISTAKES[problem.id]);
    const { result, feedback } = await judge.mark(problem, source);
    expect([result, feedback]).toEqual([
      'wrong',
      expect.stringMatching(/result is wrong|returned no value/),
    ]);
  });
});
