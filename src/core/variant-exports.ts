// What the author of a variant needs.
export type { Draft } from 'immer';
export type { Engine } from './engine/contract.js';
export { createEngine } from './engine/engine.js';
export { checkTurn, leadersOf, rankPlayers } from './kit/players.js';
export { type RandomState, randomInt, rollDie, shuffle } from './kit/random.js';
export { endGame, passTurn } from './kit/turns.js';
export { refuse } from './model/errors.js';
export type {
  CoreEvent,
  GameEnded,
  Moved,
  Paid,
  PlayerEvent,
  Rolled,
  TurnEnded,
} from './model/events.js';
export type { Json } from './model/json.js';
export type { MoveError, MoveIn, MoveResult, NewGame } from './model/narrowing.js';
export type { Shape } from './model/shape.js';
export type { GameState, GameView, Hidden, Move, Player, Square, Tagged } from './model/state.js';
export type {
  AnyVariant,
  Context,
  GameTypes,
  Lookup,
  MoveRule,
  Seats,
  Start,
  TypesOf,
  Variant,
  ViewOf,
} from './model/variant.js';
export { defineVariant } from './model/variant.js';
export type { HostMove } from './play/host-controls.js';
