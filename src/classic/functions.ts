import * as api from '../core/api.js';
import { binderFor } from '../core/engine.js';
import { narrate, type Phrases } from '../core/narration.js';
import type { ClassicEvent } from './events.js';
import { classicPhrases } from './phrases.js';
import type { ClassicView } from './types.js';
import { classic, classicInPlay } from './variant.js';

const bind = /* @__PURE__ */ binderFor([classicInPlay]);
const bindLoader = /* @__PURE__ */ binderFor([classic]);

/** {@inheritDoc Engine.createGame} */
export const createGame = /* @__PURE__ */ bind<'createGame'>(api.createGame);
/** {@inheritDoc Engine.applyMove} */
export const applyMove = /* @__PURE__ */ bind<'applyMove'>(api.applyMove);
/** {@inheritDoc Engine.resolveSquare} */
export const resolveSquare = /* @__PURE__ */ bind<'resolveSquare'>(api.resolveSquare);
/** {@inheritDoc Engine.chargeRent} */
export const chargeRent = /* @__PURE__ */ bind<'chargeRent'>(api.chargeRent);
/** {@inheritDoc Engine.rentFor} */
export const rentFor = /* @__PURE__ */ bind<'rentFor'>(api.rentFor);
/** {@inheritDoc Engine.checkMove} */
export const checkMove = /* @__PURE__ */ bind<'checkMove'>(api.checkMove);
/** {@inheritDoc Engine.legalMoves} */
export const legalMoves = /* @__PURE__ */ bind<'legalMoves'>(api.legalMoves);
/** {@inheritDoc Engine.awaiting} */
export const awaiting = /* @__PURE__ */ bind<'awaiting'>(api.awaiting);
/** {@inheritDoc Engine.defaultMove} */
export const defaultMove = /* @__PURE__ */ bind<'defaultMove'>(api.defaultMove);
/** {@inheritDoc Engine.viewFor} */
export const viewFor = /* @__PURE__ */ bind<'viewFor'>(api.viewFor);
/** {@inheritDoc Engine.standings} */
export const standings = /* @__PURE__ */ bind<'standings'>(api.standings);
/** {@inheritDoc Engine.parseRules} */
export const parseRules = /* @__PURE__ */ bind<'parseRules'>(api.parseRules);
/** {@inheritDoc Engine.saveGame} */
export const saveGame = /* @__PURE__ */ bind<'saveGame'>(api.saveGame);
/** {@inheritDoc Engine.loadGame} */
export const loadGame = /* @__PURE__ */ bindLoader<'loadGame'>(api.loadGame);
/** {@inheritDoc Engine.createReducer} */
export const createReducer = /* @__PURE__ */ bind<'createReducer'>(api.createReducer);
/** {@inheritDoc Engine.replay} */
export const replay = /* @__PURE__ */ bind<'replay'>(api.replay);
/** {@inheritDoc Engine.createHistory} */
export const createHistory = /* @__PURE__ */ bind<'createHistory'>(api.createHistory);
/** {@inheritDoc Engine.recordMove} */
export const recordMove = /* @__PURE__ */ bind<'recordMove'>(api.recordMove);
/** {@inheritDoc Engine.undo} */
export const undo = /* @__PURE__ */ bind<'undo'>(api.undo);
/** {@inheritDoc Engine.redo} */
export const redo = /* @__PURE__ */ bind<'redo'>(api.redo);
/** {@inheritDoc Engine.jumpTo} */
export const jumpTo = /* @__PURE__ */ bind<'jumpTo'>(api.jumpTo);
/** {@inheritDoc Engine.saveHistory} */
export const saveHistory = /* @__PURE__ */ bind<'saveHistory'>(api.saveHistory);
/** {@inheritDoc Engine.loadHistory} */
export const loadHistory = /* @__PURE__ */ bindLoader<'loadHistory'>(api.loadHistory);

/** Tells an event in English, or in the words of any `phrases` given. */
export function describeEvent(
  view: ClassicView,
  event: ClassicEvent,
  phrases?: Partial<Phrases<ClassicView>>,
): string {
  return narrate(view, event, [phrases, classicPhrases]);
}
