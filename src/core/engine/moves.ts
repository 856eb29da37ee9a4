import { type Either, isLeft, left, right } from 'fp-ts/lib/Either.js';
import { type Draft, Immer } from 'immer';
import * as v from 'valibot';
import { noSuchPlayer } from '../kit/players.js';
import { type Problem, type RuleError, refuseField, refuseWith } from '../model/errors.js';
import { clone, copyIn, isRecord } from '../model/json.js';
import type { Shape } from '../model/shape.js';
import { brief, parseShape } from '../model/shape.js';
import { type GameState, type GameView, HOST, type Move, type Tagged } from '../model/state.js';
import type { AnyVariant, Context, GameTypes, Lookup } from '../model/variant.js';
import { problem } from '../words/problems.js';
import { markFrozen } from './frozen.js';
import { lookupFor } from './lookup.js';

export const MAX_MOVE_VALUES = 10_000;

const NO_FIELDS = /* @__PURE__ */ v.strictObject({});

// An instance of our own, so that an app's `setAutoFreeze(false)` cannot thaw our states.
const immer = /* @__PURE__ */ new Immer();

export function isMoveType(variant: AnyVariant, type: unknown): type is string {
  return typeof type === 'string' && Object.hasOwn(variant.moves, type);
}

/** Turns any value into a private copy of a well-formed move, or says why it is none. */
export function parseMove(variant: AnyVariant, input: unknown): Either<RuleError, Move> {
  const copied: Either<RuleError, unknown> = copyIn(input, 'invalid-move', 'move', MAX_MOVE_VALUES);
  if (isLeft(copied)) return copied;
  const copy = copied.right;
  if (!isRecord(copy)) return malformed('move', problem('not-a-move'));
  const { type, player, ...fields } = copy;
  if (typeof type !== 'string') return malformed('move.type', problem('not-a-move-name'));
  if (!isMoveType(variant, type)) {
    const message = `The ${variant.name} game has no move "${brief(type)}".`;
    return left(
      refuseWith(
        'unknown-move',
        { variant: variant.name, move: brief(type) },
        message,
        'move.type',
      ),
    );
  }
  if (typeof player !== 'number' || !Number.isInteger(player)) {
    return malformed('move.player', problem('not-whole'));
  }
  const parsed = parseFields(variant.moves[type].shape ?? NO_FIELDS, fields);
  return isLeft(parsed) ? parsed : right({ type, player, ...parsed.right });
}

/** Where a shape has no use for `null`, it counts as left out, as HTTP APIs and tool calls mean it. */
function parseFields(shape: Shape<object>, fields: object): Either<RuleError, object> {
  const parse = (value: unknown) => parseShape(shape, value, 'invalid-move', 'move');
  const parsed = parse(fields);
  return isLeft(parsed)
    ? parse(JSON.parse(JSON.stringify(fields, (_, value) => value ?? undefined)))
    : parsed;
}

function malformed(path: string, found: Problem): Either<RuleError, Move> {
  return left(refuseField('invalid-move', path, found));
}

/** Why a well-formed move is refused, if it is. A caller that has found the `rule` may give it. */
export function refusalOf(
  variant: AnyVariant,
  view: GameView,
  move: Move,
  lookup: Lookup<GameTypes>,
  rule = variant.moves[move.type],
): RuleError | undefined {
  const { player } = move;
  if (view.outcome) return refuseWith('game-over', {}, 'The game is over.');
  if (player < 0 || player > view.players.length) return noSuchPlayer(player, 'move.player');
  if ((rule.by === 'host') === (player === HOST)) return rule.check(view, move, lookup);
  return player === HOST
    ? refuseWith(
        'players-only',
        { move: move.type },
        `Only a player may ${move.type}, not the host.`,
        'move.player',
      )
    : refuseWith(
        'host-only',
        { move: move.type },
        `Only the host, player 0, may ${move.type}.`,
        'move.player',
      );
}

/** The move that `input` describes, if the game allows it now. */
export function admitMove(
  variant: AnyVariant,
  view: GameView,
  input: unknown,
): Either<RuleError, Move> {
  const move = parseMove(variant, input);
  if (isLeft(move)) return move;
  const refusal = refusalOf(variant, view, move.right, lookupFor(variant, view));
  return refusal ? left(refusal) : move;
}

/** Plays an allowed move on a draft or on a private copy. */
export function playMove(
  rule: AnyVariant['moves'][string],
  state: Draft<GameState>,
  move: Move,
  context: Context<GameTypes>,
): void {
  state.moveNumber++;
  rule.play(state, move, context);
}

/** As {@link playMove}, keeping the move's events in the state. */
export function playAndRecord(
  variant: AnyVariant,
  state: Draft<GameState>,
  move: Move,
  { rules, tables }: Lookup<GameTypes>,
): void {
  const events: Tagged[] = [];
  // An event may point into the state, which later rules go on editing.
  const emit = (event: Tagged) => events.push(clone(event));
  playMove(variant.moves[move.type], state, move, { rules, tables, emit });
  state.events = events;
}

/** The frozen state after an allowed move. It shares what did not change with the old one. */
export function stateAfter(variant: AnyVariant, state: GameState, move: Move): GameState {
  const lookup = lookupFor(variant, state);
  return markFrozen(immer.produce(state, (draft) => playAndRecord(variant, draft, move, lookup)));
}

export function applyMove(
  variant: AnyVariant,
  state: GameState,
  input: unknown,
): Either<RuleError, GameState> {
  const move = admitMove(variant, state, input);
  return isLeft(move) ? move : right(stateAfter(variant, state, move.right));
}

/** A private copy to play on in place. It shares the rules, and so their cached tables. */
export function mutableCopy<State extends GameState>(state: State): Draft<State>;
export function mutableCopy(state: GameState): GameState {
  return { ...clone({ ...state, rules: null }), rules: state.rules };
}
