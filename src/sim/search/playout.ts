import { type Either, isLeft, right } from 'fp-ts/lib/Either.js';
import type { Draft } from 'immer';
import * as v from 'valibot';
import type { BuiltInTypes } from '../../built-in.js';
import { lookupFor } from '../../core/engine/lookup.js';
import { mutableCopy, playMove } from '../../core/engine/moves.js';
import { freshSeed, type Seed } from '../../core/kit/random.js';
import { type RuleError, unwrap } from '../../core/model/errors.js';
import type { TypesIn } from '../../core/model/narrowing.js';
import { parseShape, seedShape } from '../../core/model/shape.js';
import type { GameState, Tagged } from '../../core/model/state.js';
import type { AnyVariant, ErrorOf, GameTypes, TypesOf, ViewOf } from '../../core/model/variant.js';
import { badField } from '../errors.js';
import { admit } from '../run/admit.js';
import {
  assertReshuffles,
  dealtAfresh,
  isState,
  isView,
  stateBehind,
  variantFor,
} from './secrets.js';

/** How a playout is dealt. */
export interface PlayoutOptions {
  /** Decides its dice and decks. Without one, random bits are drawn. */
  readonly seed?: Seed;
}

/** A private game that is played in place, for search. */
export interface Playout<Types extends GameTypes> {
  /** The live state, which every query takes. Each move changes it, so copy what you keep of it. */
  readonly state: Types['state'];
  /** Plays a move and gives `state`, or says why the rules refuse it and changes nothing. */
  play(move: Types['move']): Either<ErrorOf<Types>, Types['state']>;
  /** A separate copy with the same dice and decks to come or, given a seed, with new ones. */
  fork(options?: PlayoutOptions): Playout<Types>;
}

interface AnyPlayout {
  readonly state: GameState;
  play(move: unknown): Either<RuleError, GameState>;
  fork(options?: unknown): AnyPlayout;
}

const FORK_OPTIONS = /* @__PURE__ */ v.strictObject({ seed: v.optional(seedShape()) });
const OPTIONS = /* @__PURE__ */ v.strictObject({
  seed: v.optional(seedShape()),
  variant: v.optional(v.unknown()),
});

function playoutOf(variant: AnyVariant, state: Draft<GameState>): AnyPlayout {
  const { rules, tables } = lookupFor(variant, state);
  const context = { rules, tables, emit: (event: Tagged) => void state.events.push(event) };
  return {
    state,
    play(input) {
      const move = admit(variant, state, input, context);
      if (isLeft(move)) return move;
      state.events = [];
      playMove(variant.moves[move.right.type], state, move.right, context);
      return right(state);
    },
    fork(options = {}) {
      const { seed } = unwrap(parseShape(FORK_OPTIONS, options, 'invalid-options', 'options'));
      const copy = seed === undefined ? mutableCopy(state) : dealtAfresh(variant, state, seed);
      return playoutOf(variant, copy);
    },
  };
}

/**
 * Opens a private copy of a game to try moves in. What the players cannot see is dealt afresh, so a
 * search learns nothing of the real dice or decks.
 *
 * @param game - A state or a view, which is left as it is.
 * @throws `invalid-options` for a view that lacks what its game needs to go on, as the quiz's does.
 * @example
 * ```ts
 * import { createGame, unwrap, viewFor } from 'board-rules';
 * import { openPlayout } from 'board-rules/sim';
 *
 * const playout = openPlayout(viewFor(createGame({ variant: 'classic' }), 1), { seed: 1 });
 * const before = playout.fork();
 * unwrap(playout.play({ type: 'roll', player: 1 }));
 * console.log(before.state.moveNumber, playout.state.moveNumber);
 * ```
 */
export function openPlayout<View extends ViewOf<BuiltInTypes>>(
  game: View,
  options?: PlayoutOptions,
): Playout<TypesIn<BuiltInTypes, View>>;
/** Opens a game of any variant, which is given as `options.variant`. */
export function openPlayout<Game extends AnyVariant>(
  game: ViewOf<TypesOf<NoInfer<Game>>>,
  options: PlayoutOptions & Readonly<Record<'variant', Game>>,
): Playout<TypesOf<Game>>;
export function openPlayout(game: unknown, input: unknown = {}): unknown {
  if (!isView(game)) throw badField('invalid-options', 'game', 'must be a state or a view');
  const options = unwrap(parseShape(OPTIONS, input, 'invalid-options', 'options'));
  const variant = variantFor(game, options.variant);
  const state = isState(game) ? game : stateBehind(variant, game);
  assertReshuffles(variant, state);
  return playoutOf(variant, dealtAfresh(variant, state, options.seed ?? freshSeed()));
}
