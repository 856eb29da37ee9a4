import { createEngine, takeFrom } from '../core/engine.js';
import { narrate, type Phrases } from '../core/narration.js';
import { quizPhrases } from './phrases.js';
import type { QuizEvent, QuizView } from './types.js';
import { quiz } from './variant.js';

const take = /* @__PURE__ */ takeFrom(/* @__PURE__ */ createEngine([quiz]));

/** {@inheritDoc Engine.createGame} */
export const createGame = /* @__PURE__ */ take('createGame');
/** {@inheritDoc Engine.applyMove} */
export const applyMove = /* @__PURE__ */ take('applyMove');
/** {@inheritDoc Engine.resolveSquare} */
export const resolveSquare = /* @__PURE__ */ take('resolveSquare');
/** {@inheritDoc Engine.chargeRent} */
export const chargeRent = /* @__PURE__ */ take('chargeRent');
/** {@inheritDoc Engine.rentFor} */
export const rentFor = /* @__PURE__ */ take('rentFor');
/** {@inheritDoc Engine.checkMove} */
export const checkMove = /* @__PURE__ */ take('checkMove');
/** {@inheritDoc Engine.legalMoves} */
export const legalMoves = /* @__PURE__ */ take('legalMoves');
/** {@inheritDoc Engine.awaiting} */
export const awaiting = /* @__PURE__ */ take('awaiting');
/** {@inheritDoc Engine.defaultMove} */
export const defaultMove = /* @__PURE__ */ take('defaultMove');
/** {@inheritDoc Engine.viewFor} */
export const viewFor = /* @__PURE__ */ take('viewFor');
/** {@inheritDoc Engine.standings} */
export const standings = /* @__PURE__ */ take('standings');
/** {@inheritDoc Engine.parseRules} */
export const parseRules = /* @__PURE__ */ take('parseRules');
/** {@inheritDoc Engine.saveGame} */
export const saveGame = /* @__PURE__ */ take('saveGame');
/** {@inheritDoc Engine.loadGame} */
export const loadGame = /* @__PURE__ */ take('loadGame');
/** {@inheritDoc Engine.createReducer} */
export const createReducer = /* @__PURE__ */ take('createReducer');
/** {@inheritDoc Engine.replay} */
export const replay = /* @__PURE__ */ take('replay');
/** {@inheritDoc Engine.createHistory} */
export const createHistory = /* @__PURE__ */ take('createHistory');
/** {@inheritDoc Engine.recordMove} */
export const recordMove = /* @__PURE__ */ take('recordMove');
/** {@inheritDoc Engine.undo} */
export const undo = /* @__PURE__ */ take('undo');
/** {@inheritDoc Engine.redo} */
export const redo = /* @__PURE__ */ take('redo');
/** {@inheritDoc Engine.jumpTo} */
export const jumpTo = /* @__PURE__ */ take('jumpTo');
/** {@inheritDoc Engine.saveHistory} */
export const saveHistory = /* @__PURE__ */ take('saveHistory');
/** {@inheritDoc Engine.loadHistory} */
export const loadHistory = /* @__PURE__ */ take('loadHistory');

/** Tells an event in English, or in the words of any `phrases` given. */
export function describeEvent(
  view: QuizView,
  event: QuizEvent,
  phrases?: Partial<Phrases<QuizView>>,
): string {
  return narrate(view, event, [phrases, quizPhrases]);
}
