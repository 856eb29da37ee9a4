import { applyMove, awaiting, createGame, unwrap, viewFor } from 'board-rules';
import { builtInBots, seatBot } from 'board-rules/bots';
import { transcribeGame } from 'board-rules/sim';
import { expect } from 'vitest';

export const CLASSIC_BOTS = Object.keys(builtInBots);

export const classic = (position, rules = {}, players = 2) =>
  createGame({ variant: 'classic', seed: 1, players, rules, position });

export const play = (game, ...moves) =>
  moves.reduce((state, move) => unwrap(applyMove(state, move)), game);

/** The current player arrives on a square, in place of rolling. */
export const landOn = (game, square) =>
  play(game, { type: 'resolveSquare', player: 0, target: game.current, square, diceTotal: 7 });

/** With nothing left to do in the turn but end it. */
export const atTurnEnd = (game) => landOn(game, 20);

export const owned = (owner, squares, fields = {}) =>
  Object.fromEntries(squares.map((square) => [square, { owner, ...fields }]));

/** What a newly seated bot does. */
export const choiceOf = (bot, game, player = awaiting(game)[0]) =>
  seatBot(bot, { game, player, seed: 1 })(viewFor(game, player));

/** A bot's moves, for as long as its player is the first awaited and the turn has not ended. */
export function movesOf(bot, game, player = awaiting(game)[0]) {
  const choose = seatBot(bot, { game, player, seed: 1 });
  const moves = [];
  let state = game;
  while (awaiting(state)[0] === player && moves.at(-1)?.type !== 'endTurn') {
    moves.push(choose(viewFor(state, player)));
    state = play(state, moves.at(-1));
  }
  return { moves, types: moves.map(({ type }) => type), state };
}

/** A simulated game, where bots borrowed the live state, as the states that `applyMove` gives. */
export function simulated(bot, rules, game = 0) {
  const options = { variant: 'classic', bots: Array(4).fill(bot), games: 1, seed: 5, rules };
  const { setup, moves, error } = transcribeGame({ ...options, maxTurns: 200 }, game);
  expect(error).toBeNull();
  const states = [createGame(setup)];
  for (const move of moves) states.push(play(states.at(-1), move));
  return { seed: setup.seed, moves, states: states.slice(0, -1) };
}
