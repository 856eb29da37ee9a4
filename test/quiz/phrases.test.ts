import { describeEvent } from 'board-rules';
import { expect, it } from 'vitest';
import {
  ADA,
  attempt,
  BO,
  bankOf,
  block,
  giveUp,
  host,
  play,
  right,
  roll,
  table,
  verdict,
  vote,
} from './table.js';

it('tells every kind of event', () => {
  let game = table({
    rules: { questions: bankOf(20, 1), judge: 'host' },
    seats: [{ tokens: { block: 1, extraTry: 1 } }, { score: 1 }],
    squares: { 1: { owner: BO } },
  });
  const moves = [
    block(2),
    roll(6),
    roll(2),
    roll(1),
    attempt({ extraTry: true }),
    host('skipTurn'),
    roll(1),
    attempt(),
    giveUp,
    host('resolveSquare', { target: ADA, square: 1 }),
    attempt(),
    right,
    verdict('right', { feedback: 'Neat.' }),
    roll(1),
    attempt(),
    vote(ADA),
    { type: 'withdrawVote' },
    host('endGame'),
  ];
  const story = moves.map((move) => {
    game = play(game, move);
    return game.events.map((event) => describeEvent(game, event)).join(' ');
  });
  expect(story).toEqual([
    'Ada spends a block token. Ada blocks T2.',
    'Ada rolls 6. Ada moves to Extra try. Ada gains an extra-try token. Ada’s turn ends.',
    'Bo rolls 2. Bo moves to T2. Ada’s block on T2 is lifted. Bo is blocked, and must pass. Bo’s turn ends.',
    'Ada rolls 1. Ada moves to T6.',
    'Ada spends an extra-try token. Ada takes the easy question: T6 easy 0?',
    'The host skips Ada’s turn. Ada gets an extra-try token back. Ada’s turn ends.',
    'Bo rolls 1. Bo moves to T3.',
    'Bo takes the easy question: T3 easy 0?',
    'Bo gives up. Bo pays the bank 1 point for a wrong answer. Bo’s turn ends.',
    'Ada moves to T1.',
    'Ada takes the medium question: T1 medium 0?',
    'Ada’s answer goes to the host.',
    'Ada’s answer is right. Neat. Ada owns T1, solved to medium. Ada receives 8 points for a right answer. Bo pays Ada 4 points for losing the square. Bo falls below zero, and is out. The answer to “T1 medium 0?” is “yes”. Because of T1 medium 0? Ada’s turn ends.',
    'Ada rolls 1. Ada moves to T2.',
    'Ada takes the easy question: T2 easy 0?',
    'Ada votes to end the game.',
    'Ada takes back the vote to end.',
    `${['T2', 'T3', 'T6'].map((topic) => `The answer to “${topic} easy 0?” is “yes”. Because of ${topic} easy 0?`).join(' ')} The host ends the game. Ada wins.`,
  ]);
});
