import * as v from 'valibot';
import { flawUnless } from '../../core/kit/flaws.js';
import { bySquare, wholeNumber } from '../../core/model/shape.js';
import { BANK } from '../../core/model/state.js';
import { defineVariant, type Variant } from '../../core/model/variant.js';
import { commonFields, playerFields } from '../../core/storage/saves.js';
import { problem } from '../../core/words/problems.js';
import { GO, moveRules, rentFor, standings } from './moves.js';
import { rulesShape } from './rules.js';
import type { StarterTypes } from './types.js';
import { starterProblem } from './words/problems.js';

const TOKENS = ['dog', 'hat', 'car', 'ship', 'boot', 'iron', 'cat', 'thimble'];

function defineStarter(): Variant<StarterTypes> {
  const cashWithin = (bound: number) => wholeNumber(-bound, bound);
  const square = v.strictObject({ owner: wholeNumber() });
  return defineVariant<StarterTypes>({
    name: 'starter',
    version: 1,
    parseRules: rulesShape(),
    positionShape: v.partial(
      v.strictObject({
        current: wholeNumber(),
        round: wholeNumber(1),
        players: v.array(
          v.partial(v.strictObject({ cash: cashWithin(1e9), square: wholeNumber() })),
        ),
        squares: bySquare(v.partial(square)),
      }),
    ),
    stateShape: v.strictObject({
      ...commonFields(),
      players: v.array(v.strictObject({ ...playerFields(), cash: cashWithin(Number.MAX_VALUE) })),
      squares: v.array(square),
      phase: v.strictObject({ type: v.picklist(['advance', 'over']) }),
    }),
    savedRules: ['startingCash', 'steps', 'turns', 'salary', 'board'],
    eventFields: () => ({}),
    seats: ({ steps: { length } }) => ({
      min: length,
      max: length,
      names: TOKENS.slice(0, length),
      setBy: 'rules.steps',
    }),
    setup: (start, position = {}) => ({
      ...start,
      players: start.players.map((player, at) => ({
        ...player,
        cash: start.rules.startingCash,
        ...position.players?.[at],
      })),
      squares: start.rules.board.map((_, at) => ({ owner: BANK, ...position.squares?.[at] })),
      current: position.current ?? start.current,
      round: position.round ?? start.round,
      phase: { type: 'advance' },
    }),
    moves: moveRules(),
    awaiting: ({ current }) => [current],
    legalMoves: (_, player) => [{ type: 'advance', player }],
    standings,
    rentFor,
    validate: ({ squares, round, phase, outcome }, { rules }) =>
      flawUnless(squares.length === rules.board.length, 'squares', problem('board-mismatch')) ??
      flawUnless(squares[GO].owner === BANK, 'squares.0.owner', starterProblem('go-owned')) ??
      flawUnless(round <= rules.turns, 'round', starterProblem('past-turns')) ??
      flawUnless(!outcome || phase.type === 'over', 'phase', problem('not-over')),
  });
}

/**
 * The starter game, as a value that you can pass to `createEngine`, the simulator or the
 * boardgame.io adapter.
 */
export const starter: Variant<StarterTypes> = /* @__PURE__ */ defineStarter();
