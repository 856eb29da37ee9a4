/**
 * Your own cards, squares, phases, moves and house rules for classic, and some that are ready made.
 *
 * @module board-rules/extensions
 */
export type { RentVisit } from '../games/classic/model/context.js';
export { defineExtension } from './define.js';
export { type ExtendOptions, extendClassic } from './extend.js';
export type * from './model/extended.js';
export type * from './model/extension.js';
export type * from './model/game.js';
export type * from './model/parts.js';
export type * from './model/types.js';
export type * from './model/words.js';
export * from './rules/highest-throw.js';
export * from './rules/host-controls.js';
export { type IncomeTaxPhase, type IncomeTaxTypes, incomeTaxChoice } from './rules/income-tax.js';
export * from './rules/time-limit.js';
export type { ExtensionErrorCode } from './runtime/checking.js';
