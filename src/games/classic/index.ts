/**
 * The whole rulebook alone, without the other games' weight.
 *
 * @module board-rules/classic
 */
export * from '../../core/exports.js';
export * from './exports.js';
export * from './functions.js';
