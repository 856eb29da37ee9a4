import { BANK, type PlayerId } from '../../core/model/state.js';
import type { Money } from '../../games/classic/model/board.js';
import type { Lookup, Reader } from '../../games/classic/model/game.js';
import type { ClassicMove } from '../../games/classic/model/moves.js';
import type { Offer } from '../../games/classic/model/phases.js';
import type { Place } from '../../games/classic/model/places.js';
import type { ClassicView } from '../../games/classic/model/state.js';
import type { Random } from '../chance.js';
import type { Layout } from './layout.js';
import type { Estate, Holding, OwnershipIndex } from './ownership.js';

/** What a bot has before it for a whole game. */
export interface BotContext {
  readonly player: PlayerId;
  readonly lookup: Lookup;
  readonly layout: Layout;
  /** Up to date whenever a judgement is asked for. */
  readonly ownership: OwnershipIndex;
  /** Its own entry there. */
  readonly estate: Estate;
  readonly random: Random;
  readonly firstOfferRound: number;
}

/** The rules, for asking about a view. */
export const rulesAt = (view: ClassicView, { lookup }: Pick<BotContext, 'lookup'>): Reader =>
  lookup.tables.gameOf(view);

/** Whether another player is on the bot's team. */
export function isPartner(view: ClassicView, other: PlayerId, bot: BotContext): boolean {
  if (!bot.lookup.tables.rulebook.hooks.sideOf || other === BANK || other === bot.player)
    return false;
  const game = rulesAt(view, bot);
  return game.sideOf(other) === game.sideOf(bot.player);
}

export function holdingOf(lot: Place, { ownership, layout }: BotContext): Holding {
  return ownership.holdings[layout.groupAt[lot.square].index];
}

/** The judgements in which one bot differs from another. `playBy` turns them into legal moves. */
export interface Tactics {
  /** Whether to pay a lot's list price, mortgaging if need be. */
  buys(view: ClassicView, lot: Place): boolean;
  /** The most to bid for a lot, mortgaging if need be. */
  lotLimit(view: ClassicView, lot: Place): Money;
  /** The most to bid for a building of which the bank is short. */
  buildingLimit(view: ClassicView, street: Place): Money;
  /** The next offer, building or mortgage before the turn ends, if there is one. */
  invest(view: ClassicView): ClassicMove | undefined;
  accepts(view: ClassicView, offer: Offer): boolean;
  leavesJail(view: ClassicView): boolean;
  /** What it would miss, for each unit of cash raised, by mortgaging a lot or selling from it. */
  regret(view: ClassicView, lot: Place): number;
}
