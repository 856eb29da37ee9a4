// These files only guard against change. After a change that is meant, run `npx vitest run playthroughs -u`.
import { describeEvent, standings } from 'board-rules';
import { expect, test } from 'vitest';
import { playFor } from '../core/games.js';

const players = ['Ada', 'Bo', 'Cy'];
const questions = [2, 3, 5, 8].map((n) => ({
  kind: 'choice',
  prompt: `What is ${n} squared?`,
  options: [`${n * n}`, `${n * 3 + 2}`],
  correct: [0],
}));
const builtUp = Object.fromEntries(
  [
    [16, 18, 19],
    [21, 23, 24],
    [6, 8, 9],
  ].flatMap((group, at) => group.map((square) => [square, { owner: at + 1, houses: 3 }])),
);

const SETUPS = {
  'starter-exam': { variant: 'starter' },
  'starter-three-players': { variant: 'starter', rules: { steps: [1, 2, 3], turns: 4 } },
  'quiz-built-in-bank': { variant: 'quiz', players, rules: { maxRounds: 8 } },
  'quiz-on-the-brink': {
    variant: 'quiz',
    players,
    rules: { questions, startingScore: 2, maxRounds: 12 },
  },
  'classic-opening': { variant: 'classic', players, rules: { maxRounds: 6 } },
  'classic-endgame': {
    variant: 'classic',
    players,
    rules: { edition: 'us', startingCash: 100 },
    position: { squares: builtUp },
  },
  'classic-short-with-speed-die': {
    variant: 'classic',
    players,
    rules: { edition: 'uk-1996', shortGame: true, speedDie: true, maxRounds: 10 },
  },
};

test.each(Object.entries(SETUPS))('%s', async (name, setup) => {
  const { game, states, moves } = playFor({ ...setup, seed: name }, 200);
  const lines = moves.flatMap(({ type, player, ...fields }, at) => [
    `${at + 1}. player ${player}: ${type} ${Object.keys(fields).length ? JSON.stringify(fields) : ''}`.trim(),
    ...states[at + 1].events.map((event) => `    ${describeEvent(states[at + 1], event)}`),
  ]);
  const table = standings(game).map(({ rank, name, score }) => `${rank}. ${name}, ${score}`);
  await expect(
    [JSON.stringify(setup), '', ...lines, '', ...table, ''].join('\n'),
  ).toMatchFileSnapshot(`./${name}.txt`);
});
