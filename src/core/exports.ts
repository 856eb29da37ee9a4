// What every entry point with a game in it exports beside that game.
export { isLeft, isRight } from 'fp-ts/lib/Either.js';
export type { NamedReducer, Reducer, ReducerState } from './engine/reducer.js';
export type { ServerGame } from './engine/submit.js';
export type { Arrival, Visit } from './kit/arrivals.js';
export { playerOf } from './kit/players.js';
export type { Seed } from './kit/random.js';
export { type Ring, type RingPlace, ringOf } from './kit/ring.js';
export type { CoreErrorParams } from './model/error-params.js';
export {
  BoardRulesError,
  type CoreErrorCode,
  type ErrorParams,
  type RuleError,
  unwrap,
} from './model/errors.js';
export type { Outcome, PlayerId, Standing, Viewer } from './model/state.js';
export type { Mark } from './rules/state.js';
export type { History } from './storage/history.js';
