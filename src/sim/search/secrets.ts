import type { Draft } from 'immer';
import { builtInVariants, resolveVariant } from '../../built-in.js';
import { mutableCopy } from '../../core/engine/moves.js';
import { variantOf } from '../../core/engine/roster.js';
import { begin } from '../../core/engine/setup.js';
import { type Seed, seedRandom } from '../../core/kit/random.js';
import { isRecord } from '../../core/model/json.js';
import type { GameState, GameView, Hidden } from '../../core/model/state.js';
import type { AnyVariant } from '../../core/model/variant.js';
import { upToDate } from '../../core/storage/migrations.js';
import { isClassic } from '../../games/classic/model/family.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import { classicBase } from '../../games/classic/runtime/base.js';
import { classic } from '../../games/classic/variant.js';
import { badField } from '../errors.js';

/** The variant of a live game: the one given as `options.variant`, or a built-in one. */
export function variantFor(game: unknown, given: unknown): AnyVariant {
  return variantOf(given ? [resolveVariant(given, 'options.variant')] : builtInVariants, game);
}

export function isView(game: unknown): game is GameView {
  return isRecord(game) && isRecord(game.rules) && Array.isArray(game.players);
}

export function isState(game: unknown): game is GameState {
  return isRecord(game) && isRecord(game.hidden);
}

const hasSecrets = (hidden: Hidden) => Object.keys(hidden).length > 1;

/** A game that the players cannot tell from the real one, and that owes nothing to its secrets. */
export function dealtAfresh(variant: AnyVariant, state: GameState, seed: Seed): Draft<GameState> {
  const copy = mutableCopy(upToDate(variant, state));
  copy.hidden.random = seedRandom(seed);
  variant.reshuffle?.(copy);
  return copy;
}

export function assertReshuffles(variant: AnyVariant, { hidden }: GameState): void {
  if (variant.reshuffle || !hasSecrets(hidden)) return;
  const complaint = 'is needed, or the answer would give away what is hidden';
  throw badField('invalid-options', 'options.variant.reshuffle', complaint);
}

function viewRefused(reason: string) {
  return badField('invalid-options', 'game', `must be a whole state, as a view lacks ${reason}`);
}

function newSecrets(variant: AnyVariant, { rules, players }: GameView, position?: object): Hidden {
  return begin({ variant, rules, players: players.map(({ name }) => ({ name })), position }, 0)
    .hidden;
}

function classicSecrets(variant: AnyVariant, view: ClassicView): Hidden {
  // A new game whose players hold the same jail cards has the same cards in its decks.
  const players = view.players.map(({ jailCards }) => ({ jailCards }));
  const hidden = newSecrets(classic, view, { players });
  if (!('extensions' in view)) return hidden;
  const own = newSecrets(variant, view);
  if ('extensions' in own && isRecord(own.extensions) && Object.keys(own.extensions).length > 0) {
    throw viewRefused('the secrets of its extensions');
  }
  if (!view.outcome && !classicBase.isAtRest(view.phase)) {
    throw viewRefused('the actions that its extensions have queued');
  }
  return { ...own, ...hidden };
}

/** A state that would give this view. */
export function stateBehind(variant: AnyVariant, view: GameView): GameState {
  if (isClassic(view)) return { ...view, hidden: classicSecrets(variant, view) };
  const hidden = variant.view ? undefined : newSecrets(variant, view);
  if (!hidden || hasSecrets(hidden)) throw viewRefused('this game’s secrets');
  return { ...view, hidden };
}
