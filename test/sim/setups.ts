import { quizPlayer } from 'board-rules/bots';
import { goldRush } from '../../examples/fourth-variant/gold-rush.js';

export const TRADERS = { variant: 'classic', bots: ['trader', 'trader', 'trader'], seed: 7 };

/** One simulation of each kind, less its number of games. */
export const SETUPS = {
  starter: { variant: 'starter', bots: ['random', 'random'], seed: 1, rules: { turns: 9 } },
  quiz: {
    variant: 'quiz',
    bots: [quizPlayer(0.7), 'random', quizPlayer(0.4)],
    seed: 2,
    maxTurns: 300,
  },
  'a quiz with a judge': {
    variant: 'quiz',
    bots: [quizPlayer(0.7), 'random'],
    seed: 3,
    rules: { judge: 'host', maxRounds: 20, penaltyRate: 0.1, rentRate: 0.3 },
  },
  classic: { ...TRADERS, rotateSeats: true, maxTurns: 400 },
  'classic with house rules, from a position': {
    variant: 'classic',
    bots: ['trader', 'random', 'passive'],
    seed: 'house',
    rules: { speedDie: true, freeParkingJackpot: true, maxRounds: 40 },
    position: {
      current: 2,
      round: 5,
      players: [{ square: 10, inJail: true }],
      squares: { 39: { owner: 2 } },
    },
  },
  'a fourth game': { variant: goldRush, bots: ['random', 'random', 'random'], seed: 4 },
};

export const sum = (counts) => counts.reduce((total, count) => total + count, 0);

export const totalOf = ({ squares, inJail }) => sum(squares) + inJail;

export const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** What a call throws. */
export function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}
