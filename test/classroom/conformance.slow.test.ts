import { checkConformance } from 'board-rules/testing';
import { test } from 'vitest';
import { ESSAY, lesson, PERU } from './table.js';

/** The moves that name a member, which `legalMoves` cannot list. */
function extraMoves({ members = [], phase }, player, draw) {
  const member = `p${draw(5)}`;
  if (player !== 0) {
    const own = members.filter((it) => it.player === player);
    return own.map((it) => ({ type: 'answer', player, member: it.member, answer: 'Lima' }));
  }
  return [
    { type: 'addMember', player, member, name: 'Mia' },
    { type: 'removeMember', player, member },
    { type: 'renameMember', player, member, name: 'Max' },
    { type: 'moveMember', player, member, target: 1 + draw(2) },
    { type: 'verdict', player, member, id: phase.id ?? 0, result: draw(2) ? 'right' : 'wrong' },
  ];
}

test('a quiz with wholeClass keeps the contract of every game', async () => {
  await checkConformance(lesson, {
    setups: [{ players: 2, rules: { questions: [PERU, ESSAY], maxRounds: 12 } }],
    extraMoves,
    weights: {
      addMember: 8,
      attempt: 6,
      answer: 10,
      removeMember: 0.3,
      voteToEnd: 0.01,
      skipTurn: 0.1,
      removePlayer: 0.02,
      endGame: 0.005,
    },
    maxGrowth: 8000,
    moves: 400,
    auditEvery: 10,
  });
});
