// What the author of a variant needs.
export type { Draft } from 'immer';
export type { Engine } from './contract.js';
export { createEngine } from './engine.js';
export { refuse } from './errors.js';
export type * from './events.js';
export type { Json } from './json.js';
export type * from './narrowing.js';
export { checkTurn, leadersOf, rankPlayers } from './players.js';
export { type RandomState, randomInt, rollDie, shuffle } from './random.js';
export type { Shape } from './shape.js';
export type { GameState, GameView, Hidden, Move, Player, Square, Tagged } from './state.js';
export { endGame, passTurn, type Turns } from './turns.js';
export * from './variant.js';
