import {
  bind,
  type Either,
  filterOrElseW,
  flatMap,
  isLeft,
  left,
  map,
  right,
} from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { freeze } from 'immer';
import * as v from 'valibot';
import { markFrozen } from '../engine/frozen.js';
import { lookupFor } from '../engine/lookup.js';
import { admitMove, mutableCopy, playAndRecord, stateAfter } from '../engine/moves.js';
import { type Roster, variantOf } from '../engine/roster.js';
import {
  BoardRulesError,
  type RuleError,
  refuseField,
  refuseWith,
  unwrap,
} from '../model/errors.js';
import { clone } from '../model/json.js';
import { parseShape, wholeNumber } from '../model/shape.js';
import type { GameState, Move } from '../model/state.js';
import type { AnyVariant } from '../model/variant.js';
import { problem } from '../words/problems.js';
import { upToDate } from './migrations.js';
import { fromSave, toSave } from './saves.js';

const HISTORY_FORMAT = 1;

/** A game with its moves, for undo and redo. It is plain JSON, and holds the game's secrets. */
export interface History<State extends GameState = GameState, Played extends Move = Move> {
  /** Where the history starts. */
  readonly initial: State;
  /** Every move since, those that were undone too. */
  readonly moves: readonly Played[];
  /** How many of the moves stand. Undo is possible above 0, and redo below `moves.length`. */
  readonly cursor: number;
  /** The state after those moves. */
  readonly present: State;
}

export function createHistory(initial: GameState): History {
  return freeze({ initial, moves: [], cursor: 0, present: initial }, true);
}

/** A history that an app has kept in its own store, in the newest format. */
export function upToDateHistory(variant: AnyVariant, history: History): History {
  if (variant.isUpToDate?.(history.initial) ?? true) return history;
  const { initial, moves, cursor } = history;
  return unwrap(rebuild(variant, upToDate(variant, initial, moves), moves, cursor));
}

/** Plays moves on one private copy, which is far quicker than a frozen state for each. */
export function playAll(
  variant: AnyVariant,
  initial: GameState,
  inputs: unknown,
): Either<RuleError, GameState> {
  if (!Array.isArray(inputs))
    return left(refuseField('invalid-move', 'moves', problem('not-a-list')));
  const state = mutableCopy(initial);
  const lookup = lookupFor(variant, initial);
  for (const [index, input] of inputs.entries()) {
    const move = admitMove(variant, state, input);
    if (isLeft(move)) {
      const refusal = move.left;
      const params = { ...refusal.params, moveNumber: index + 1, refusal };
      const message = `Move ${index + 1} is refused. ${refusal.message}`;
      return left(refuseWith(refusal.code, params, message, `moves.${index}`));
    }
    playAndRecord(variant, state, move.right, lookup);
  }
  return right(freeze(state, true));
}

/**
 * Copying the moves for each one recorded would take quadratic time. So a line of histories shares
 * one list that only grows, and each takes its own part of it if its `moves` are ever read.
 */
const logs = /* @__PURE__ */ new WeakMap<History, Move[]>();

function historyOver(log: Move[], initial: GameState, present: GameState): History {
  const cursor = log.length;
  let moves: readonly Move[] | undefined;
  const history = {
    initial,
    get moves() {
      moves ??= Object.freeze(log.slice(0, cursor));
      return moves;
    },
    cursor,
    present,
  };
  logs.set(history, log);
  return markFrozen(Object.freeze(history));
}

export function recordMove(
  variant: AnyVariant,
  history: History,
  input: unknown,
): Either<RuleError, History> {
  const { initial, cursor, present } = history;
  return map((move: Move) => {
    // Cloned first, as the move's rule may keep and edit its parts.
    const kept = freeze(clone(move), true);
    const next = stateAfter(variant, present, move);
    const shared = logs.get(history);
    // Slicing a frozen list is slow.
    const log = shared?.length === cursor ? shared : [...history.moves].slice(0, cursor);
    log.push(kept);
    return historyOver(log, initial, next);
  })(admitMove(variant, present, input));
}

export function jumpTo(variant: AnyVariant, history: History, cursor: number): History {
  const { initial, moves } = history;
  if (!Number.isInteger(cursor) || cursor < 0 || cursor > moves.length) {
    const fault = problem('not-an-index');
    throw new BoardRulesError(
      refuseField('out-of-range', 'cursor', fault, {
        limit: moves.length,
        received: String(cursor),
      }),
    );
  }
  if (cursor === history.cursor) return history;
  const present =
    cursor > history.cursor
      ? playAll(variant, history.present, moves.slice(history.cursor, cursor))
      : playAll(variant, initial, moves.slice(0, cursor));
  return Object.freeze({ initial, moves, cursor, present: unwrap(present) });
}

export function toSavedHistory(variant: AnyVariant, { initial, moves, cursor }: History): object {
  return { format: HISTORY_FORMAT, initial: toSave(variant, initial), moves, cursor };
}

function checkFormat(save: unknown): Either<RuleError, unknown> {
  return pipe(
    parseShape(v.object({ format: wholeNumber(1) }), save, 'invalid-save', 'save'),
    filterOrElseW(
      ({ format }) => format <= HISTORY_FORMAT,
      ({ format }) =>
        refuseWith(
          'newer-format',
          { format, newest: HISTORY_FORMAT },
          'The history was saved by a newer release.',
          'format',
        ),
    ),
  );
}

const savedHistoryShape = () =>
  v.object({
    initial: v.unknown(),
    moves: v.array(v.looseObject({ type: v.string(), player: v.number() })),
    cursor: wholeNumber(),
  });

export function fromSavedHistory(roster: Roster, save: unknown): Either<RuleError, History> {
  return pipe(
    checkFormat(save),
    flatMap(() => parseShape(savedHistoryShape(), save, 'invalid-save', 'save')),
    bind('start', ({ initial, moves }) => fromSave(roster, initial, moves)),
    filterOrElseW(
      ({ moves, cursor }) => cursor <= moves.length,
      () => refuseField('invalid-save', 'save.cursor', problem('past-last-move')),
    ),
    flatMap(({ start, moves, cursor }) => rebuild(variantOf(roster, start), start, moves, cursor)),
  );
}

/** Undone moves are played too, so that redo cannot fail. */
function rebuild(
  variant: AnyVariant,
  initial: GameState,
  moves: readonly Move[],
  cursor: number,
): Either<RuleError, History> {
  return pipe(
    playAll(variant, initial, moves),
    map((present) => freeze({ initial, moves, cursor: moves.length, present }, true)),
    map((history) => jumpTo(variant, history, cursor)),
  );
}
