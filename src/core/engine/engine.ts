import { BoardRulesError, refuseField } from '../model/errors.js';
import type { AnyVariant, GameTypes, QueriesOf, TypesOf } from '../model/variant.js';
import { problem } from '../words/problems.js';
import * as api from './api.js';
import type { Engine } from './contract.js';
import { assertVariant } from './definition.js';
import type { Roster } from './roster.js';

/** Each query is answered by the game that the view belongs to, with that game's extensions. */
function queriesOf(roster: Roster): Record<string, unknown> {
  const ask = (name: string) =>
    api.onView((variant, view, ...rest: unknown[]) => {
      const query = variant.queries?.[name];
      if (query) return query(view, ...rest);
      const complaint = 'is a game that has no query "{name}"';
      throw new BoardRulesError(refuseField('unknown-variant', 'variant', complaint, { name }));
    })(roster);
  const names = roster.flatMap(({ queries = {} }) => Object.keys(queries));
  return Object.fromEntries(names.map((name) => [name, ask(name)]));
}

/**
 * Returns the library's functions for a list of games, which may be your own or built-in ones. The
 * result also has the queries of those games, such as `netWorth` and `stakesFor`.
 *
 * @throws `invalid-options` if a variant lacks a field, or if two variants have the same name.
 * @example
 * ```ts
 * import { createEngine, starter } from 'board-rules';
 *
 * const { createGame, applyMove } = createEngine([starter]);
 * applyMove(createGame({ variant: 'starter' }), { type: 'advance', player: 1 });
 * ```
 */
export function createEngine<Game extends AnyVariant>(
  variants: readonly Game[],
): Engine<TypesOf<Game>> & QueriesOf<TypesOf<Game>>;
export function createEngine(variants: Roster): Record<keyof Engine<GameTypes>, unknown> {
  if (!Array.isArray(variants)) {
    throw new BoardRulesError(refuseField('invalid-options', 'variants', problem('not-a-list')));
  }
  for (const [at, variant] of variants.entries()) assertVariant(variant, `variants.${at}`);
  const roster: Roster = [...variants];
  if (new Set(roster.map(({ name }) => name)).size < roster.length) {
    throw new BoardRulesError(refuseField('invalid-options', 'variants', problem('same-names')));
  }
  return {
    ...queriesOf(roster),
    createGame: api.createGame(roster),
    applyMove: api.applyMove(roster),
    withMove: api.withMove(roster),
    submitMove: api.submitMove(roster),
    resolveSquare: api.resolveSquare(roster),
    chargeRent: api.chargeRent(roster),
    rentFor: api.rentFor(roster),
    checkMove: api.checkMove(roster),
    legalMoves: api.legalMoves(roster),
    awaiting: api.awaiting(roster),
    defaultMove: api.defaultMove(roster),
    viewFor: api.viewFor(roster),
    standings: api.standings(roster),
    parseRules: api.parseRules(roster),
    saveGame: api.saveGame(roster),
    loadGame: api.loadGame(roster),
    createReducer: api.createReducer(roster),
    createNamedReducer: api.createNamedReducer(roster),
    replay: api.replay(roster),
    createHistory: api.createHistory(roster),
    recordMove: api.recordMove(roster),
    undo: api.undo(roster),
    redo: api.redo(roster),
    jumpTo: api.jumpTo(roster),
    saveHistory: api.saveHistory(roster),
    loadHistory: api.loadHistory(roster),
  };
}

type Unbound = (roster: Roster) => unknown;

export type Binder<Types extends GameTypes> = <Name extends keyof Engine<Types>>(
  unbound: Unbound,
) => Engine<Types>[Name];

/** Gives an entry point an engine's functions one by one, so that an app bundles only those it uses. */
export function binderFor<Game extends AnyVariant>(
  variants: readonly Game[],
): Binder<TypesOf<Game>>;
export function binderFor(roster: Roster): (unbound: Unbound) => unknown {
  return (unbound) => unbound(roster);
}
