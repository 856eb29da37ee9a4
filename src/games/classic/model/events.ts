import type {
  GameEnded,
  Moved,
  Paid,
  PlayerEvent,
  Rolled,
  TurnEnded,
} from '../../../core/model/events.js';
import type { PlayerId, Tagged } from '../../../core/model/state.js';
import type { DeckName, Money } from './board.js';
import type { PaymentReason } from './payments.js';
import type { AuctionPhase, Debt, Offer } from './phases.js';
import type { SpeedDieFace } from './rules.js';

/** What can move a token. */
export type MoveCause = 'dice' | 'card' | 'speedDie' | 'jail' | 'host';

/** Why a classic game can end. */
export type ClassicEnding = 'last-player' | 'first-bankruptcy' | 'max-rounds';

/**
 * An event between two players, such as the transfer of a deed or a jail card. Player 0 is the
 * bank.
 */
export type Handover<Type extends string, Fields> = Tagged<Type> &
  Readonly<{ from: PlayerId; to: PlayerId } & Fields>;

/** Something that happened in a classic game. The guide "Every event" shows each. */
export type ClassicEvent =
  | (Rolled & {
      /** What the Speed Die shows, or `null` if it was not rolled. */
      readonly speedDie: SpeedDieFace | null;
    })
  | Moved<MoveCause>
  | Paid<PaymentReason>
  | TurnEnded
  | GameEnded<ClassicEnding>
  | PlayerEvent<
      'rolledForRent',
      {
        /** Each die's face. */
        dice: readonly number[];
      }
    >
  | PlayerEvent<
      'cardDrawn',
      {
        /** Which deck. */
        deck: DeckName;
        /** The index of the card in `rules.decks[deck]`. */
        card: number;
      }
    >
  | PlayerEvent<
      'jailed',
      {
        /** What sent the player to jail. */
        cause: 'square' | 'card' | 'doubles';
      }
    >
  | PlayerEvent<'stayedInJail'>
  | PlayerEvent<
      'released',
      {
        /** How the player got out of jail. */
        by: 'fine' | 'card' | 'double';
      }
    >
  | PlayerEvent<
      'declined',
      {
        /** The lot that was on offer. */
        square: number;
      }
    >
  | (Tagged<'auctionStarted'> & Pick<AuctionPhase, 'square' | 'prize'>)
  | PlayerEvent<
      'bidPlaced',
      {
        /** The bid. */
        amount: Money;
        /** The lot on sale, or where the building would go. */
        square: number;
      }
    >
  | PlayerEvent<'bidderPassed'>
  | (Tagged<'auctionEnded'> & Pick<AuctionPhase, 'square' | 'prize' | 'bid' | 'leader'>)
  | Handover<
      'deedTransferred',
      {
        /** The lot. */
        square: number;
      }
    >
  | Handover<
      'jailCardTransferred',
      {
        /** The deck that the card belongs to. */
        deck: DeckName;
      }
    >
  | PlayerEvent<
      'buildingsChanged',
      {
        /** The street. */
        square: number;
        /** The street's `houses` before the change. */
        from: number;
        /** The street's `houses` after the change. */
        to: number;
      }
    >
  | PlayerEvent<
      'mortgaged',
      {
        /** The lot. */
        square: number;
      }
    >
  | PlayerEvent<
      'unmortgaged',
      {
        /** The lot. */
        square: number;
      }
    >
  | (Tagged<'tradeOffered'> & Offer)
  | Handover<
      'tradeClosed',
      {
        /** The `id` of the offer. */
        id: number;
        /** How the offer ended. */
        result: 'accepted' | 'rejected' | 'cancelled' | 'lapsed';
      }
    >
  | (Tagged<'debtOpened'> & Debt)
  | (Tagged<'debtLapsed'> & Debt)
  | PlayerEvent<
      'bankrupted',
      {
        /** Who gets everything that the player owned, or 0 for the bank. */
        creditor: PlayerId;
        /** Whether the player chose to leave the game. */
        resigned: boolean;
      }
    >;
