import { freeze } from 'immer';
import * as v from 'valibot';
import { rollDie } from '../core/kit/random.js';
import { BoardRulesError, refuseField, unwrap } from '../core/model/errors.js';
import { parseShape, wholeNumber } from '../core/model/shape.js';
import type { GameState } from '../core/model/state.js';
import { problem } from '../core/words/problems.js';

/** The search takes this many tries on average at worst: eight six-sided dice are within it. */
const MAX_ODDS = 2_000_000;

/**
 * Gives the same game with its generator set so that the next dice come out as given. It works in
 * any game that throws with `rollDie`, and the result is an ordinary state, which can be saved.
 * Anything else that draws from the generator, such as a shuffle, uses up a face.
 *
 * @param faces - The faces in the order thrown: `[3, 4, 6, 6]` is two rolls of two dice. Up to
 * eight six-sided dice fit in one call.
 * @param sides - How many sides the dice have.
 * @throws `invalid-dice` for a face that the dice do not have, or for too many dice.
 * @example
 * ```ts
 * import { applyMove, createGame, playerOf, unwrap } from 'board-rules';
 * import { scriptDice } from 'board-rules/testing';
 *
 * const game = scriptDice(createGame({ variant: 'classic' }), [2, 3]);
 * playerOf(unwrap(applyMove(game, { type: 'roll', player: 1 })), 1).square; // 5
 * ```
 */
export function scriptDice<State extends GameState>(
  state: State,
  faces: readonly number[],
  sides = 6,
): State {
  if (!state?.hidden) {
    throw new BoardRulesError(refuseField('invalid-options', 'state', problem('is-a-view')));
  }
  unwrap(parseShape(wholeNumber(1), sides, 'invalid-dice', 'sides'));
  unwrap(parseShape(v.array(wholeNumber(1, sides)), faces, 'invalid-dice', 'faces'));
  if (sides ** faces.length > MAX_ODDS) {
    const most = Math.floor(Math.log(MAX_ODDS) / Math.log(sides));
    const complaint = `may hold ${most} dice of ${sides} sides; script the rest after those are thrown`;
    throw new BoardRulesError(refuseField('invalid-dice', 'faces', complaint));
  }
  // Winding the real generator on to where it throws these faces needs no hook in any game's rules.
  const random = [...state.hidden.random];
  const trial = [...random];
  while (!faces.every((face) => rollDie(trial, sides) === face)) {
    rollDie(random);
    for (let word = 0; word < random.length; word++) trial[word] = random[word];
  }
  return freeze({ ...state, hidden: { ...state.hidden, random } }, true);
}
