import type { GameEnded, Moved, Paid, Rolled, TurnEnded } from '../core/events.js';
import type { PlayerId, Tagged } from '../core/state.js';
import type { DeckName, Money } from './board.js';
import type { AuctionPhase, Debt, Offer } from './phases.js';
import type { SpeedDieFace } from './rules.js';

/** What money can be paid for. */
export type PaymentReason = (typeof PAYMENT_REASONS)[number];

export const PAYMENT_REASONS = [
  'salary',
  'purchase',
  'auction',
  'rent',
  'tax',
  'card',
  'repairs',
  'fine',
  'freeParking',
  'building',
  'sale',
  'mortgage',
  'unmortgage',
  'interest',
  'trade',
  'bankruptcy',
] as const;

/** What can move a token. */
export type MoveCause = 'dice' | 'card' | 'speedDie' | 'jail' | 'host';

/** Why a classic game can end. */
export type ClassicEnding = 'last-player' | 'first-bankruptcy' | 'max-rounds';

/** An event about one player, with any further fields. */
export type PlayerEvent<Type extends string, Fields = unknown> = Tagged<Type> &
  Readonly<Record<'player', PlayerId> & Fields>;

/** A deed or a jail card changed hands. 0 is the bank. */
export type Handover<Type extends string, Fields> = Tagged<Type> &
  Readonly<Record<'from' | 'to', PlayerId> & Fields>;

/** Something that happened in a classic game. The guide to classic describes each. */
export type ClassicEvent =
  | (Rolled & { readonly speedDie: SpeedDieFace | null })
  | Moved<MoveCause>
  | Paid<PaymentReason>
  | TurnEnded
  | GameEnded<ClassicEnding>
  | PlayerEvent<'rolledForRent', { dice: readonly number[] }>
  | PlayerEvent<'cardDrawn', { deck: DeckName; card: number }>
  | PlayerEvent<'jailed', { cause: 'square' | 'card' | 'doubles' }>
  | PlayerEvent<'stayedInJail'>
  | PlayerEvent<'released', { by: 'fine' | 'card' | 'double' }>
  | PlayerEvent<'declined', { square: number }>
  | (Tagged<'auctionStarted'> & Pick<AuctionPhase, 'square' | 'prize'>)
  | PlayerEvent<'bidPlaced', { amount: Money; square: number }>
  | PlayerEvent<'bidderPassed'>
  | (Tagged<'auctionEnded'> & Pick<AuctionPhase, 'square' | 'prize' | 'bid' | 'leader'>)
  | Handover<'deedTransferred', { square: number }>
  | Handover<'jailCardTransferred', { deck: DeckName }>
  | PlayerEvent<'buildingsChanged', { square: number; from: number; to: number }>
  | PlayerEvent<'mortgaged', { square: number }>
  | PlayerEvent<'unmortgaged', { square: number }>
  | (Tagged<'tradeOffered'> & Offer)
  | Handover<
      'tradeClosed',
      { id: number; result: 'accepted' | 'rejected' | 'cancelled' | 'lapsed' }
    >
  | (Tagged<'debtOpened'> & Debt)
  | (Tagged<'debtLapsed'> & Debt)
  | PlayerEvent<'bankrupted', { creditor: PlayerId; resigned: boolean }>;
