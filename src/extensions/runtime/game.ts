// The `game` that an extension's functions are given.

import type { Either } from 'fp-ts/lib/Either.js';
import { flatMap, left, map } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { freeze } from 'immer';
import * as v from 'valibot';
import { memoize } from '../../core/engine/lookup.js';
import { randomInt } from '../../core/kit/random.js';
import type { RuleError } from '../../core/model/errors.js';
import { refuseField, unwrap } from '../../core/model/errors.js';
import { clone, copyIn } from '../../core/model/json.js';
import { parseShape, wholeNumber } from '../../core/model/shape.js';
import type { PlayerId, Tagged } from '../../core/model/state.js';
import type { Game as ClassicGame, Lookup } from '../../games/classic/model/game.js';
import type { ClassicPhase } from '../../games/classic/model/phases.js';
import type { ClassicRules } from '../../games/classic/model/rules.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import type { Game, GameReader } from '../model/game.js';
import type { Kept } from '../model/parts.js';
import type { ActionFields, ActionRule } from './actions.js';
import { ACTIONS, shapesIn } from './actions.js';
import { countAction, parseTagged, sound } from './checking.js';
import type { Loaded, Opaque } from './loaded.js';
import { extended } from './loaded.js';
import { parseOptions } from './storage.js';

const MAX_ACTION_VALUES = 10_000;

/** An action on the agenda. */
export interface Action extends Tagged<'action'> {
  readonly by: string;
  readonly name: string;
  readonly fields: Partial<
    Record<'player', PlayerId> & Record<'phase', ClassicPhase> & Record<'step', Tagged>
  >;
}

const optionsOf = /* @__PURE__ */ memoize((extension: Loaded) =>
  // Parsed again, as a state that an app kept may lack a setting that has been added since.
  memoize((rules: ClassicRules) =>
    freeze(
      clone(unwrap(parseOptions(extension, extended(rules).extensions[extension.name]))),
      true,
    ),
  ),
);

export function settingsFor(
  extension: Loaded,
  { rules }: Lookup,
): Pick<GameReader<Opaque>, 'options'> {
  return { options: optionsOf(extension)(rules) };
}

export function readerFor(
  extension: Loaded,
  classicView: ClassicView,
  lookup: Lookup,
): GameReader<Opaque> {
  const view = extended(classicView);
  const data = Object.hasOwn(view.extensions, extension.name)
    ? view.extensions[extension.name]
    : extension.data?.initial();
  return { ...settingsFor(extension, lookup), view, data };
}

/** Checks an action's fields, as the extension gives them or as a save has them. */
export function parseAction(
  extension: Loaded,
  view: ClassicView,
  name: string,
  fields: unknown,
): Either<RuleError, object> {
  const code = 'invalid-action';
  const own = (key: 'phase' | 'step', rules: Loaded['phases' | 'steps']) =>
    pipe(
      parseShape(v.record(v.literal(key), v.looseObject({ type: v.string() })), fields, code, name),
      flatMap((given) => parseTagged(rules, given[key] ?? { type: '' }, `${name}.${key}`)),
      map((parsed) => ({ [key]: parsed })),
    );
  if (name === 'ask') return own('phase', extension.phases);
  if (name === 'later') return own('step', extension.steps);
  const rule = actionRule(name);
  if (!rule) return left(refuseField(code, name, 'is no action'));
  return parseShape(v.strictObject(rule.fields(shapesIn(view))), fields, code, name);
}

export function actionRule(name: string): ActionRule<object> | undefined {
  const rules: Record<string, ActionRule<object>> = ACTIONS;
  return Object.hasOwn(rules, name) ? rules[name] : undefined;
}

export function gameFor(extension: Loaded, classicGame: ClassicGame, lookup: Lookup): Game<Opaque> {
  const state = extended(classicGame);
  const view: ClassicView = state;
  const { name: by } = extension;

  function queue<Name extends keyof ActionFields>(
    name: Name,
    fields: Readonly<ActionFields[Name]>,
  ): void;
  function queue(name: 'ask' | 'later', fields: object): void;
  function queue(name: string, given: object): void {
    const parsed = pipe(
      copyIn(given, 'invalid-action', name, MAX_ACTION_VALUES),
      flatMap((copy) => parseAction(extension, state, name, copy)),
    );
    const action: Action = { type: 'action', by, name, fields: clone(sound(extension, parsed)) };
    countAction(extension, classicGame);
    state.hidden.queued.push(action);
  }

  /** A state that an app kept from before the extension had any lacks it. */
  function kept(store: Record<string, unknown>, part: Kept<unknown> | undefined): unknown {
    if (part && !Object.hasOwn(store, by)) store[by] = clone(part.initial());
    return store[by];
  }

  return {
    ...settingsFor(extension, lookup),
    view: extended(view),
    get data() {
      return kept(state.extensions, extension.data);
    },
    set data(data) {
      state.extensions[by] = data;
    },
    get hidden() {
      return kept(state.hidden.extensions, extension.hidden);
    },
    set hidden(secrets) {
      state.hidden.extensions[by] = secrets;
    },
    random: (bound) =>
      randomInt(
        state.hidden.random,
        sound(
          extension,
          parseShape(wholeNumber(1, 2 ** 32), bound, 'invalid-action', 'random.bound'),
        ),
      ),
    grant: (player, amount, reason, square = null) =>
      queue('grant', { player, amount, reason, square }),
    charge: (from, to, amount, reason, square = null) =>
      queue('charge', { from, to, amount, reason, square }),
    advance: (player, steps) => queue('advance', { player, steps }),
    place: (player, square) => queue('place', { player, square }),
    transferDeed: (square, to) => queue('transferDeed', { square, to }),
    sendToJail: (player) => queue('sendToJail', { player }),
    missTurn: (player) => queue('missTurn', { player }),
    endTurn: () => queue('endTurn', { player: state.current }),
    startWith: (player) => queue('startWith', { player }),
    removePlayer: (player) => queue('removePlayer', { player }),
    renamePlayer: (player, name) => queue('renamePlayer', { player, name }),
    ask: (phase) => queue('ask', { phase }),
    emit: (event) => queue('emit', { event }),
    later: (step) => queue('later', { step }),
    endGame: (reason, winners) => queue('endGame', { reason, winners }),
  };
}
