// What both `board-rules` and `board-rules/starter` export of this game.
export type { StarterRules, StarterSite } from './rules.js';
export { headerLine, statusLine } from './table.js';
export type * from './types.js';
export { starter } from './variant.js';
