import { type Either, flatMap, left, right } from 'fp-ts/lib/Either.js';
import { type RuleError, refuseField, refuseWith } from '../model/errors.js';
import { type GameState, HOST, type Move, type PlayerId } from '../model/state.js';
import type { AnyVariant } from '../model/variant.js';
import { problem } from '../words/problems.js';
import { lookupFor } from './lookup.js';
import { parseMove, refusalOf, stateAfter } from './moves.js';
import { awaiting } from './queries.js';

/** A game whose moves arrive over a network. It is plain JSON: store both fields. */
export interface ServerGame<State = GameState> {
  /** The whole state. */
  readonly game: State;
  /**
   * For the host and then each player, the `moveNumber` at which their situation began. Without it,
   * only a move made for the latest state is played. A game with members has two more entries.
   */
  readonly since?: readonly number[];
}

/** After the players come the entry that all members share, and the number of the last move. */
const membersEntry = (game: GameState) => game.players.length + 1;
const entryCount = (game: GameState) => membersEntry(game) + ('members' in game ? 2 : 0);

/** The latest entry is the `moveNumber`, unless a move has been played some other way. */
function situationsOf({ game, since }: ServerGame): readonly number[] {
  const count = entryCount(game);
  const upToDate = since?.length === count && Math.max(...since) === game.moveNumber;
  return upToDate ? since : Array(count).fill(game.moveNumber);
}

export const isByMember = (variant: AnyVariant, { type }: Move): boolean =>
  Object.hasOwn(variant.moves, type) && variant.moves[type].by === 'member';

/** A move by one member, or the host's move about one, is not the move of a whole seat. */
export const concernsOneMember = (variant: AnyVariant, move: Move, after: GameState): boolean =>
  isByMember(variant, move) || (move.player === HOST && 'member' in move && 'members' in after);

/** Tells for whom a move has changed nothing that their own move could have depended on. */
function undisturbedBy(variant: AnyVariant, move: Move, before: GameState, after: GameState) {
  const mover = move.player;
  const sameStep =
    before.round === after.round &&
    before.current === after.current &&
    before.phase.type === after.phase.type;
  const samePhase = JSON.stringify(before.phase) === JSON.stringify(after.phase);
  if (concernsOneMember(variant, move, after)) {
    return (seat: PlayerId) => seat <= membersEntry(after) && sameStep && samePhase;
  }
  const [was, is] = [awaiting(variant, before), awaiting(variant, after)];
  // Those who are asked at once, as bidders are, do not overtake each other.
  const stillAsked = (seat: PlayerId) =>
    was.includes(mover) && was.includes(seat) && is.includes(seat);
  return (seat: PlayerId) =>
    seat !== mover && seat <= membersEntry(after) && sameStep && (samePhase || stillAsked(seat));
}

function checkSeen(served: ServerGame, player: PlayerId, seen: unknown): RuleError | undefined {
  if (typeof seen !== 'number' || !Number.isInteger(seen) || seen > served.game.moveNumber) {
    return refuseField('invalid-move', 'seen', problem('not-a-move-number'));
  }
  const late = seen < situationsOf(served)[player];
  return late
    ? refuseWith('stale-move', {}, 'The game has moved on since that move was made.')
    : undefined;
}

export function submitMove(
  variant: AnyVariant,
  served: ServerGame,
  input: unknown,
  seen: unknown,
): Either<RuleError, ServerGame> {
  const before = served.game;
  return flatMap(parseMove(variant, input), (move) => {
    const refusal =
      checkSeen(served, isByMember(variant, move) ? membersEntry(before) : move.player, seen) ??
      refusalOf(variant, before, move, lookupFor(variant, before));
    if (refusal) return left(refusal);
    const game = stateAfter(variant, before, move);
    const undisturbed = undisturbedBy(variant, move, before, game);
    const began = situationsOf(served);
    const since = Array.from({ length: entryCount(game) }, (_, seat) =>
      undisturbed(seat) ? (began[seat] ?? game.moveNumber) : game.moveNumber,
    );
    return right({ game, since });
  });
}
