/**
 * The four-square exercise alone, without the other games' weight.
 *
 * @module board-rules/starter
 */
export * from '../../core/exports.js';
export * from './exports.js';
export * from './functions.js';
