// What both `board-rules` and `board-rules/classic` export of this game.
export type {
  Card,
  ClassicSite,
  DeckName,
  Money,
  NamedSite,
  Station,
  Street,
  Tax,
  Utility,
} from './model/board.js';
export type * from './model/errors.js';
export type {
  ClassicEnding,
  ClassicEvent,
} from './model/events.js';
export type {
  BidMove,
  ClassicMove,
  ClassicRollMove,
  OfferTradeMove,
  TakeBusMove,
} from './model/moves.js';
export type { PaymentReason } from './model/payments.js';
export type {
  AuctionPhase,
  Building,
  BusPhase,
  BuyPhase,
  ClassicPhase,
  ClassicStep,
  Debt,
  DebtPhase,
  Goods,
  Offer,
  PayOrDrawPhase,
  RentRollPhase,
  TradePhase,
} from './model/phases.js';
export type * from './model/queries.js';
export type * from './model/rules.js';
export type {
  AnyClassicView,
  ClassicPlayer,
  ClassicPosition,
  ClassicSquare,
  ClassicState,
  ClassicTurn,
  ClassicView,
} from './model/state.js';
export type { ClassicTypes } from './model/types.js';
export * from './queries.js';
export { classic } from './variant.js';
export { formatMoney } from './words/amounts.js';
export { describeCard } from './words/phrases.js';
