import { quizPlayer } from 'board-rules/bots';
import { algorithmProblems, generateArgs } from 'board-rules/judge';
import { algorithmQuestions, createGame, saveGame } from 'board-rules/quiz';
import { simulate } from 'board-rules/sim';
import { expect, test } from 'vitest';
import { BRUTE_FORCE } from './brute-force.js';

const places = (questions) => questions.map(({ topic, level }) => `${topic}: ${level}`);

test('there is one problem for each topic and level of the built-in bank', () => {
  expect(algorithmProblems).toHaveLength(60);
  expect(places(algorithmProblems)).toEqual([...new Set(places(algorithmQuestions))]);
  expect(new Set(algorithmProblems.map(({ id }) => id)).size).toBe(60);
});

test.each(algorithmProblems)('$id expects what a brute force finds', ({ code, explanation }) => {
  for (const { args, expected } of code.tests) {
    expect(BRUTE_FORCE[code.name](...args), JSON.stringify(args)).toEqual(expected);
  }
  expect(code.tests.filter(({ hidden }) => !hidden)).toHaveLength(2);
  const hidden = code.tests.filter(({ hidden }) => hidden);
  expect(new Set(hidden.map(({ expected }) => JSON.stringify(expected))).size).toBeGreaterThan(1);
  expect(explanation).toContain('O(');
});

test('each medium or hard problem about speed has generated tests, and says how large they are', () => {
  const aboutMemory = ['loopStart', 'reverseGroups', 'twoLoners'];
  for (const { id, level, prompt, code } of algorithmProblems) {
    expect(Boolean(code.generated), id).toBe(level !== 'easy' && !aboutMemory.includes(id));
    if (code.generated) expect(prompt).toMatch(/(up to|at most|from \d to) \d/i);
  }
});

test('the generated inputs need no deeper recursion than their prompts say', () => {
  const inputOf = (name) =>
    generateArgs(algorithmProblems.find(({ id }) => id === name).code.generated.tests[0])[0];
  const height = (tree) => (tree ? 1 + Math.max(height(tree[1]), height(tree[2])) : 0);
  expect(height(inputOf('isSearchTree'))).toBeLessThanOrEqual(350);
  expect(height(inputOf('bestPath'))).toBeLessThanOrEqual(50);

  const cells = inputOf('countLakes').map((row) => [...row]);
  function drain(r, c) {
    if (cells[r]?.[c] !== '~') return 0;
    cells[r][c] = '.';
    return 1 + drain(r - 1, c) + drain(r + 1, c) + drain(r, c - 1) + drain(r, c + 1);
  }
  expect(Math.max(...cells.flatMap((row, r) => row.map((_, c) => drain(r, c))))).toBe(200);
});

test('a game on them stays under 1 MB, to the end of a cleared board', () => {
  const rules = { questions: algorithmProblems };
  const games = [createGame({ variant: 'quiz', rules })];
  const bots = Array(4).fill(quizPlayer(1));
  simulate({
    variant: 'quiz',
    rules,
    bots,
    games: 1,
    seed: 1,
    onGame: ({ state }) => games.push(state),
  });
  expect(games[1].outcome.reason).toBe('board-cleared');
  for (const game of games) expect(Buffer.byteLength(saveGame(game))).toBeLessThan(1_000_000);
});
