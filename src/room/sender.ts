import { type Either, left, right } from 'fp-ts/lib/Either.js';
import { type RuleError, refuseField } from '../core/model/errors.js';
import { isRecord } from '../core/model/json.js';
import type { Move, PlayerId } from '../core/model/state.js';

/** Makes a client's input a move by `player`. The input may omit `player`, but not name another. */
export function moveSentBy(player: PlayerId, input: unknown): Either<RuleError, Move> {
  if (!isRecord(input) || typeof input.type !== 'string') {
    return left(refuseField('invalid-move', 'move', 'must be an object with a type'));
  }
  if ((input.player ?? player) !== player) {
    const complaint = 'must be {player}, the sender’s seat';
    return left(refuseField('invalid-move', 'move.player', complaint, { player }));
  }
  return right({ ...input, type: input.type, player });
}
