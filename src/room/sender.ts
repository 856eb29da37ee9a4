import { type Either, flatMap, left, right } from 'fp-ts/lib/Either.js';
import { isByMember } from '../core/engine/submit.js';
import { type RuleError, refuseField } from '../core/model/errors.js';
import { isRecord } from '../core/model/json.js';
import type { Move, PlayerId } from '../core/model/state.js';
import type { AnyVariant } from '../core/model/variant.js';
import { roomProblem } from './problems.js';
import type { Seat } from './seats.js';

/** Makes a client's input a move by `player`. The input may omit `player`, but not name another. */
export function moveSentBy(player: PlayerId, input: unknown): Either<RuleError, Move> {
  if (!isRecord(input) || typeof input.type !== 'string') {
    return left(refuseField('invalid-move', 'move', roomProblem('no-move-type')));
  }
  if ((input.player ?? player) !== player) {
    const fault = roomProblem('not-own-seat');
    return left(refuseField('invalid-move', 'move.player', fault, { player }));
  }
  return right({ ...input, type: input.type, player });
}

/** As {@link moveSentBy}. A member's own move also gets the seat's `member`, and may name no other. */
export function moveSentFrom(variant: AnyVariant, { player, member }: Seat, input: unknown) {
  return flatMap(moveSentBy(player, input), (move): Either<RuleError, Move> => {
    if (!isByMember(variant, move)) return right(move);
    const signed = { member, ...move };
    return member !== undefined && signed.member === member
      ? right(signed)
      : left(refuseField('invalid-move', 'move.member', roomProblem('not-own-id')));
  });
}
