import * as fc from 'fast-check';
import { isLeft } from 'fp-ts/lib/Either.js';
import { lookupFor } from '../../core/engine/lookup.js';
import { applyMove } from '../../core/engine/moves.js';
import type { GameState } from '../../core/model/state.js';
import { fromSave, toSave } from '../../core/storage/saves.js';
import { shown } from '../compare.js';
import {
  type Check,
  type Complaint,
  everyone,
  firstComplaint,
  onceAccepted,
  oneOf,
} from '../trial.js';

/** Values that careless rules trip on, as a whole move or as one of its fields. */
const AWKWARD = [
  ...[null, undefined, true, Number.NaN, Number.POSITIVE_INFINITY, -1, 0, 0.5, 999, 2 ** 53],
  ...['', '1', 'constructor', '__proto__', [], [null], [-1], [1, 1], {}, { type: 'toString' }],
];

export function sampleJunk(seed: number): unknown[] {
  const anything = fc.anything({
    maxDepth: 2,
    withBigInt: true,
    withDate: true,
    withMap: true,
    withNullPrototype: true,
    withSparseArray: true,
  });
  return fc.sample(fc.oneof(fc.constantFrom<unknown[]>(...AWKWARD), anything), {
    seed,
    numRuns: 500,
  });
}

/** Anything at all, given as a move, gets a coded error or a sound state, and never a throw. */
export const junk: Check = ({ variant, hints, junk: values, draw, legalMoves }) => {
  function offer(state: GameState, input: unknown): Complaint {
    try {
      const result = applyMove(variant, state, input);
      if (isLeft(result)) {
        const { code, message } = result.left;
        if (/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(code) && message) return undefined;
        return `${shown(input)} gets ${shown(result.left)}, not a kebab-case code and a message.`;
      }
      // A spoiled move can be a good one by chance; then the state that it gives must be sound.
      const save = JSON.parse(JSON.stringify(toSave(variant, result.right)));
      const what = `${shown(input)} is accepted, and a save after it`;
      return onceAccepted(fromSave([variant], save), what);
    } catch (error) {
      return `${shown(input)} throws ${error}`;
    }
  }

  function spoil(move: object): object {
    return { ...move, [oneOf(Object.keys(move), draw)]: oneOf(values, draw) };
  }

  return {
    state(state) {
      const player = oneOf(everyone(state), draw);
      const bare = { type: oneOf(Object.keys(variant.moves), draw), player };
      const sound = [
        ...legalMoves(state, player),
        ...(hints.extraMoves?.(state, player, draw, lookupFor(variant, state)) ?? []),
      ];
      const inputs = [oneOf(values, draw), bare, spoil(oneOf([bare, ...sound], draw))];
      return firstComplaint(inputs, (input) => offer(state, input));
    },
    step: ({ before, move, after }) =>
      offer(before, spoil(move)) ??
      offer(before, { ...move, player: oneOf(everyone(before), draw) }) ??
      (after.outcome ? offer(after, move) : undefined),
  };
};
