/**
 * The starter game only. Importing it from here keeps the other games out of your bundle.
 *
 * @module board-rules/starter
 */
export * from '../../core/exports.js';
export * from './exports.js';
export * from './functions.js';
