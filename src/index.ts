/**
 * The three games behind one set of functions, and the means to make a fourth.
 *
 * @module board-rules
 */
export * from './core/common.js';
export * from './core/kit.js';
export * from './functions.js';
export * from './starter/exports.js';
