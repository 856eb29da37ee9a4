// The seats of users who are members of a team. The game itself says who is in which team.

import { type Either, flatMap } from 'fp-ts/lib/Either.js';
import * as v from 'valibot';
import { memoize } from '../core/engine/lookup.js';
import { flawUnless, unlessFlawed } from '../core/kit/flaws.js';
import type { RuleError } from '../core/model/errors.js';
import { asMessage, parseShape } from '../core/model/shape.js';
import { memberOf, type ViewWithMembers } from '../core/rules/members.js';
import { problem } from '../core/words/problems.js';
import { roomProblem } from './problems.js';
import { userShape } from './shapes.js';
import type { MemberSeat, MemberSeatChange, Room } from './types.js';

/** No function edits a room, so a list of seats is indexed once. */
const byHolder = /* @__PURE__ */ memoize(
  (seats: readonly MemberSeat[]) => new Map(seats.map((seat) => [seat.holder, seat])),
);

export function memberSeatOf({ game, memberSeats }: Room, user: string) {
  const seat = memberSeats && byHolder(memberSeats).get(user);
  const member = memberOf(game, seat?.member);
  return seat && member && { ...seat, player: member.player };
}

/** The id of a member who has left may be given to someone else, who must not inherit their user. */
export function withoutLeavers(before: Room, after: Room): Room {
  const { game, memberSeats } = after;
  if (!memberSeats || membersOf(before.game) === membersOf(game)) return after;
  return { ...after, memberSeats: memberSeats.filter(({ member }) => memberOf(game, member)) };
}

const membersOf = ({ members }: ViewWithMembers) => members;

export function memberSeatsFlaw(
  { seats, memberSeats = [] }: Room,
  path: string,
): RuleError | undefined {
  const holders = [...seats, ...memberSeats].map(({ holder }) => holder);
  const users = holders.filter((holder) => typeof holder === 'string');
  return flawUnless(new Set(users).size === users.length, path, roomProblem('member-seated-twice'));
}

export function seatMember(room: Room, change: MemberSeatChange): Either<RuleError, Room> {
  const { game, memberSeats = [] } = room;
  const isMember = (id: string) => memberOf(game, id) !== undefined;
  const shape = v.object({
    member: v.pipe(v.string(), v.check(isMember, asMessage(problem('not-a-member')))),
    to: userShape(),
  });
  return flatMap(parseShape(shape, change, 'invalid-options', 'change'), ({ member, to }) => {
    const others = memberSeats.filter((seat) => seat.member !== member);
    const seat = { member, holder: to, takenAt: game.moveNumber };
    const next = { ...room, memberSeats: [...others, seat] };
    return unlessFlawed(next, memberSeatsFlaw(next, 'change.to'), 'invalid-options');
  });
}
