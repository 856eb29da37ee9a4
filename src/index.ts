/**
 * The three games behind one set of functions, and the means to make a fourth.
 *
 * @module board-rules
 */
export type { BuiltInTypes } from './built-in.js';
export * from './core/exports.js';
export * from './core/variant-exports.js';
export * from './functions.js';
export * from './games/classic/exports.js';
export * from './games/quiz/exports.js';
export * from './games/starter/exports.js';
