/**
 * The classroom quiz alone, without the other games' weight.
 *
 * @module board-rules/quiz
 */
export * from '../../core/exports.js';
export * from './exports.js';
export * from './functions.js';
