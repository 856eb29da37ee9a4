import { isRight } from 'fp-ts/lib/Either.js';
import { lookupFor } from '../core/engine/lookup.js';
import { admitMove, isMoveType } from '../core/engine/moves.js';
import { awaiting } from '../core/engine/queries.js';
import type { ResolveSquareMove } from '../core/kit/arrivals.js';
import { type GameState, HOST, type Move, type PlayerId } from '../core/model/state.js';
import { everyone, oneOf, type Trial } from './trial.js';
import type { Draw } from './types.js';

/** Moves that cut a game short, or pass over its rules, must be rare for it to get anywhere. */
const RARE: Readonly<Record<string, number>> = {
  resign: 0.001,
  endGame: 0.005,
  removePlayer: 0.02,
  skipTurn: 0.1,
  resolveSquare: 1,
  chargeRent: 0.5,
};

/** Each game leans its own way. An even mix would never build up, or sell off, a whole board. */
const LEANINGS = [0.2, 1, 1, 5];

/** How rarely someone who is not awaited gets a chance to move. */
const BYSTANDER_ODDS = 4;

/** The host's moves that the contract gives every game. */
function visits({ variant }: Trial, state: GameState, draw: Draw): Move[] {
  const visit = { player: HOST, square: draw(state.squares.length), diceTotal: 2 + draw(11) };
  const arrival: ResolveSquareMove = {
    ...visit,
    type: 'resolveSquare',
    target: state.current,
    passedGo: draw(4) === 0,
  };
  const charge = { ...visit, type: 'chargeRent', target: oneOf(state.players, draw).id };
  return [arrival, charge].filter(({ type }) => isMoveType(variant, type));
}

/** Makes one game's random player, who sits in every seat. */
export function createChooser(trial: Trial, draw: Draw): (state: GameState) => Move | undefined {
  const { variant, hints } = trial;
  const weights = new Map(
    Object.keys(variant.moves).map((type) => [
      type,
      (hints.weights?.[type] ?? RARE[type] ?? 1) * oneOf(LEANINGS, draw),
    ]),
  );

  const movesOf = (state: GameState, player: PlayerId) => [
    ...trial.legalMoves(state, player),
    ...(hints.extraMoves?.(state, player, draw, lookupFor(trial.variant, state)) ?? []),
    ...(player === HOST ? visits(trial, state, draw) : []),
  ];

  /** By type first, so that thirty lots to mortgage do not crowd out the one roll. */
  function pick(moves: readonly Move[]): Move {
    const types = [...new Set(moves.map(({ type }) => type))];
    const total = types.reduce((sum, type) => sum + (weights.get(type) ?? 1), 0);
    let mark = (draw(2 ** 30) / 2 ** 30) * total;
    const picked = types.find((type) => {
      mark -= weights.get(type) ?? 1;
      return mark < 0;
    });
    return oneOf(picked ? moves.filter(({ type }) => type === picked) : moves, draw);
  }

  return (state) => {
    const awaited = awaiting(variant, state);
    if (awaited.length === 0) return undefined;
    let moves = movesOf(state, oneOf(awaited, draw));
    if (draw(BYSTANDER_ODDS) === 0) moves.push(...movesOf(state, oneOf(everyone(state), draw)));
    while (moves.length > 0) {
      const move = pick(moves);
      const listed = trial.legalMoves(state, move.player).includes(move);
      if (listed || isRight(admitMove(variant, state, move))) return move;
      moves = moves.filter((other) => other !== move);
    }
    return undefined;
  };
}
