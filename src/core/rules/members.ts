// A player may be a team. Its members are people who have a view and some moves of their own.

import * as v from 'valibot';
import { memoize } from '../engine/lookup.js';
import { type RuleError, refuseField } from '../model/errors.js';
import { isRecord } from '../model/json.js';
import { type Shape, text, wholeNumber } from '../model/shape.js';
import type { GameView, Move, PlayerId } from '../model/state.js';
import { problem } from '../words/problems.js';

/** One person in a team. */
export interface Member {
  /** The app's own id for this person, of up to 100 characters. Every view shows it. */
  readonly member: string;
  /** Plain text, never markup. */
  readonly name: string;
  /** The team. */
  readonly player: PlayerId;
}

/** A view of any game, which has `members` only if a rule has added some. */
export interface ViewWithMembers extends GameView {
  readonly members?: readonly Member[];
}

export const memberShape = (players?: number) =>
  v.strictObject({ member: text(), name: text(), player: wholeNumber(1, players) });

const indexOf = /* @__PURE__ */ memoize(
  (members: readonly Member[]) => new Map(members.map((it) => [it.member, it])),
);

/** A frozen list cannot change, so it is indexed once, and a large team is as quick as a small one. */
export function memberOf({ members }: ViewWithMembers, id: unknown): Member | undefined {
  if (!members || typeof id !== 'string') return undefined;
  return Object.isFrozen(members)
    ? indexOf(members).get(id)
    : members.find(({ member }) => member === id);
}

export function checkSender(view: ViewWithMembers, move: Move): RuleError | undefined {
  const sender = 'member' in move ? memberOf(view, move.member) : undefined;
  if (sender?.player === move.player) return undefined;
  return refuseField('invalid-move', 'move.member', problem('wrong-team'));
}

/** Adds the field `member` to a move's shape, which may come from any schema library. */
export function withSender(shape: Shape<object> = v.strictObject({})): Shape<object> {
  const sender: Shape<object> = v.object({ member: text() });
  const validate: Shape<object>['~standard']['validate'] = (input) => {
    const { member, ...fields } = isRecord(input) ? input : { member: undefined };
    const signed = sender['~standard'].validate({ member });
    if (signed instanceof Promise || signed.issues) return signed;
    const result = shape['~standard'].validate(fields);
    if (result instanceof Promise || result.issues) return result;
    return { value: { member, ...result.value } };
  };
  return { '~standard': { validate } };
}
