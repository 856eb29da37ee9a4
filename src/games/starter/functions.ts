import * as api from '../../core/engine/api.js';
import { binderFor } from '../../core/engine/engine.js';
import type { Phrases } from '../../core/words/english.js';
import { narrate } from '../../core/words/english.js';
import type { StarterEvent, StarterView } from './types.js';
import { starter } from './variant.js';
import { starterPhrases } from './words/phrases.js';

const bind = /* @__PURE__ */ binderFor([starter]);

/** @function */
export const createGame = /* @__PURE__ */ bind<'createGame'>(api.createGame);
/** @function */
export const applyMove = /* @__PURE__ */ bind<'applyMove'>(api.applyMove);
/** @function */
export const withMove = /* @__PURE__ */ bind<'withMove'>(api.withMove);
/** @function */
export const submitMove = /* @__PURE__ */ bind<'submitMove'>(api.submitMove);
/** @function */
export const resolveSquare = /* @__PURE__ */ bind<'resolveSquare'>(api.resolveSquare);
/** @function */
export const chargeRent = /* @__PURE__ */ bind<'chargeRent'>(api.chargeRent);
/** @function */
export const rentFor = /* @__PURE__ */ bind<'rentFor'>(api.rentFor);
/** @function */
export const checkMove = /* @__PURE__ */ bind<'checkMove'>(api.checkMove);
/** @function */
export const legalMoves = /* @__PURE__ */ bind<'legalMoves'>(api.legalMoves);
/** @function */
export const awaiting = /* @__PURE__ */ bind<'awaiting'>(api.awaiting);
/** @function */
export const defaultMove = /* @__PURE__ */ bind<'defaultMove'>(api.defaultMove);
/** @function */
export const viewFor = /* @__PURE__ */ bind<'viewFor'>(api.viewFor);
/** @function */
export const standings = /* @__PURE__ */ bind<'standings'>(api.standings);
/** @function */
export const parseRules = /* @__PURE__ */ bind<'parseRules'>(api.parseRules);
/** @function */
export const saveGame = /* @__PURE__ */ bind<'saveGame'>(api.saveGame);
/** @function */
export const loadGame = /* @__PURE__ */ bind<'loadGame'>(api.loadGame);
/** @function */
export const createReducer = /* @__PURE__ */ bind<'createReducer'>(api.createReducer);
/** @function */
export const createNamedReducer = /* @__PURE__ */ bind<'createNamedReducer'>(
  api.createNamedReducer,
);
/** @function */
export const replay = /* @__PURE__ */ bind<'replay'>(api.replay);
/** @function */
export const createHistory = /* @__PURE__ */ bind<'createHistory'>(api.createHistory);
/** @function */
export const recordMove = /* @__PURE__ */ bind<'recordMove'>(api.recordMove);
/** @function */
export const undo = /* @__PURE__ */ bind<'undo'>(api.undo);
/** @function */
export const redo = /* @__PURE__ */ bind<'redo'>(api.redo);
/** @function */
export const jumpTo = /* @__PURE__ */ bind<'jumpTo'>(api.jumpTo);
/** @function */
export const saveHistory = /* @__PURE__ */ bind<'saveHistory'>(api.saveHistory);
/** @function */
export const loadHistory = /* @__PURE__ */ bind<'loadHistory'>(api.loadHistory);

/** Tells an event in English, or in the words of any `phrases` given. */
export function describeEvent(
  view: StarterView,
  event: StarterEvent,
  phrases?: Partial<Phrases<StarterView>>,
): string {
  return narrate(view, event, phrases, starterPhrases);
}
