import { type Either, isLeft, isRight, left, right } from 'fp-ts/lib/Either.js';
import { memoize } from '../../core/engine/lookup.js';
import { parseMove, refusalOf } from '../../core/engine/moves.js';
import type { RuleError } from '../../core/model/errors.js';
import { isRecord } from '../../core/model/json.js';
import type { GameView, Move } from '../../core/model/state.js';
import type { AnyVariant, GameTypes, Lookup } from '../../core/model/variant.js';

/** The types of move whose shapes have been found to need no field, and to add none. */
const bareTypesOf = /* @__PURE__ */ memoize((_: AnyVariant) => new Set<string>());

const isBare = (move: object) => Object.keys(move).length === 2;

/** Most moves are just a type and a player, and the shape of each such type is checked only once. */
function parse(variant: AnyVariant, input: unknown): Either<RuleError, Move> {
  if (!isRecord(input) || !isBare(input)) return parseMove(variant, input);
  const { type, player } = input;
  const bareTypes = bareTypesOf(variant);
  const isWhole = typeof player === 'number' && Number.isInteger(player);
  if (isWhole && typeof type === 'string' && bareTypes.has(type)) return right({ type, player });
  const move = parseMove(variant, input);
  if (isRight(move) && isBare(move.right)) bareTypes.add(move.right.type);
  return move;
}

/** As the engine's `admitMove`, for those who play millions of moves. */
export function admit(
  variant: AnyVariant,
  view: GameView,
  input: unknown,
  lookup: Lookup<GameTypes>,
): Either<RuleError, Move> {
  const move = parse(variant, input);
  if (isLeft(move)) return move;
  const refusal = refusalOf(variant, view, move.right, lookup);
  return refusal ? left(refusal) : move;
}
