// What `board-rules/sim` exports of the exact odds. Bots take `estimatedOdds` from './landing.js'.
export { landingOdds } from './landing.js';
export { expectedRents } from './rents.js';
export type * from './types.js';
