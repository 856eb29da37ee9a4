import { applyMove, awaiting, createGame, legalMoves, unwrap } from 'board-rules';
import { randomInt, seedRandom } from '../../src/core/kit/random.js';

export const VARIANTS = ['starter', 'quiz', 'classic'];

const QUITTING = ['resign', 'voteToEnd', 'endGame', 'removePlayer'];

/** Plays seeded legal moves until `done` says so, and gives every state and move on the way. */
export function playUntil(setup, done) {
  const random = seedRandom('moves');
  const states = [createGame(setup)];
  const moves = [];
  let game = states[0];
  while (!game.outcome && !done(game)) {
    const choices = legalMoves(game, awaiting(game)[0]).filter(
      ({ type }) => !QUITTING.includes(type),
    );
    moves.push(choices[randomInt(random, choices.length)]);
    game = unwrap(applyMove(game, moves.at(-1)));
    states.push(game);
  }
  return { game, states, moves };
}

export const playFor = (setup, count) => playUntil(setup, (game) => game.moveNumber >= count);
