// What both `board-rules` and `board-rules/classic` export of this game.
export type {
  Card,
  ClassicSite,
  DeckName,
  Decks,
  Lot,
  Money,
  NamedSite,
  Station,
  Street,
  Tax,
  Utility,
} from './board.js';
export { describeCard, formatMoney } from './card-text.js';
export type {
  ClassicEnding,
  ClassicEvent,
  Handover,
  MoveCause,
  PaymentReason,
  PlayerEvent,
} from './events.js';
export type * from './moves.js';
export type * from './phases.js';
export {
  type BidRange,
  bankStock,
  bidRanges,
  type DebtDetails,
  type Deed,
  debtOf,
  deedOf,
  mayOfferTrade,
  netWorth,
  raisable,
  tradable,
} from './queries.js';
export type * from './rules.js';
export type * from './types.js';
export { classic } from './variant.js';
