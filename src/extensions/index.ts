/**
 * Your own cards, squares, phases, moves and house rules for classic, and some that are ready made.
 *
 * @module board-rules/extensions
 */
export type { RentVisit } from '../games/classic/model/game.js';
export { defineExtension } from './define.js';
export { type ExtendOptions, extendClassic } from '../games/classic/extending/extend.js';
export type * from '../games/classic/extending/extended.js';
export type * from '../games/classic/extending/extension.js';
export type * from './model/game.js';
export type * from './model/parts.js';
export type * from './model/types.js';
export type * from './model/words.js';
export * from './rules/highest-throw.js';
export * from './rules/host-controls.js';
export { type IncomeTaxPhase, type IncomeTaxTypes, incomeTaxChoice } from './rules/income-tax.js';
export * from './rules/time-limit.js';
export type { ExtensionErrorCode } from './runtime/checking.js';
