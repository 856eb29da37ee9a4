// What every entry point with a game in it exports beside that game.
export { isLeft, isRight } from 'fp-ts/lib/Either.js';
export type { Arrival, ChargeRentMove, ResolveSquareMove, Visit } from './arrivals.js';
export { BoardRulesError, type CoreErrorCode, type RuleError, unwrap } from './errors.js';
export type { History } from './history.js';
export type { Phrases } from './narration.js';
export { playerOf } from './players.js';
export type { Seed } from './random.js';
export type { Reducer, ReducerState } from './reducer.js';
export { type Ring, type RingPlace, ringOf } from './ring.js';
export type { Outcome, PlayerId, Standing, Viewer } from './state.js';
