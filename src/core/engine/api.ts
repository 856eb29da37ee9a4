// The contract's functions, each waiting for its roster, and each one a bundler can drop alone.

import { type Either, flatMap, isLeft, left, mapLeft } from 'fp-ts/lib/Either.js';
import { pipe } from 'fp-ts/lib/function.js';
import { BoardRulesError, type RuleError, refuseField, renameField } from '../model/errors.js';
import { copyIn, isRecord } from '../model/json.js';
import { type GameState, type GameView, HOST } from '../model/state.js';
import type { AnyVariant } from '../model/variant.js';
import * as histories from '../storage/history.js';
import { upToDate } from '../storage/migrations.js';
import { fromSave, toSave } from '../storage/saves.js';
import { parseJson, writeJson } from '../storage/stored-text.js';
import { problem } from '../words/problems.js';
import { frozenCopy } from './frozen.js';
import * as moves from './moves.js';
import * as queries from './queries.js';
import * as reducers from './reducer.js';
import { type Roster, variantNamed, variantOf } from './roster.js';
import * as setups from './setup.js';
import * as submissions from './submit.js';

type History = histories.History;

type Act<Subject, Rest extends unknown[]> = (
  variant: AnyVariant,
  subject: Subject,
  ...rest: Rest
) => unknown;

function onSetup<Game, Rest extends unknown[]>(act: Act<Game, Rest>) {
  return (roster: Roster) =>
    (game: Game, ...rest: Rest) =>
      act(variantOf(roster, game), game, ...rest);
}

export function onView<View extends GameView, Rest extends unknown[]>(act: Act<View, Rest>) {
  return onSetup((variant, view: View, ...rest: Rest) =>
    act(variant, upToDate(variant, view), ...rest),
  );
}

/** A view looks much like a state, but cannot be played on, and its save would never load. */
function onState<Rest extends unknown[]>(act: Act<GameState, Rest>) {
  return onView((variant, state: GameState, ...rest: Rest) => {
    if (state.hidden) return act(variant, frozenCopy(state), ...rest);
    throw new BoardRulesError(refuseField('invalid-options', 'state', problem('is-a-view')));
  });
}

function onHistory<Rest extends unknown[]>(act: Act<History, Rest>) {
  return (roster: Roster) =>
    (history: History, ...rest: Rest) => {
      const variant = variantOf(roster, history?.initial);
      return act(variant, histories.upToDateHistory(variant, frozenCopy(history)), ...rest);
    };
}

function onSave(read: (roster: Roster, save: unknown) => Either<RuleError, unknown>) {
  return (roster: Roster) => (text: string) =>
    pipe(
      parseJson(text, 'invalid-save', 'The save'),
      flatMap((save) => read(roster, save)),
    );
}

/** Plays `resolveSquare` or `chargeRent` as the host's move, so that histories can record it. */
function visit(
  variant: AnyVariant,
  state: GameState,
  type: string,
  input: unknown,
): Either<RuleError, GameState> {
  const code = 'invalid-move';
  return flatMap(copyIn(input, code, 'move', moves.MAX_MOVE_VALUES), (fields: unknown) => {
    if (!isRecord(fields)) {
      return left(refuseField(code, 'move', problem('not-a-visit')));
    }
    const stray = ['type', 'target'].find((key) => key in fields);
    if (stray) return left(refuseField(code, `move.${stray}`, problem('unknown-field')));
    const move = { ...fields, type, player: HOST, target: fields.player };
    return mapLeft(namingThePlayer)(moves.applyMove(variant, state, move));
  });
}

/** The move's `target` is what the caller gave as `player`. */
function namingThePlayer(error: RuleError): RuleError {
  return error.path === 'move.target' ? renameField(error, 'move.player') : error;
}

function step(variant: AnyVariant, history: History, by: number): History {
  const cursor = Math.min(Math.max(history.cursor + by, 0), history.moves.length);
  return histories.jumpTo(variant, history, cursor);
}

export const createGame = /* @__PURE__ */ onSetup(setups.createGame);
export const applyMove = /* @__PURE__ */ onState(moves.applyMove);
export const rentFor = /* @__PURE__ */ onView(queries.rentFor);
export const legalMoves = /* @__PURE__ */ onView(queries.legalMoves);
export const awaiting = /* @__PURE__ */ onView(queries.awaiting);
export const defaultMove = /* @__PURE__ */ onView(queries.defaultMove);
export const viewFor = /* @__PURE__ */ onState(queries.viewFor);
export const standings = /* @__PURE__ */ onView(queries.standings);
export const createReducer = /* @__PURE__ */ onState(reducers.createReducer);
export const createNamedReducer = /* @__PURE__ */ onState(reducers.createNamedReducer);
export const createHistory = /* @__PURE__ */ onState((_, state) => histories.createHistory(state));
export const recordMove = /* @__PURE__ */ onHistory(histories.recordMove);
export const jumpTo = /* @__PURE__ */ onHistory(histories.jumpTo);
export const undo = /* @__PURE__ */ onHistory((variant, history) => step(variant, history, -1));
export const redo = /* @__PURE__ */ onHistory((variant, history) => step(variant, history, 1));
export const loadGame = /* @__PURE__ */ onSave(fromSave);
export const loadHistory = /* @__PURE__ */ onSave(histories.fromSavedHistory);

export const withMove = (roster: Roster) => (move: unknown) => (state: GameState) =>
  applyMove(roster)(state, move);

const submitOn = /* @__PURE__ */ onState(
  (variant, game, { since }: submissions.ServerGame, move: unknown, seen: unknown) =>
    submissions.submitMove(variant, { game, since }, move, seen),
);

export const submitMove =
  (roster: Roster) => (served: submissions.ServerGame, move: unknown, seen: unknown) =>
    submitOn(roster)(served?.game, served, move, seen);

export const saveGame = /* @__PURE__ */ onState((variant, state) =>
  writeJson(toSave(variant, state), 'The save'),
);

export const saveHistory = /* @__PURE__ */ onHistory((variant, history) =>
  writeJson(histories.toSavedHistory(variant, history), 'The save'),
);

export const resolveSquare = /* @__PURE__ */ onState((variant, state, arrival: unknown) =>
  visit(variant, state, 'resolveSquare', arrival),
);

export const chargeRent = /* @__PURE__ */ onState((variant, state, visitor: unknown) =>
  visit(variant, state, 'chargeRent', visitor),
);

export const checkMove = /* @__PURE__ */ onView((variant, view: GameView, input: unknown) => {
  const move = moves.admitMove(variant, view, input);
  return isLeft(move) ? move.left : undefined;
});

export const replay = /* @__PURE__ */ onSetup(
  (variant, setup: { seed?: unknown }, played: unknown) => {
    if (setup.seed === undefined) {
      throw new BoardRulesError(
        refuseField('invalid-options', 'setup.seed', problem('needed-to-replay')),
      );
    }
    return histories.playAll(variant, setups.createGame(variant, setup), played);
  },
);

export const parseRules = (roster: Roster) => (name: string, rules: unknown) =>
  flatMap(variantNamed(roster, name), (variant) =>
    typeof rules === 'string'
      ? flatMap(parseJson(rules, 'invalid-rules', 'The rules text'), (value) =>
          setups.parseRules(variant, value),
        )
      : setups.parseRules(variant, rules),
  );
