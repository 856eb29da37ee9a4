import { defineVariant } from 'board-rules';
import { ConformanceError, checkConformance } from 'board-rules/testing';
import { goldRush } from '../../examples/fourth-variant/gold-rush.js';

/** Gold Rush with some of its definition replaced. */
export const goldRushWith = (changes) => defineVariant({ ...goldRush, ...changes });

/** Gold Rush with something more done whenever a player camps. */
export const afterCamping = (act, changes = {}) =>
  goldRushWith({
    moves: {
      ...goldRush.moves,
      camp: {
        ...goldRush.moves.camp,
        play(game, move, table) {
          goldRush.moves.camp.play(game, move, table);
          act(game, move, table);
        },
      },
    },
    ...changes,
  });

/** Gold Rush with more moves, which are listed after its own. */
export const withMoves = (moves, changes = {}) =>
  goldRushWith({
    moves: { ...goldRush.moves, ...moves },
    legalMoves: (view, player, lookup) => [
      ...goldRush.legalMoves(view, player, lookup),
      ...Object.keys(moves)
        .filter((type) => !moves[type].shape)
        .map((type) => ({ type, player })),
    ],
    ...changes,
  });

/** A `setup` that adds fields to Gold Rush's first state. */
export const startingWith = (fields) => ({
  setup: (start) => ({ ...goldRush.setup(start), ...fields(start) }),
});

export const withoutHidden = ({ hidden: _, ...view }) => view;

export function failureOf(variant, options = {}) {
  try {
    checkConformance(variant, { moves: 300, ...options });
  } catch (error) {
    if (error instanceof ConformanceError) return error;
    throw error;
  }
  return undefined;
}
