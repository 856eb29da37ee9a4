import { type Either, flatMap, isLeft, left } from 'fp-ts/lib/Either.js';
import type { Engine } from './contract.js';
import { BoardRulesError, type RuleError, refuseField } from './errors.js';
import * as histories from './history.js';
import { copyIn, isRecord, parseJson } from './json.js';
import { admitMove, applyMove, MAX_MOVE_VALUES } from './moves.js';
import * as queries from './queries.js';
import { createReducer } from './reducer.js';
import { type Roster, variantNamed, variantOf } from './roster.js';
import { fromSave, toSave } from './saves.js';
import { createGame, parseRules } from './setup.js';
import { type GameState, type GameView, HOST } from './state.js';
import type { AnyVariant, GameTypes, TypesOf } from './variant.js';

/** Plays `resolveSquare` or `chargeRent` as the host's move, so that histories can record it. */
function visit(type: string) {
  return (variant: AnyVariant, state: GameState, input: unknown): Either<RuleError, GameState> =>
    flatMap(copyIn(input, 'invalid-move', 'move', MAX_MOVE_VALUES), (fields: unknown) =>
      isRecord(fields)
        ? applyMove(variant, state, { ...fields, type, player: HOST, target: fields.player })
        : left(refuseField('invalid-move', 'move', 'must be an object with a player and a square')),
    );
}

function checkMove(variant: AnyVariant, view: GameView, input: unknown): RuleError | undefined {
  const move = admitMove(variant, view, input);
  return isLeft(move) ? move.left : undefined;
}

function replay(variant: AnyVariant, setup: Partial<Record<'seed', unknown>>, moves: unknown) {
  if (setup.seed === undefined) {
    throw new BoardRulesError(refuseField('invalid-options', 'setup.seed', 'is needed to replay'));
  }
  return histories.playAll(variant, createGame(variant, setup), moves);
}

function readRules(variant: AnyVariant, rules: unknown): Either<RuleError, object> {
  if (typeof rules !== 'string') return parseRules(variant, rules);
  const parsed = parseJson(rules, 'invalid-rules', 'The rules text');
  return flatMap(parsed, (value) => parseRules(variant, value));
}

/**
 * Gives the library's functions for a list of games: your own, built-in ones, or both.
 *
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
): Engine<TypesOf<Game>>;
export function createEngine(variants: Roster): Record<keyof Engine<GameTypes>, unknown> {
  const roster = [...variants];
  if (new Set(roster.map(({ name }) => name)).size < roster.length) {
    throw new BoardRulesError(refuseField('invalid-options', 'variants', 'must differ in name'));
  }
  const onGame =
    <Game, Rest extends unknown[]>(
      act: (variant: AnyVariant, game: Game, ...rest: Rest) => unknown,
    ) =>
    (game: Game, ...rest: Rest) =>
      act(variantOf(roster, game), game, ...rest);
  const onHistory =
    <Rest extends unknown[]>(
      act: (variant: AnyVariant, history: histories.History, ...rest: Rest) => unknown,
    ) =>
    (history: histories.History, ...rest: Rest) =>
      act(variantOf(roster, history?.initial), history, ...rest);
  const step = (by: number) =>
    onHistory((variant, history) => {
      const cursor = Math.min(Math.max(history.cursor + by, 0), history.moves.length);
      return histories.jumpTo(variant, history, cursor);
    });
  const load =
    (read: (roster: Roster, save: unknown) => Either<RuleError, unknown>) => (text: string) =>
      flatMap(parseJson(text, 'invalid-save', 'The save'), (save) => read(roster, save));

  return {
    createGame: onGame(createGame),
    applyMove: onGame(applyMove),
    resolveSquare: onGame(visit('resolveSquare')),
    chargeRent: onGame(visit('chargeRent')),
    rentFor: onGame(queries.rentFor),
    checkMove: onGame(checkMove),
    legalMoves: onGame(queries.legalMoves),
    awaiting: onGame(queries.awaiting),
    defaultMove: onGame(queries.defaultMove),
    viewFor: onGame(queries.viewFor),
    standings: onGame(queries.standings),
    parseRules: (name: string, rules: unknown) =>
      flatMap(variantNamed(roster, name), (variant) => readRules(variant, rules)),
    saveGame: onGame((variant, state: GameState) => JSON.stringify(toSave(variant, state))),
    loadGame: load(fromSave),
    createReducer: onGame(createReducer),
    replay: onGame(replay),
    createHistory: onGame((_, state: GameState) => histories.createHistory(state)),
    recordMove: onHistory(histories.recordMove),
    undo: step(-1),
    redo: step(1),
    jumpTo: onHistory(histories.jumpTo),
    saveHistory: onHistory((variant, kept) =>
      JSON.stringify(histories.toSavedHistory(variant, kept)),
    ),
    loadHistory: load(histories.fromSavedHistory),
  };
}

/** For an entry point's exports. Bundlers can drop a pure call, but not a destructuring. */
export function takeFrom<Functions>(engine: Functions) {
  return <Name extends keyof Functions>(name: Name): Functions[Name] => engine[name];
}
